"""How Papua's moves and journal entries are numbered in the kernel."""

from typing import Final

from jungletable.games.papua.rules.bits import FIRST_SHIFT, LAST_MASK

ISLANDERS: Final = 4
POT: Final = 0

_VERB_SHIFT = 2 * FIRST_SHIFT  # above the spaces of a move; see `bits.py`
PASS: Final = 1 << _VERB_SHIFT
ROLL: Final = 2 << _VERB_SHIFT  # a roll's code is ROLL plus the number rolled

MOVED, HIT, CAUGHT, STRANDED = range(4)


def span(move: int) -> tuple[int, int]:
    return move >> FIRST_SHIFT, move & LAST_MASK
