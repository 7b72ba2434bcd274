"""Calls that explain, hint and review: at a table, where that may be refused, and on a record."""

from typing import Annotated

from jungletable.calls.back_end import BackEnd
from jungletable.calls.router import Router
from jungletable.study import analysis_board
from jungletable.study.analysis_board import Board, read_record, reason_against
from jungletable.study.review import MAX_DEPTH
from jungletable.support.errors import refusal_json
from jungletable.support.fields import Json
from jungletable.support.json_schema import Description, Limit
from jungletable.tables import views
from jungletable.tables.table_record import record_text

calls = Router()
_MOVES = Limit(min_length=1, max_length=64)
Line = Annotated[list[str] | None, _MOVES, Description("A whole turn to judge")]
ReplyTo = Annotated[list[str] | None, _MOVES, Description("A turn to find the likeliest reply to")]
Hand = Annotated[list[str] | None, _MOVES, Description("At a real table, the mover's tiles")]
Depth = Annotated[int, Limit(ge=0, le=MAX_DEPTH)]
TellWait = Annotated[bool, Description("Also sends how many reviews are `ahead` in the queue")]
RecordText = Annotated[str, Description("A record, or a position as JSON text")]
At = Annotated[int | None, Description("After how many moves; by default all")]


@calls.post("tables/{table_id}/why", needs_seat=True)
async def why_not(end: BackEnd, move: str) -> Json:
    """The `reason` against a move, or null. Nothing is played."""
    refusal = views.reason_against(end.table, end.token, move)
    return {"reason": refusal and refusal_json(refusal, end.language)}


@calls.post("tables/{table_id}/hint", needs_seat=True)
async def hint(
    end: BackEnd,
    move: str | None = None,
    line: Line = None,
    reply_to: ReplyTo = None,
    hand: Hand = None,
) -> Json:
    """The best `moves`; or the verdict on a `move` or `line`; or the likeliest `reply` to one."""
    end.table.check_may_study()
    view = views.view_to_move(end.table, end.token, hand)
    return await end.advise(view, {"move": move, "line": line, "reply_to": reply_to})


@calls.post("tables/{table_id}/review", is_stream=True)
async def review_table(end: BackEnd, depth: Depth = 0, tell_wait: TellWait = False) -> object:
    """Reviews the caller's own record of the table, as server-sent events, and stores that."""
    seat = end.table.seat_of(end.token)
    end.table.check_may_study()
    return await end.review(
        record_text(end.table, seat, "en"), depth, is_stored=True, tells_wait=tell_wait
    )


@calls.post("board", is_public=False)
async def board(end: BackEnd, record: RecordText, at: At = None, move: str | None = None) -> object:
    """The analysis board after `at` moves of a record, and after `move` if one is given."""

    def work() -> object:
        found = Board(read_record(record), at, end.rng)
        if move is not None:
            found.play(move)
        return found.json()

    return await end.reading(work)


@calls.post("board/new", is_public=False)
async def new_board(
    end: BackEnd, game: str, players: int | None = None, options: Json | None = None
) -> object:
    """The analysis board at the start of a game."""
    return await end.in_thread(analysis_board.new_board(game, players, options or {}, end.rng).json)


@calls.post("board/why")
async def why_not_on_board(
    end: BackEnd, record: RecordText, at: At = None, move: str | None = None
) -> Json:
    """The `reason` against `move` there, or null."""
    state = (await _board(end, record, at)).state
    return {"reason": reason_against(state, move or "", end.language)}


@calls.post("board/hint")
async def hint_on_board(
    end: BackEnd,
    record: RecordText,
    at: At = None,
    move: str | None = None,
    line: Line = None,
    reply_to: ReplyTo = None,
) -> Json:
    """As at a table, for the seat that is to move there."""
    view = (await _board(end, record, at)).view_to_move()
    return await end.advise(view, {"move": move, "line": line, "reply_to": reply_to})


@calls.post("board/review", is_stream=True)
async def review_record(
    end: BackEnd, record: RecordText, depth: Depth = 0, tell_wait: TellWait = False
) -> object:
    """Reviews a record, as server-sent events."""
    return await end.review(record, depth, is_stored=False, tells_wait=tell_wait)


async def _board(end: BackEnd, record: str, at: int | None) -> Board:
    return await end.reading(lambda: Board(read_record(record), at, end.rng))
