"""What a game tells hints and reviews about a line, which is some moves of one player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from jungletable.core.kernel import Kernel
from jungletable.support.fields import Json

K = TypeVar("K", bound=Kernel)


def fact(code: str, **details: object) -> Json:
    """Something that a move does: a message's key with its arguments. `seat` gives its `name`."""
    return {"code": code, **details}


def drawback(code: str, **details: object) -> Json:
    """A fact that speaks against a move."""
    return fact(code, **details, drawback=True)


class Difference(NamedTuple):
    """Why one line is worse than another."""

    kind: str  # of mistake, which is also the id of the lesson about it
    misses: Json | None  # a fact about the better line that is not true of the worse one
    gives: Json | None  # a drawback that only the worse line has


@dataclass(frozen=True)
class Coach(Generic[K]):
    # A legal line's merits, and then its drawbacks. In each part the most important fact is first.
    move_facts: Callable[[K, Sequence[int]], list[Json]]
    # What most sets a worse line apart from a better one.
    difference: Callable[[K, Sequence[int], Sequence[int]], Difference]
