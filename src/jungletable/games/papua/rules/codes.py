"""How Papua's moves and journal entries are numbered in the kernel."""

from typing import Final

ISLANDERS: Final = 4
POT: Final = 0

# A move of the spaces first to last is first << 8 | last; so 0 leaves the pot.
PASS: Final = 1 << 16
ROLL: Final = 2 << 16  # plus the number

MOVED, HIT, CAUGHT, STRANDED = range(4)


def span(move: int) -> tuple[int, int]:
    return move >> 8, move & 255
