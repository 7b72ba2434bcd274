"""Moves, and who makes them."""

from collections.abc import Callable
from typing import Any, Final

from jungletable.core.errors import IllegalMove
from jungletable.support.text import plain, quoted

CHANCE: Final = -1
OVER: Final = -2  # a kernel's actor at the end; a state says None
MAX_MOVES: Final = 2400  # no position of any game has more legal moves
MAX_SEATS: Final = 6
PLAYOUT_LIMIT: Final = 100_000  # moves; a longer random game counts as shared by all

Event = dict[str, Any]
# By a move's first word, which no two games share. Each game adds its own.
FIELD_READERS: dict[str, Callable[[str], dict[str, Any]]] = {}


class Move(str):
    """A move is its notation, so it prints, compares and is stored like that text."""

    __slots__ = ()

    @property
    def fields(self) -> dict[str, Any]:
        """Its parts by name: `type`, which is its first word, and what that kind of move has."""
        text = plain(self)
        if not (read := FIELD_READERS.get(text.partition(" ")[0])):
            raise IllegalMove("move.unknown", got=quoted(self))
        return read(text)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"
