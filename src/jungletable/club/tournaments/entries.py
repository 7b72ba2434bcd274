"""The kinds of entry that make up a tournament. Their keys and `type` names are stored.

Tables do not follow a `Left` without `by`, or a `Reported` without `resigned`. An earlier release
stored those, and no stored result may change.
"""

from dataclasses import dataclass, field
from typing import Literal, get_args

from typing_extensions import TypedDict

from jungletable.support.fields import Json
from jungletable.tables.entries import Lent, TimeControl
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.stored import StoredEntry


class Settings(TypedDict):
    name: str
    game: str
    options: Json
    table_size: int
    round_count: int
    real_tables: bool  # how a round is played, unless the organiser says otherwise
    minutes: int | None  # for a round; only shown, never enforced
    seconds: int | None  # for a move
    clock: TimeControl | None


@dataclass(frozen=True, kw_only=True)
class Opened(StoredEntry):
    type = "open"
    settings: Settings
    organiser_hash: str
    organiser: str | None  # the id of the player whose keys work as the organiser's token
    device: str | None = None  # of that player, whose key opened it


Kind = Literal["player", "guest", "bot"]  # a guest has no phone
Actor = Literal["entrant", "organiser"]


@dataclass(frozen=True, kw_only=True)
class Entered(StoredEntry):
    """Also for someone who comes back."""

    type = "enter"
    id: str
    kind: Kind
    name: str  # of a bot, its level


@dataclass(frozen=True, kw_only=True)
class Left(StoredEntry):
    type = "leave"
    id: str
    by: Actor | None = None


@dataclass(frozen=True, kw_only=True)
class Renamed(StoredEntry):
    type = "rename"
    id: str
    name: str
    by: Actor


@dataclass(frozen=True, kw_only=True)
class Linked(StoredEntry):
    """An entrant has a new token, and the one before it stops."""

    type = "link"
    id: str
    hash: str
    lent: Lent


@dataclass(frozen=True, kw_only=True)
class LinkStopped(StoredEntry):
    """A player's key has taken a seat back from this token."""

    type = "stop_link"
    hash: str


class Pairing(TypedDict):
    id: str  # on screen, of the table
    players: list[str]


@dataclass(frozen=True, kw_only=True)
class Paired(StoredEntry):
    type = "round"
    at: float
    real_tables: bool
    tables: list[Pairing]


@dataclass(frozen=True, kw_only=True)
class Reported(StoredEntry):
    """A table's result. A later one corrects it."""

    type = "result"
    at: float
    table: str
    by: Literal["game", "player", "organiser"]
    places: list[int | None]  # by seat, from 1; None for someone who did not turn up
    scores: list[int] | None
    resigned: list[int] | None = None  # seats


@dataclass(frozen=True, kw_only=True)
class TablesClosed(StoredEntry):
    """They were closed or deleted."""

    type = "close"
    tables: list[str]


@dataclass(frozen=True, kw_only=True)
class Ended(StoredEntry):
    """The organiser stopped before the last round."""

    type = "end"
    unfinished: list[str] = field(default_factory=list)  # the tables that had no result


@dataclass(frozen=True, kw_only=True)
class NameRemoved(StoredEntry):
    """By the host."""

    type = "remove_name"
    entrants: list[str]
    of_tournament: bool  # whether it is also the tournament's own name


@dataclass(frozen=True, kw_only=True)
class OrganiserChanged(StoredEntry):
    """The organiser has a new token, and the one before it stops."""

    type = "organiser"
    hash: str
    device: str | None  # whose key asked for it


Entry = (
    Opened
    | Entered
    | Left
    | Renamed
    | NameRemoved
    | Linked
    | LinkStopped
    | OrganiserChanged
    | Paired
    | Reported
    | TablesClosed
    | Ended
)
_KINDS: dict[str, type[Entry]] = {kind.type: kind for kind in get_args(Entry)}


def read_entry(stored: Json) -> Entry:
    values = dict(stored)
    if (kind := _KINDS.get(values.pop("type"))) is None:
        raise UnknownEntry("club.newer_tournament")
    return kind.from_json(values)
