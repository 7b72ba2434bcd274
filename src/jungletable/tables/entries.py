"""The kinds of entry that make up a table, and their stored form as JSON.

The keys and the `type` names are stored in users' databases, so they never change.
"""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, get_args

from typing_extensions import TypedDict

from jungletable.support.fields import Json
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.stored import Stored, StoredEntry

REMOVED = "***"  # stands for a name or a line of chat that the host has removed
RequestKind = Literal["takeback", "standin", "reissue"]
RequestResult = Literal["granted", "refused", "withdrawn", "lapsed"]
# All but the first are forfeits: the game clock is empty, one turn too many ran out of time,
# the others handed the seat to a bot, or the organiser removed the person.
ResignReason = Literal["own", "clock", "late_turns", "gone", "removed"]
# A token that someone else made is a "link" until its holder replaces it with their own.
Lent = Literal["link", "taken"]


class TimeControl(TypedDict):
    """Each person's time for the whole game."""

    seconds: int
    increment: int  # added after each of their turns


class Deal(TypedDict):
    """The whole game so far, with one seat's secrets dealt again."""

    position: Json | None
    moves: list[str]


class Linked(TypedDict):
    """One device's part in a game by link."""

    id: str  # of the game, on every device
    seat: int
    seed: str  # of all that this device draws


@dataclass(frozen=True)
class Seat(Stored):
    kind: Literal["human", "bot"]
    level: str | None = None  # of its bot; in a person's seat, of the bot that stands in
    name: str | None = None
    token_hash: str | None = None
    # Unless a reissue is final, the first token still works, so that one rival cannot lock it out.
    first_hash: str | None = None
    player: str | None = None  # the id of the player whose keys work here too
    device: str | None = None  # of that player, if its key issued the owner's token
    sign_outs: int = 0  # otherwise, how often that player had signed out when they claimed it
    lent: Lent | None = None  # set while `token_hash` comes from a reissue

    @property
    def is_reissued(self) -> bool:
        """Whether the seat has an owner who can stop `token_hash`."""
        return bool(self.first_hash or (self.lent and self.player))

    @property
    def owners_hash(self) -> str | None:
        return self.first_hash if self.first_hash or self.lent else self.token_hash

    def reissued(self, hashed: str, *, is_final: bool, lent: Lent = "link") -> "Seat":
        first = self.owners_hash if self.player else self.first_hash or self.token_hash
        return replace(self, token_hash=hashed, first_hash=None if is_final else first, lent=lent)

    def reclaimed(self) -> "Seat":
        return replace(self, token_hash=self.owners_hash, first_hash=None, lent=None)

    @property
    def hashes(self) -> set[str]:
        return {hashed for hashed in (self.token_hash, self.first_hash) if hashed}

    @property
    def taken(self) -> bool:
        return self.kind == "bot" or self.token_hash is not None or self.player is not None


@dataclass(frozen=True)
class Request(Stored):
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


LAPSED = RequestChange(outcome="lapsed")
GRANTED = RequestChange(outcome="granted")


@dataclass(frozen=True, kw_only=True)
class _Entry(StoredEntry):
    raises_version: ClassVar[bool] = True  # whether a move that was sent before it is out of date
    is_play: ClassVar[bool] = False  # whether it gives the table a new date
    at: float = 0.0  # Unix time, which `actions.finish` fills in
    # Any kind of entry may close a request.
    request_change: RequestChange | None = field(default=None, metadata={"stored": False})

    def to_json(self) -> Json:
        stored = super().to_json()
        if change := self.request_change:
            stored["request"] = change.request and change.request.to_json()
            ending = {"outcome": change.outcome, "refused_by": change.refused_by}
            stored |= {key: value for key, value in ending.items() if value is not None}
        return stored


@dataclass(frozen=True, kw_only=True)
class Opened(_Entry):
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
    creator_device: str | None = None  # the device of that player whose key opened the table
    name: str | None = None
    clock: TimeControl | None = None
    take_backs: bool = True
    tournament: str | None = None  # its id
    stand_ins: list[int] = field(default_factory=list)  # as in the record that it was opened from
    places: list[int] | None = None  # likewise
    real: bool = False  # whether the game is played with cardboard, and its creator enters it
    colours: list[str] = field(default_factory=list)  # that such a table's seats took from the box
    deal: str | None = None  # the text that fixes its draws and rolls
    secret_deal: str | None = None  # likewise, but made up for this table, so nobody knows it yet
    link: Linked | None = None  # if the other people play at their own devices' tables


