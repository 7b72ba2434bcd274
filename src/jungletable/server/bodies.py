"""The JSON that requests carry."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, StrictInt
from pydantic import Field as Limit

from jungletable.bots.levels import LEVELS
from jungletable.core.errors import Refusal
from jungletable.core.fields import Field
from jungletable.core.move import MAX_SEATS, Json
from jungletable.core.text import is_control

LONGEST_NAME = 40


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSeat(Body):
    kind: Literal["human", "bot"]
    level: str | None = None

    def checked(self, number: int) -> Json:
        if self.kind == "human":
            return {"kind": "human"}
        return {"kind": "bot", "level": Field(self.level, f"seats[{number}].level").choice(LEVELS)}


class NewTable(Body):
    game: str | None = None
    options: dict[str, Any] | None = None
    seats: Annotated[list[NewSeat], Limit(max_length=100)]
    record: Annotated[str | None, Limit(description="A record to play on from")] = None


class Sitting(Body):
    name: str

    def checked(self) -> str:
        name = self.name.strip()
        if not 1 <= len(name) <= LONGEST_NAME or any(map(is_control, name)):
            raise Refusal("server.bad_name", most=LONGEST_NAME)
        return name


class NewMove(Body):
    version: StrictInt
    move: str


class TakeBack(Body):
    version: StrictInt
    consents: Annotated[
        list[str], Limit(max_length=MAX_SEATS, description="The other people's tokens")
    ] = []
