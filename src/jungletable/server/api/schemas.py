"""The JSON that requests carry."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, StrictBool, StrictInt, model_validator
from pydantic import Field as Limit

from jungletable.club.tournaments.actions import MAX_ROUNDS
from jungletable.core.move import MAX_SEATS
from jungletable.server.errors import TooLarge
from jungletable.study.review import MAX_DEPTH
from jungletable.support.errors import Refusal, locate
from jungletable.support.text import is_blank, is_control

_MAX_LINE = 64  # moves
_MONTH = 30 * 24 * 3600
Consents = Annotated[
    list[str], Limit(max_length=MAX_SEATS, description="The other people's tokens")
]
OwnToken = Annotated[
    str | None,
    Limit(
        pattern=r"^[A-Za-z0-9_-]{32,128}$",
        description="A random token of the caller's making, so that a lost answer loses nothing",
    ),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _cut_long_keys(cls, given: object) -> object:
        """Pydantic would copy a huge unknown key into its error, while every table waits."""
        return (
            {key[:80]: value for key, value in given.items()} if isinstance(given, dict) else given
        )


class NewSeat(Body):
    kind: Literal["human", "bot"]
    level: str | None = None


class NewClock(Body):
    seconds: Annotated[StrictInt, Limit(ge=1, le=_MONTH, description="For the whole game")]
    increment: Annotated[StrictInt, Limit(ge=0, le=_MONTH, description="After each turn")] = 0


class Timed(Body):
    seconds: Annotated[
        StrictInt | None, Limit(ge=1, le=_MONTH, description="A person's time for a move")
    ] = None
    clock: NewClock | None = None


class NewTable(Timed):
    name: str | None = None
    game: str | None = None
    options: dict[str, Any] | None = None
    seats: Annotated[list[NewSeat], Limit(max_length=100)]
    record: Annotated[str | None, Limit(description="A record to play on from")] = None
    public: Annotated[StrictBool, Limit(description="Whether the lobby lists it")] = False
    hints: Annotated[StrictBool, Limit(description="Whether several people may use them")] = False
    rated: Annotated[StrictBool, Limit(description="Whether it changes the ratings")] = False
    take_backs: StrictBool = True


class NewTournament(Timed):
    name: str
    game: str
    options: dict[str, Any] | None = None
    table_size: StrictInt
    rounds: Annotated[StrictInt, Limit(ge=1, le=MAX_ROUNDS)]
    real_tables: Annotated[StrictBool, Limit(description="Or else on screen")] = False
    minutes: Annotated[
        StrictInt | None, Limit(ge=1, le=_MONTH // 60, description="Shown for each round")
    ] = None


class NewEntrant(Body):
    """For the organiser, who gives one of these."""

    name: Annotated[str | None, Limit(description="Of someone who has no phone")] = None
    level: Annotated[str | None, Limit(description="Of a bot")] = None
    id: Annotated[str | None, Limit(max_length=64, description="Of one who has left")] = None
    key: Annotated[
        str | None, Limit(max_length=64, description="The same key and name or level add one")
    ] = None


class NewRound(Body):
    number: StrictInt
    real_tables: Annotated[StrictBool | None, Limit(description="By default as planned")] = None


class NewResult(Body):
    places: Annotated[
        list[Annotated[StrictInt, Limit(ge=1)] | None],
        Limit(max_length=MAX_SEATS, description="By seat, from 1; null for someone absent"),
    ]
    scores: Annotated[
        list[Annotated[StrictInt, Limit(ge=-999, le=999)]] | None, Limit(max_length=MAX_SEATS)
    ] = None
    version: Annotated[
        StrictInt | None, Limit(description="Refuses if a result has come in since this version")
    ] = None


class Sitting(Body):
    name: str
    token: OwnToken = None


class Named(Body):
    name: str


class GivenPassword(Body):
    password: Annotated[str, Limit(max_length=500)]


class SigningIn(Body):
    code: Annotated[str, Limit(max_length=100, description="A device's code, or the recovery code")]


class Claim(Body):
    key: Annotated[str, Limit(max_length=200, description="Of the player who takes the seat")]


class NewToken(Body):
    token: OwnToken = None


class BotSeat(Body):
    level: str


class NewMove(Body):
    version: StrictInt
    move: str


class TakeBack(Body):
    version: StrictInt
    consents: Consents = []


class SharedRecord(Body):
    consents: Consents = []
    moves: Annotated[StrictInt | None, Limit(ge=0, description="How many; by default all")] = None


class StandIn(Body):
    wanted: StrictBool


class NewRequest(Body):
    what: Literal["takeback", "standin", "reissue"]
    seat: Annotated[StrictInt, Limit(description="Whose seat, except for a take-back")] = -1
    version: StrictInt | None = None
    consents: Consents = []
    token: OwnToken = None
    final: Annotated[
        StrictBool, Limit(description="Stops the seat's old tokens, if a third person agrees")
    ] = False


class Answer(Body):
    number: StrictInt
    agree: StrictBool


class ChatLine(Body):
    text: str
    key: Annotated[
        str | None, Limit(max_length=64, description="The same key twice running is said once")
    ] = None


class Trying(Body):
    move: str


Line = Annotated[list[str] | None, Limit(min_length=1, max_length=_MAX_LINE)]


class Asking(Body):
    move: str | None = None
    line: Annotated[Line, Limit(description="A whole turn to judge")] = None
    reply_to: Annotated[Line, Limit(description="A turn to find the likeliest reply to")] = None


class Reviewing(Body):
    depth: Annotated[StrictInt, Limit(ge=0, le=MAX_DEPTH)] = 0


class OfRecord(Body):
    record: Annotated[str, Limit(description="A record, or a position as JSON text")]


class ReviewingRecord(OfRecord, Reviewing):
    pass


class OnBoard(OfRecord):
    move: str | None = None
    at: Annotated[StrictInt | None, Limit(description="After how many moves; by default all")] = (
        None
    )


class AskingOnBoard(OnBoard, Asking):
    pass


class NewBoard(Body):
    game: str
    players: StrictInt | None = None
    options: dict[str, Any] = {}


class Attempt(Body):
    moves: Annotated[list[str], Limit(max_length=20)]


def one_line(typed: str, field: str, most: int) -> str:
    text = typed.strip()
    if len(text) > most:
        raise locate(TooLarge("server.long_text", most=most), field=field)
    if is_blank(text) or any(map(is_control, text)):
        raise locate(Refusal("server.bad_text"), field=field)
    return text
