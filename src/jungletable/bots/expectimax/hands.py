"""What is known of a hand of tiles, as one number. The search averages over the rest exactly.

Bits 0 to 31 count the copies of each of 8 shapes that its hidden tiles are drawn from. Bits 32 to
39 are the shapes that it is known to hold, and the bits above count its hidden tiles.
"""

from jungletable.core.rng import Rng


def with_tiles(hand: int, shape: int, known: int, unknown: int) -> int:
    held = 1 if known else 0
    return hand | unknown << 4 * shape | held << 32 + shape


def with_draws(hand: int, draws: int) -> int:
    return hand | draws << 40


def chance_of_none(hand: int, shapes: int) -> float:
    """Returns the chance that the hand holds none of a bit set of shapes."""
    if hand >> 32 & shapes:
        return 0.0
    total, others = 0, 0
    for shape in range(8):
        copies = hand >> 4 * shape & 15
        total += copies
        others += 0 if shapes >> shape & 1 else copies
    chance = 1.0
    for draw in range(hand >> 40):
        chance *= max(others - draw, 0) * 1.0 / (total - draw)
    return chance


def sample_shapes(hand: int, rng: Rng) -> int:
    """Returns the shapes of one possible hand, as a bit set."""
    shapes = hand >> 32 & 255
    total = 0
    for shape in range(8):
        total += hand >> 4 * shape & 15
    for _ in range(hand >> 40):
        index, shape = rng.below(total), 0
        while index >= hand >> 4 * shape & 15:
            index -= hand >> 4 * shape & 15
            shape += 1
        shapes |= 1 << shape
        hand -= with_tiles(0, shape, 0, 1)
        total -= 1
    return shapes
