"""Draws that a record does not give, because nobody at a real table sees a rival's."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from jungletable.core.errors import IllegalMove
from jungletable.games.cacao import codes, tiles
from jungletable.games.cacao.kernel import CacaoKernel
from jungletable.games.cacao.notation import read_move

_UNKNOWN = ("draw ?", "draw?")
_LONGEST_GAME = 1000  # moves; more than any game has


def guess_draw(kernel: CacaoKernel, lines: Iterable[str]) -> tuple[str, bool] | None:
    """Gives the seat that is due the first tile that it plays later and would not yet hold."""
    seat = kernel.due_to_draw()
    if seat is None:
        return None
    rest = list(islice(lines, _LONGEST_GAME))
    written = rest[0] in _UNKNOWN
    if rest[0].startswith("draw") and not written:
        return None
    slots = slice(seat * 4, seat * 4 + 4)
    hand = Counter(dict(enumerate(kernel.hand[slots])))
    deck = Counter(dict(enumerate(kernel.unplayed[slots]))) - hand
    spare = deck.copy()
    needed = None
    for verb, shape in _later_tiles(kernel, seat, rest if written else ["draw ?", *rest]):
        if verb == codes.DRAW:
            hand[shape] += 1
            spare[shape] -= 1
        elif hand[shape]:
            hand[shape] -= 1
        elif needed is None and deck[shape]:
            needed = shape
    if needed is None:
        needed = max(deck, key=lambda shape: spare[shape])
    return f"draw {tiles.SHAPE_NAMES[needed]}", written


def _later_tiles(kernel: CacaoKernel, seat: int, lines: list[str]) -> list[tuple[int, int]]:
    """The shapes that the lines say this seat draws and plays, in order."""
    if kernel.phase == codes.DEALING:
        drawers = [
            other
            for other in range(kernel.players)
            for _ in range(min(tiles.HAND_SIZE - kernel.hand_size[other], kernel.deck_size[other]))
        ]
        placer = kernel.turn
    else:
        drawers, placer = [seat], (seat + 1) % kernel.players
    found = []
    for line in lines:
        verb, what = (codes.DRAW, None) if line in _UNKNOWN else _verb_and_tile(line)
        if verb == codes.DRAW and drawers:
            if drawers.pop(0) == seat and what is not None:
                found.append((verb, what))
        elif verb in (codes.PLACE, codes.OVERBUILD) and what is not None:
            if placer == seat:
                found.append((verb, tiles.SHAPE_OF_WAY[what]))
            drawers, placer = [placer], (placer + 1) % kernel.players
    return found


def _verb_and_tile(line: str) -> tuple[int | None, int | None]:
    with suppress(IllegalMove):  # the reader reports a bad line when it gets there
        return codes.unpack(read_move(line))[:2]
    return None, None
