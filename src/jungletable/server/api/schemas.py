"""The JSON that the server's own routes take."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic import Field as Limit

from jungletable.calls.parameters import MONTH, MoveSeconds, NewClock, OwnToken
from jungletable.club.tournaments.actions import MAX_ROUNDS
from jungletable.core.move import MAX_SEATS

_CHECKED_DEPTH = 3  # a body, its list of seats, and a seat


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _cut_long_keys(cls, given: object) -> object:
        """Pydantic would copy a huge unknown key into its error, while every table waits."""
        return _with_short_keys(given, _CHECKED_DEPTH)


def _with_short_keys(given: object, depth: int) -> object:
    if depth and isinstance(given, dict):
        return {key[:80]: _with_short_keys(value, depth - 1) for key, value in given.items()}
    if depth and isinstance(given, list):
        return [_with_short_keys(item, depth - 1) for item in given]
    return given


class NewTournament(Body):
    name: str
    game: str
    options: dict[str, Any] | None = None
    seconds: MoveSeconds = None
    clock: NewClock | None = None
    table_size: int
    rounds: Annotated[int, Limit(ge=1, le=MAX_ROUNDS)]
    real_tables: Annotated[bool, Limit(description="Or else on screen")] = False
    minutes: Annotated[
        int | None, Limit(ge=1, le=MONTH // 60, description="Shown for each round")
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
    number: int
    real_tables: Annotated[bool | None, Limit(description="By default as planned")] = None


class NewResult(Body):
    places: Annotated[
        list[Annotated[int, Limit(ge=1)] | None],
        Limit(max_length=MAX_SEATS, description="By seat, from 1; null for someone absent"),
    ]
    scores: Annotated[
        list[Annotated[int, Limit(ge=-999, le=999)]] | None, Limit(max_length=MAX_SEATS)
    ] = None
    version: Annotated[
        int | None, Limit(description="Refuses if a result has come in since this version")
    ] = None


class Named(Body):
    name: str


class GivenPassword(Body):
    password: Annotated[str, Limit(max_length=500)]


class SigningIn(Body):
    code: Annotated[str, Limit(max_length=100, description="A device's code, or the recovery code")]


class NewToken(Body):
    token: OwnToken = None


class ChatLine(Body):
    text: str
    key: Annotated[
        str | None, Limit(max_length=64, description="The same key twice running is said once")
    ] = None
