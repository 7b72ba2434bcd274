"""What a list of games shows of a table. It is the same for everyone, so it holds no secret."""

from typing import Annotated

from jungletable.core.frame import board_of
from jungletable.core.internals import game_of
from jungletable.support.fields import Json
from jungletable.support.json_schema import Description
from jungletable.tables import views
from jungletable.tables.schemas import Card, OpenRequest
from jungletable.tables.table import Table


class Summary(Card):
    """A finished game is `rated` only if it changed a rating."""

    number: Annotated[int, Description("Of its last entry")]
    played_at: float
    to_move: int | None
    deadline: float | None
    winners: list[int] | None
    played: list[int]
    request: OpenRequest | None
    awaited: list[int]
    timed_out: list[int]
    reserved: list[str]
    chat_lines: int
    rematch: str | None
    board: Annotated[Json | None, Description("To picture it, while the game is being played")]


def summary_of(table: Table) -> Summary:
    now = views.table_now(table, None)
    board = board_of(game_of(table.history.state), now)
    return {
        **views.card(table),
        "number": table.number,
        "rated": bool(table.outcome.rated) if table.outcome else table.opening.rated,
        "played_at": now["played_at"],
        "to_move": now["to_move"],
        "deadline": now["deadline"],
        "winners": now["winners"],
        "played": now["played"],
        "request": now["request"],
        "awaited": now["awaited"],
        "timed_out": now["timed_out"],
        "reserved": now["reserved"],
        "chat_lines": now["chat_lines"],
        "rematch": now["rematch"],
        "board": board if table.status == "playing" else None,
    }
