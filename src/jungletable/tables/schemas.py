"""The shape of a table as it is sent. The OpenAPI file and the page's types are made from these."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired

from typing_extensions import TypedDict

from jungletable.core.frame import Frame
from jungletable.core.history import Step
from jungletable.core.move import MAX_SEATS, Event
from jungletable.support.json_schema import Description, Extensible, Limit
from jungletable.tables.entries import RequestKind, RequestResult, ResignReason, TimeControl

Status = Literal["waiting", "playing", "over"]


class Seat(Extensible):
    kind: Literal["human", "bot"]
    level: Annotated[str | None, Description("Of the bot, or of a person's stand-in")]
    name: str | None
    taken: bool
    player: Annotated[str | None, Description("The id of the player whose seat it is")]


class Card(Extensible):
    id: str
    game: str
    options: dict[str, Any]
    status: Status
    seconds: int | None
    hints: bool
    rated: bool
    name: NotRequired[str | None]  # a card that an earlier release stored lacks these six
    clock: NotRequired[TimeControl | None]
    take_backs: NotRequired[bool]
    tournament: NotRequired[str | None]
    real: NotRequired[Annotated[bool, Description("Whether it is played with cardboard")]]
    link: NotRequired[Annotated[str | None, Description("The id of a game by link")]]
    seats: list[Seat]


class RequestSubject(Extensible):
    number: int
    what: RequestKind
    seat: int
    by: int


class OpenRequest(RequestSubject):
    waiting: list[int]
    final: Annotated[bool, Description("Whether a reissue stops the seat's old tokens")]
    undoes: Annotated[list[int], Description("The seats whose moves a take-back undoes")]


class RequestOutcome(RequestSubject):
    result: RequestResult
    refused_by: int | None


class TableNow(Frame, Card):
    """What the HTTP answer and the socket's update have in common."""

    version: int
    seat: Annotated[int | None, Description("The caller's; null for a spectator")]
    legal_moves: list[str]
    winners: list[int] | None
    places: Annotated[list[int] | None, Description("Of each seat, from 1, once it is over")]
    resigned: Annotated[list[int], Description("In the order in which they did")]
    resign_reasons: Annotated[list[ResignReason], Description("For each of those")]
    played: Annotated[list[int], Description("The people who have made a move of their own")]
    absent: Annotated[list[int], Description("Who gets nothing for a tournament's game")]
    reserved: Annotated[list[str], Description("In a rated rematch, each seat's player")]
    is_ruled: Annotated[bool, Description("Whether the organiser or a record gave the places")]
    played_at: Annotated[float, Description("Unix time of the last move, or of the end")]
    public: bool
    deadline: Annotated[float | None, Description("Unix time")]
    time_left: Annotated[list[float], Description("On the `clock`, before the running move")]
    request: OpenRequest | None
    outcome: Annotated[RequestOutcome | None, Description("Of the last request that was closed")]
    rematch: str | None
    timed_out: Annotated[list[int], Description("Whose last move a bot made, out of time")]
    late_turns_left: Annotated[
        list[int], Description("By seat, before a forfeit. Empty unless one can forfeit so")
    ]
    awaited: Annotated[list[int], Description("Who has yet to come to a timed rematch")]
    reissued: Annotated[list[int], Description("Seats whose owner can stop a new token")]
    lent: Annotated[list[int], Description("Seats whose token comes from a reissue")]
    redealt: Annotated[list[int], Description("The seat of each hand that was dealt again")]
    redealt_at: Annotated[list[int], Description("In a game by link, by seat: after which move")]
    can_challenge: Annotated[bool, Description("Whether a friend can be sent its deal")]
    colours: Annotated[list[str], Description("Of a real table's seats, if they were given")]
    waiting: Annotated[int, Description("At a real table, the moves that a correction holds up")]
    chat_lines: int
    can_study: bool
    can_take_back: bool


class Alternatives(Frame):
    """Of a move at a real table."""

    previews: dict[str, list[Event]]


class Ownership(Extensible):
    """What the caller's token is worth at a seat that has been reissued."""

    can_reclaim: Annotated[bool, Description("Whether it can stop the new token")]
    must_reclaim: Annotated[bool, Description("Whether it only watches until it has done so")]


class Table(TableNow, Ownership):
    history: list[str]


class OpenedTable(Table):
    creator_token: str


class ChatLine(Extensible):
    seat: int
    text: str
    at: float


class Offers(Extensible):
    """The absent people's seats for which the caller may ask for a stand-in, or a reissue."""

    standin: list[int]
    reissue: list[int]


class Presence(Extensible):
    present: Annotated[list[int], Description("The seats that are connected")]
    watchers: int


# `from` is a keyword in Python. The steps or lines replace the receiver's from that index on.
Log = TypedDict("Log", {"from": int, "steps": list[Step]})
Chat = TypedDict("Chat", {"from": int, "lines": list[ChatLine]})


class Update(TableNow, Ownership, Presence):
    """What a socket is sent at once, and after every change."""

    log: Log
    chat: Chat
    previews: Annotated[dict[str, list[Event]], Description("The events of each legal move")]
    offers: Offers
    now: Annotated[float, Description("The server's Unix time")]


class LinkedGame(TypedDict):
    """All that a link says of a game. `records/packed.py` defines its `moves`."""

    id: Annotated[str, Limit(max_length=40)]
    game: str
    options: dict[str, str | bool]
    names: Annotated[list[str], Limit(max_length=MAX_SEATS)]
    moves: str
    redealt: Annotated[list[int], Limit(max_length=MAX_SEATS)]


class Challenge(TypedDict):
    game: str
    options: dict[str, str | bool]
    deal: Annotated[str, Limit(max_length=200)]
    levels: Annotated[list[str], Limit(max_length=MAX_SEATS), Description("Empty for the person")]
    helped: bool  # by a hint or a take-back
    moves: str


class Replayed(TypedDict):
    """A challenger's game."""

    record: str
    scores: list[int]
    places: list[int]


class CheckedRecord(Extensible):
    """A record file that a table can be opened from."""

    game: str
    players: int
    options: dict[str, Any]
    names: list[str]
    seats: list[str]
    title: str
    date: str
    result: str
    moves: int
    is_position: bool
    over: bool
    guessed: bool
    record: Annotated[str, Description("The file's text")]
    assumed_encoding: Annotated[str | None, Description("Null if it was given, or is Unicode")]


class GameInfo(Extensible):
    players: list[int]
    usual_players: int
    defaults: dict[str, str | bool]
    rivals: Annotated[list[str], Description("The weakest first")]
    named_rungs: Annotated[dict[str, str], Description("The rival that each of `levels` is")]
    page_facts: Annotated[Mapping[str, object], Description("For the page only; may change")]


class HostRules(Extensible):
    """What the host allows."""

    chat: bool
    lobby: bool
    leaderboard: bool
    name_letters: int
    chat_letters: int
    local_only: bool
    url: Annotated[str | None, Description("Where other devices reach the server, if elsewhere")]


class Catalogue(HostRules):
    """The games, the bots and what the host allows."""

    games: dict[str, GameInfo]
    levels: list[str]
    record_bytes: int


class Seated(Extensible):
    token: str
    seat: int