@dataclass(frozen=True, kw_only=True)
class SeatChanged(_Entry):
    """A seat was taken, freed, given a new token, or handed to a bot."""

    type = "seat"
    is_play = True
    seat: int
    now: Seat
    moves: list[str] = field(default_factory=list)  # the first draws and rolls, if play starts
    deal: Deal | None = None


@dataclass(frozen=True, kw_only=True)
class Moved(_Entry):
    type = "move"
    is_play = True
    moves: list[str]  # the player's move, and then the draws and rolls that follow it
    late: bool = False  # whether a bot made it for a person who ran out of time
    own: bool = False  # whether the person made it, even if a bot stands in for them


class Waiting(TypedDict):
    """A move that came after a corrected one, and cannot be played again yet."""

    actor: int
    turn: int
    move: str


@dataclass(frozen=True, kw_only=True)
class Entered(_Entry):
    """Any change to a real table's game: a move, a correction or a take-back."""

    type = "enter"
    is_play = True
    to: int  # how many moves stay
    moves: list[str] = field(default_factory=list)  # those that follow them now
    waiting: list[list[Waiting]] = field(default_factory=list)  # by turn, from the one under way
    options: Json | None = None  # if the game is written anew under these, as work was forgotten


@dataclass(frozen=True, kw_only=True)
class Received(_Entry):
    """What a link has brought."""

    type = "receive"
    is_play = True
    before: list[str] | None  # the game so far, if this seat's hand is dealt again
    line: list[list[str]]  # each move with its draws, or a resignation
    names: list[str]  # for the seats that have none yet
    redealt: list[int]  # by seat, after how many moves its hand was last dealt again


@dataclass(frozen=True, kw_only=True)
class TakenBack(_Entry):
    type = "back"
    is_play = True
    to: int  # how many moves stay


@dataclass(frozen=True, kw_only=True)
class Resigned(_Entry):
    type = "resign"
    is_play = True
    seat: int
    reason: ResignReason = "own"


@dataclass(frozen=True, kw_only=True)
class MarkedAbsent(_Entry):
    """After the game, the organiser removed someone who had never come to it."""

    type = "absent"
    seat: int


@dataclass(frozen=True, kw_only=True)
class Ruled(_Entry):
    """The organiser gave the result."""

    type = "rule"
    is_play = True
    places: list[int | None]  # None for someone absent


@dataclass(frozen=True, kw_only=True)
class Paused(_Entry):
    """Nobody could move for a while, so the running clock gets that time back."""

    type = "pause"
    raises_version = False
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Claimed(_Entry):
    """A guest's seat now belongs to a player."""

    type = "claim"
    raises_version = False
    seat: int
    player: str
    sign_outs: int = 0  # of that player so far. The next one stops the guest's token


@dataclass(frozen=True, kw_only=True)
class RequestChanged(_Entry):
    """Somebody made or answered a request, and nothing else happened."""

    type = "request"


@dataclass(frozen=True, kw_only=True)
class RematchNamed(_Entry):
    type = "rematch"
    id: str  # of the next table


@dataclass(frozen=True, kw_only=True)
class Closed(_Entry):
    """The creator closed the table before it started, or the host before it ended."""

    type = "close"


@dataclass(frozen=True, kw_only=True)
class Arrived(_Entry):
    """A person opened a rematch, or a tournament's table."""

    type = "arrive"
    raises_version = False
    seat: int


@dataclass(frozen=True, kw_only=True)
class Helped(_Entry):
    """The one person at the table took advice, so the game says nothing of their level."""

    type = "help"
    raises_version = False


@dataclass(frozen=True, kw_only=True)
class Chatted(_Entry):
    type = "chat"
    raises_version = False
    seat: int
    text: str
    key: str | None = None  # chosen by the sender, so that a line sent twice is said once


@dataclass(frozen=True, kw_only=True)
class ChatRemoved(_Entry):
    type = "remove_chat"
    raises_version = False
    line: int  # its index in the chat


@dataclass(frozen=True, kw_only=True)
class NameRemoved(_Entry):
    type = "remove_name"
    raises_version = False
    seats: list[int]
    of_table: bool  # whether it is also the table's own name


Entry = (
    Opened
    | SeatChanged
    | Moved
    | Entered
    | Received
    | TakenBack
    | Resigned
    | MarkedAbsent
    | Ruled
    | Paused
    | Claimed
    | RequestChanged
    | RematchNamed
    | Closed
    | Arrived
    | Helped
    | Chatted
    | ChatRemoved
    | NameRemoved
)
_KINDS: dict[str, type[Entry]] = {kind.type: kind for kind in get_args(Entry)}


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
