"""What is known of a hand of tiles, as one number. The search averages over the rest exactly.

From the lowest bits: how many copies of each shape its hidden tiles are drawn from, a bit for each
shape that it is known to hold, and the number of its hidden tiles.
"""

from jungletable.core.rng import Rng

SHAPES, COUNT_BITS = 8, 4
KNOWN_SHIFT = SHAPES * COUNT_BITS
DRAWS_SHIFT = KNOWN_SHIFT + SHAPES


def with_tiles(hand: int, shape: int, known: int, unknown: int) -> int:
    held = 1 if known else 0
    return hand | (unknown << (COUNT_BITS * shape)) | (held << (KNOWN_SHIFT + shape))


def with_draws(hand: int, draws: int) -> int:
    return hand | (draws << DRAWS_SHIFT)


def copies_of(hand: int, shape: int) -> int:
    return (hand >> (COUNT_BITS * shape)) & ((1 << COUNT_BITS) - 1)


def known_shapes(hand: int) -> int:
    return (hand >> KNOWN_SHIFT) & ((1 << SHAPES) - 1)


def chance_of_none(hand: int, shapes: int) -> float:
    """Returns the chance that the hand holds none of a bit set of shapes."""
    if known_shapes(hand) & shapes:
        return 0.0
    total, others = 0, 0
    for shape in range(SHAPES):
        copies = copies_of(hand, shape)
        total += copies
        others += 0 if (shapes >> shape) & 1 else copies
    chance = 1.0
    for draw in range(hand >> DRAWS_SHIFT):
        chance *= max(others - draw, 0) * 1.0 / (total - draw)
    return chance


def sample_shapes(hand: int, rng: Rng) -> int:
    """Returns the shapes of one possible hand, as a bit set."""
    shapes, total = known_shapes(hand), 0
    for shape in range(SHAPES):
        total += copies_of(hand, shape)
    for _ in range(hand >> DRAWS_SHIFT):
        index, shape = rng.below(total), 0
        while index >= copies_of(hand, shape):
            index -= copies_of(hand, shape)
            shape += 1
        shapes |= 1 << shape
        hand -= with_tiles(0, shape, 0, 1)
        total -= 1
    return shapes
