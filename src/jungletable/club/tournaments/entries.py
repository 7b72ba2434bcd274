"""The kinds of entry that make up a tournament. Their keys and `type` names are stored.

A key that is not required is missing from the entries of the first release. Tables do not follow
those entries, so that no stored result changes.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from jungletable.support.fields import Json
from jungletable.tables.entries import Lent, TimeControl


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


class Opened(TypedDict):
    type: Literal["open"]
    settings: Settings
    organiser_hash: str
    organiser: str | None  # the id of the player whose keys work as the organiser's token
    device: NotRequired[str | None]  # of that player, whose key opened it


Kind = Literal["player", "guest", "bot"]  # a guest has no phone
Actor = Literal["entrant", "organiser"]


class Entered(TypedDict):
    """Also for someone who comes back."""

    type: Literal["enter"]
    id: str
    kind: Kind
    name: str  # of a bot, its level


class Left(TypedDict):
    type: Literal["leave"]
    id: str
    by: NotRequired[Actor]


class Renamed(TypedDict):
    type: Literal["rename"]
    id: str
    name: str
    by: Actor


class Linked(TypedDict):
    """An entrant has a new token, and the one before it stops."""

    type: Literal["link"]
    id: str
    hash: str
    lent: Lent


class LinkStopped(TypedDict):
    """A player's key has taken a seat back from this token."""

    type: Literal["stop_link"]
    hash: str


class Pairing(TypedDict):
    id: str  # on screen, of the table
    players: list[str]


class Paired(TypedDict):
    type: Literal["round"]
    at: float
    real_tables: bool
    tables: list[Pairing]


class Reported(TypedDict):
    """A table's result. A later one corrects it."""

    type: Literal["result"]
    at: float
    table: str
    by: Literal["game", "player", "organiser"]
    places: list[int | None]  # by seat, from 1; None for someone who did not turn up
    scores: list[int] | None
    resigned: NotRequired[list[int]]  # seats


class TablesClosed(TypedDict):
    """They were closed or deleted."""

    type: Literal["close"]
    tables: list[str]


class Ended(TypedDict):
    """The organiser stopped before the last round."""

    type: Literal["end"]
    unfinished: NotRequired[list[str]]  # the tables that had no result


class NameRemoved(TypedDict):
    """By the host."""

    type: Literal["remove_name"]
    entrants: list[str]
    of_tournament: bool  # whether it is also the tournament's own name


class OrganiserChanged(TypedDict):
    """The organiser has a new token, and the one before it stops."""

    type: Literal["organiser"]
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
