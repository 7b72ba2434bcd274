"""The kinds of entry that make up a table, and their stored form as JSON.

The keys and the `type` names are stored in users' databases, so they never change.
"""

from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, ClassVar, Literal, Self

from typing_extensions import TypedDict

from jungletable.support.fields import Json
from jungletable.tables.errors import UnknownEntry

REMOVED = "***"  # stands for a name or a line of chat that the host has removed
RequestKind = Literal["takeback", "standin", "reissue"]
RequestResult = Literal["granted", "refused", "withdrawn", "lapsed"]


class Clock(TypedDict):
    """Each person's time for the whole game."""

    seconds: int
    increment: int  # added after each of their turns


@dataclass(frozen=True)
class _Stored:
    # Keys that a newer version wrote. They are written again as they were.
    unknown: Json = field(default_factory=dict, kw_only=True, repr=False)

    @classmethod
    @cache
    def _field_names(cls) -> list[str]:
        return [one.name for one in fields(cls) if one.name not in ("unknown", "request_change")]

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        names = cls._field_names()
        known = {key: value for key, value in stored.items() if key in names}
        return cls(**known, unknown={k: v for k, v in stored.items() if k not in names})

    def to_json(self) -> Json:
        return {name: _plain(getattr(self, name)) for name in self._field_names()} | self.unknown


def _plain(value: object) -> object:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.to_json() if isinstance(value, _Stored) else value


@dataclass(frozen=True)
class Seat(_Stored):
    kind: Literal["human", "bot"]
    level: str | None = None  # of its bot; in a person's seat, of the bot that stands in
    name: str | None = None
    token_hash: str | None = None
    # Unless a reissue is final, the first token still works, so that one rival cannot lock it out.
    first_hash: str | None = None
    player: str | None = None  # the id of the player whose keys work here too

    @property
    def hashes(self) -> set[str]:
        return {hashed for hashed in (self.token_hash, self.first_hash) if hashed}

    @property
    def taken(self) -> bool:
        return self.kind == "bot" or self.token_hash is not None or self.player is not None


@dataclass(frozen=True)
class Request(_Stored):
    """Something that the people in `waiting` have yet to agree to."""

    number: int
    what: RequestKind
    seat: int
    by: int
    waiting: list[int]
    token_hash: str | None = None  # of the new token, in a reissue
    final: bool = False  # whether the reissue stops the seat's older tokens


@dataclass(frozen=True)
class RequestChange:
    """The request that is open after an entry, if any, and how the one before it ended."""

    request: Request | None = None
    outcome: RequestResult | None = None
    refused_by: int | None = None


@dataclass(frozen=True, kw_only=True)
class Entry(_Stored):
    type: ClassVar[str]
    at: float = 0.0  # Unix time, which `actions.finish` fills in
    request_change: RequestChange | None = None  # any kind of entry may close a request

    def to_json(self) -> Json:
        stored = {"type": self.type} | super().to_json()
        if change := self.request_change:
            stored["request"] = _plain(change.request)
            ending = {"outcome": change.outcome, "refused_by": change.refused_by}
            stored |= {key: value for key, value in ending.items() if value is not None}
        return stored


@dataclass(frozen=True, kw_only=True)
class Opened(Entry):
    """Always the first entry: the game, the seats and the table's settings."""

    type = "open"
    game: str
    options: Json
    position: Json | None
    guessed: bool
    moves: list[str]
    seats: list[Seat]
    creator_hash: str
    public: bool  # whether the lobby lists it
    seconds: int | None  # a person's time for a move
    hints: bool
    awaited: list[int] = field(default_factory=list)  # the people who have yet to come to a rematch
    rated: bool = False
    reserved: list[str] = field(default_factory=list)  # the player for whom each seat is kept
    creator: str | None = None  # the id of the player whose keys work as the creator's token
    name: str | None = None
    clock: Clock | None = None
    take_backs: bool = True
    tournament: str | None = None  # its id


@dataclass(frozen=True, kw_only=True)
class SeatChanged(Entry):
    """A seat was taken, freed, given a new token, or handed to a bot."""

    type = "seat"
    seat: int
    now: Seat
    moves: list[str] = field(default_factory=list)  # the first draws and rolls, if play starts


@dataclass(frozen=True, kw_only=True)
class Moved(Entry):
    type = "move"
    moves: list[str]  # the player's move, and then the draws and rolls that follow it
    late: bool = False  # whether a bot made it for a person who ran out of time


@dataclass(frozen=True, kw_only=True)
class TakenBack(Entry):
    type = "back"
    to: int  # how many moves stay


@dataclass(frozen=True, kw_only=True)
class Resigned(Entry):
    type = "resign"
    seat: int


@dataclass(frozen=True, kw_only=True)
class Claimed(Entry):
    """A guest's seat now belongs to a player."""

    type = "claim"
    seat: int
    player: str


@dataclass(frozen=True, kw_only=True)
class RequestChanged(Entry):
    """Somebody made or answered a request, and nothing else happened."""

    type = "request"


@dataclass(frozen=True, kw_only=True)
class RematchNamed(Entry):
    type = "rematch"
    id: str  # of the next table


@dataclass(frozen=True, kw_only=True)
class Closed(Entry):
    """The creator closed the table before it started, or the host before it ended."""

    type = "close"


@dataclass(frozen=True, kw_only=True)
class Arrived(Entry):
    """A person came to a rematch, so their clock may run."""

    type = "arrive"
    seat: int


@dataclass(frozen=True, kw_only=True)
class Chatted(Entry):
    type = "chat"
    seat: int
    text: str
    key: str | None = None  # chosen by the sender, so that a line sent twice is said once


@dataclass(frozen=True, kw_only=True)
class ChatRemoved(Entry):
    type = "remove_chat"
    line: int  # its index in the chat


@dataclass(frozen=True, kw_only=True)
class NameRemoved(Entry):
    type = "remove_name"
    seats: list[int]
    of_table: bool  # whether it is also the table's own name


_KINDS = {kind.type: kind for kind in Entry.__subclasses__()}


def read_entry(stored: Json) -> Entry:
    values: dict[str, Any] = dict(stored)
    if (kind := _KINDS.get(values.pop("type"))) is None:
        raise UnknownEntry("server.newer_table")
    if kind is Opened:
        values["seats"] = [Seat.from_json(seat) for seat in values["seats"]]
    elif kind is SeatChanged:
        values["now"] = Seat.from_json(values["now"])
    if "request" not in values:
        return kind.from_json(values)
    request = (asked := values.pop("request")) and Request.from_json(asked)
    change = RequestChange(request, values.pop("outcome", None), values.pop("refused_by", None))
    return replace(kind.from_json(values), request_change=change)
