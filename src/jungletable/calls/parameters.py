"""Parameters that several calls have."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from jungletable.core.move import MAX_SEATS
from jungletable.support.errors import Refusal, locate
from jungletable.support.json_schema import Description, Limit
from jungletable.support.text import is_blank, is_control
from jungletable.tables.entries import TimeControl
from jungletable.tables.errors import TooLarge

MONTH = 30 * 24 * 3600
Consents = Annotated[
    list[str] | None, Limit(max_length=MAX_SEATS), Description("The other people's tokens")
]
OwnToken = Annotated[
    str | None,
    Limit(pattern=r"^[A-Za-z0-9_-]{32,128}$"),
    Description("A random token of the caller's making, so that a lost answer loses nothing"),
]
MoveSeconds = Annotated[
    int | None, Limit(ge=1, le=MONTH), Description("A person's time for a move")
]


class NewClock(TypedDict):
    seconds: Annotated[int, Limit(ge=1, le=MONTH), Description("For the whole game")]
    increment: NotRequired[Annotated[int, Limit(ge=0, le=MONTH), Description("After each turn")]]


def time_control(clock: NewClock | None) -> TimeControl | None:
    return {"seconds": clock["seconds"], "increment": clock.get("increment", 0)} if clock else None


def one_line(typed: str, field: str, most: int) -> str:
    text = typed.strip()
    if len(text) > most:
        raise locate(TooLarge("server.long_text", most=most), field=field)
    if is_blank(text) or any(map(is_control, text)):
        raise locate(Refusal("server.bad_text"), field=field)
    return text
