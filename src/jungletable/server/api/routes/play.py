"""Calls that see and play a game."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, PlainTextResponse

from jungletable.core.frame import Frame
from jungletable.server.api.dependencies import (
    PlayerToken,
    RequestedTable,
    Token,
    checked_tokens,
    language_of,
    services_of,
)
from jungletable.server.api.responses import table_response
from jungletable.server.api.schemas import NewMove, SharedRecord, TakeBack
from jungletable.tables import actions, schemas, views
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("", response_model=schemas.Table)
async def see_table(live: RequestedTable, token: Token) -> JSONResponse:
    """The table as the caller may see it."""
    if live.table.opening.tournament and actions.arrive(live.table, live.table.seat_of(token)):
        await live.change(lambda table: actions.arrive(table, table.seat_of(token)))
    return table_response(live.table, token)


@router.post("/moves", response_model=schemas.Table)
async def make_move(
    request: Request, live: RequestedTable, token: PlayerToken, body: NewMove
) -> JSONResponse:
    """Makes a move, and answers once it is stored."""
    with services_of(request).metrics.move_seconds.time():
        after = await live.change(
            lambda t: actions.move(t, t.player(token), body.version, body.move)
        )
    return table_response(after, token)


@router.post("/takeback", response_model=schemas.Table)
async def take_back(
    request: Request, live: RequestedTable, token: PlayerToken, body: TakeBack
) -> JSONResponse:
    """Returns to just before the caller's last real choice."""
    consents = await checked_tokens(request, body.consents)
    after = await live.change(
        lambda t: actions.take_back_at_once(t, t.player(token), body.version, consents)
    )
    return table_response(after, token)


@router.post("/resign", response_model=schemas.Table)
async def resign(live: RequestedTable, token: PlayerToken) -> JSONResponse:
    """With two seats the other wins. With more, a bot plays the seat out, and it comes last."""
    return table_response(await live.change(lambda t: actions.resign(t, t.player(token))), token)


@router.get("/positions/{count}", response_model=Frame)
async def see_earlier(live: RequestedTable, token: Token, count: int) -> JSONResponse:
    """The caller's view after the first moves of the history."""
    return JSONResponse(views.frame_after(live.table, live.table.seat_of(token), count))


@router.get("/record", response_class=PlainTextResponse)
async def download_record(
    request: Request, live: RequestedTable, token: Token
) -> PlainTextResponse:
    """The record file, with the moves of the caller's history."""
    return await _record_file(request, live.table, token, SharedRecord())


@router.post("/record", response_class=PlainTextResponse)
async def download_shared_record(
    request: Request, live: RequestedTable, token: Token, body: SharedRecord
) -> PlainTextResponse:
    """The record file with the hands of everyone at one device, up to the moves seen there."""
    return await _record_file(request, live.table, token, body)


async def _record_file(
    request: Request, table: Table, token: str | None, wanted: SharedRecord
) -> PlainTextResponse:
    consents = await checked_tokens(request, wanted.consents)
    seat, others = table.seat_of(token), [table.player(other) for other in consents]
    text = record_text(table, seat, language_of(request), others, wanted.moves)
    disposition = f'attachment; filename="{table.setup.game}.txt"'
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})
