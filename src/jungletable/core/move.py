"""Moves, and who makes them."""

from typing import Any, Final

CHANCE: Final = -1
OVER: Final = -2  # a kernel's actor at the end; a state says None
MAX_MOVES: Final = 2400  # no position of any game has more legal moves
MAX_SEATS: Final = 6
PLAYOUT_LIMIT: Final = 100_000  # moves; a longer random game counts as shared by all

Event = dict[str, Any]


class Move(str):
    """A move is its notation, so it prints, compares and is stored like that text."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"
