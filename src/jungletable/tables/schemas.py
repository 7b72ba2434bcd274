"""The answers as the OpenAPI file describes them. `outgoing.py` makes them, and a test compares."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class _Answer(BaseModel):
    model_config = ConfigDict(extra="allow")  # a later release may add keys


class Error(_Answer):
    code: str
    details: dict[str, str | int]
    message: Annotated[str, Field(description="In the Accept-Language: English or Japanese")]


class Seat(_Answer):
    kind: Literal["human", "bot"]
    level: Annotated[str | None, Field(description="Of the bot, or of a person's stand-in")]
    name: str | None
    taken: bool


class Card(_Answer):
    id: str
    game: str
    options: dict[str, Any]
    status: Literal["waiting", "playing", "over"]
    seconds: int | None
    hints: bool
    seats: list[Seat]


class OpenRequest(_Answer):
    number: int
    what: Literal["takeback", "standin", "reissue"]
    seat: int
    by: int
    waiting: list[int]
    final: Annotated[bool, Field(description="Whether a reissue stops the seat's old tokens")]
    undoes: Annotated[list[int], Field(description="The seats whose moves a take-back undoes")]


class Outcome(_Answer):
    number: int
    what: Literal["takeback", "standin", "reissue"]
    seat: int
    by: int
    result: Literal["granted", "refused", "withdrawn", "lapsed"]
    refused_by: int | None


class Frame(_Answer):
    position: Annotated[dict[str, Any], Field(description="The caller's view")]
    details: dict[str, Any]
    scores: list[int]
    to_move: int | None


class Table(Card, Frame):
    version: int
    seat: Annotated[int | None, Field(description="The caller's; null for a spectator")]
    legal_moves: list[str]
    history: list[str]
    winners: list[int] | None
    public: bool
    deadline: Annotated[float | None, Field(description="Unix time")]
    request: OpenRequest | None
    outcome: Annotated[Outcome | None, Field(description="Of the last request that was closed")]
    rematch: str | None
    timed_out: Annotated[list[int], Field(description="Whose last move a bot made, out of time")]
    awaited: Annotated[list[int], Field(description="Who has yet to come to a timed rematch")]
    reissued: Annotated[list[int], Field(description="Seats whose first token works beside a new")]
    chat_lines: int
    can_reclaim: Annotated[bool, Field(description="Whether the caller holds such a first token")]
    can_study: bool
    can_take_back: bool


class OpenedTable(Table):
    creator_token: str


class Lobby(_Answer):
    tables: list[Card]


class Seated(_Answer):
    token: str
    seat: int


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused"},
    503: {"model": Error, "description": "The database failed; send it again"},
}
