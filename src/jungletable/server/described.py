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
    rematch: str | None
    can_study: bool
    can_take_back: bool


class OpenedTable(Table):
    creator_token: str


class Lobby(_Answer):
    tables: list[Card]


class Seated(_Answer):
    token: str


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused"},
    503: {"model": Error, "description": "The database failed; send it again"},
}
