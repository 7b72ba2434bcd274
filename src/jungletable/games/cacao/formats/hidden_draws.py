"""Guesses the draws that a record omits, since players do not see their rivals' draws."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from jungletable.core.errors import IllegalMove
from jungletable.games.cacao.formats.notation import read_move
from jungletable.games.cacao.rules import bits, codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Field

_UNKNOWN = ("draw ?", "draw?")


def guess_hands(kernel: CacaoKernel, lines: Sequence[str], rng: Random) -> bool:
    guessed = False
    for seat in range(kernel.players):
        for _ in range(kernel.hand_size[seat] - sum(kernel.hand_of(seat))):
            hands = kernel.hand
            hands[seat * bits.SHAPES + _next_tile(kernel, seat, lines, rng)] += 1
            kernel.hand = hands
            guessed = True
    return guessed


def guess_draw(kernel: CacaoKernel, lines: Sequence[str], rng: Random) -> tuple[str, bool] | None:
    seat = kernel.due_to_draw()
    written = lines[0] in _UNKNOWN
    if seat is None or (lines[0].startswith("draw") and not written):
        return None
    shape = _next_tile(kernel, seat, lines if written else [_UNKNOWN[0], *lines], rng)
    return f"draw {tiles.SHAPE_NAMES[shape]}", written


def with_each_shape(kernel: CacaoKernel) -> list[CacaoKernel]:
    """One for each shape that the placer has not yet played, with a hand of that shape alone."""
    if kernel.phase != codes.PLACING:
        return [kernel]
    unplayed = kernel.unplayed_of(kernel.turn)
    return [_holding(kernel, [shape]) for shape, count in enumerate(unplayed) if count]


def with_hand(kernel: CacaoKernel, hand: Field) -> CacaoKernel:
    if kernel.phase != codes.PLACING:
        return kernel
    size, unplayed = kernel.hand_size[kernel.turn], kernel.unplayed_of(kernel.turn)
    names = [tile.choice(tiles.SHAPE_NAMES) for tile in hand.items(size, size)]
    shapes = [tiles.SHAPE_NAMES.index(name) for name in names]
    if any(shapes.count(shape) > unplayed[shape] for shape in shapes):
        raise IllegalMove("cacao.all_played")
    return _holding(kernel, shapes)


def _holding(kernel: CacaoKernel, shapes: list[int]) -> CacaoKernel:
    twin, hands, first = kernel.clone(), kernel.hand, kernel.turn * bits.SHAPES
    twin.hand = [
        *hands[:first],
        *map(shapes.count, range(bits.SHAPES)),
        *hands[first + bits.SHAPES :],
    ]
    return twin


def swap_for(kernel: CacaoKernel, code: int) -> tuple[str, str] | None:
    verb, way, _ = codes.unpack(code)
    if kernel.phase != codes.PLACING or verb not in (codes.PLACE, codes.OVERBUILD):
        return None
    shape, hand = tiles.SHAPE_OF_WAY[way], kernel.hand_of(kernel.turn)
    if not kernel.unplayed_of(kernel.turn)[shape]:
        raise IllegalMove("cacao.all_played")
    if hand[shape]:
        return None
    spare = next(held for held, count in enumerate(hand) if count)
    return f"draw {tiles.SHAPE_NAMES[spare]}", f"draw {tiles.SHAPE_NAMES[shape]}"


def surely_possible(kernel: CacaoKernel, played: int) -> list[int]:
    """With the tile that was played, or one of which more were left than the deck could hold."""
    if kernel.phase != codes.PLACING:
        return kernel.moves()
    unplayed, deck_size = kernel.unplayed_of(kernel.turn), kernel.deck_size[kernel.turn]
    held = {shape for shape, count in enumerate(unplayed) if count > deck_size} | {_shape(played)}
    return [code for code in kernel.moves() if _shape(code) in held]


def _shape(placing: int) -> int:
    return tiles.SHAPE_OF_WAY[codes.unpack(placing)[1]]


def _next_tile(kernel: CacaoKernel, seat: int, lines: Sequence[str], rng: Random) -> int:
    """Returns the first shape that the seat later plays without holding it, or else a spare."""
    hand = kernel.hand_of(seat)
    deck = [left - held for left, held in zip(kernel.unplayed_of(seat), hand, strict=True)]
    spare = deck.copy()
    for verb, shape in _later_tiles(kernel, seat, lines):
        if verb == codes.DRAW:
            hand[shape] += 1
            spare[shape] = max(0, spare[shape] - 1)
        elif hand[shape]:
            hand[shape] -= 1
        elif deck[shape]:
            return shape
    odds = spare if any(spare) else deck
    return Random.choices(rng, range(bits.SHAPES), odds)[0]  # also takes NumPy's


def _later_tiles(kernel: CacaoKernel, seat: int, lines: Sequence[str]) -> list[tuple[int, int]]:
    """Returns, in order, the shapes that this seat draws and plays in the lines."""
    drawers, placer = [], kernel.turn
    if kernel.phase in (codes.DEALING_HUTS, codes.DEALING):
        for other in range(kernel.players):
            room = tiles.HAND_SIZE - kernel.hand_size[other]
            drawers += [other] * min(room, kernel.deck_size[other])
    elif kernel.phase in (*codes.MID_TURN, codes.DRAWING):
        drawers, placer = [placer], (placer + 1) % kernel.players
    found = []
    for line in lines:
        verb, what = (codes.DRAW, None) if line in _UNKNOWN else _verb_and_tile(line)
        if verb == codes.DRAW and drawers:
            if drawers.pop(0) == seat and what is not None:
                found.append((codes.DRAW, what))
        elif verb in (codes.PLACE, codes.OVERBUILD) and what is not None:
            if placer == seat:
                found.append((codes.PLACE, tiles.SHAPE_OF_WAY[what]))
            drawers, placer = [placer], (placer + 1) % kernel.players
    return found


def _verb_and_tile(line: str) -> tuple[int | None, int | None]:
    with suppress(IllegalMove):  # the reader reports a bad line when it gets there
        return codes.unpack(read_move(line))[:2]
    return None, None
