"""The shapes of Papua's JSON, from which the page's types are made. A test holds it to them."""

from typing import NotRequired, Required

from typing_extensions import TypedDict

Mover = TypedDict("Mover", {"seat": int, "from": int, "to": int})


class OpeningRolls(TypedDict):
    seats: list[int]
    rolls: list[int]


class PapuaPosition(TypedDict):
    game: str
    players: int
    options: dict[str, str | bool]
    turn: int
    die: int | None
    pieces: list[list[int]]
    opening: NotRequired[OpeningRolls]


class PapuaDetails(TypedDict):
    board: str  # a letter for each space of the track
    groups: list[list[int]]


class PapuaEvent(TypedDict, total=False):
    """Which of these an event has depends on its type."""

    type: Required[str]
    seat: int
    seats: list[int]
    die: int
    space: int
    first: int
    last: int
    to: int
    movers: list[Mover]
    forced: bool
    winners: list[int]
