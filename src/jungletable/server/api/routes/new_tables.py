"""Calls that open a table: new, from a record, or as a rematch."""

import asyncio
import secrets
from functools import partial
from random import SystemRandom

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from jungletable.bots.levels import LEVELS
from jungletable.games import find_game, start_game
from jungletable.records.reader import TooManyMoves, parse_limited
from jungletable.records.record import Record
from jungletable.server.api.dependencies import (
    PlayerToken,
    RequestedTable,
    address_of,
    services_of,
    while_connected,
)
from jungletable.server.api.errors import QuickJSON
from jungletable.server.api.schemas import NewSeat, NewTable
from jungletable.server.runtime.table_cache import new_id
from jungletable.support import files
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field, Json
from jungletable.tables import actions, schemas, views
from jungletable.tables.errors import Forbidden
from jungletable.tables.table import MAX_MOVES, Seat, hash_token

router = APIRouter()


@router.post("/api/records", response_model=Json)
async def check_record(request: Request, name: str = "") -> JSONResponse:
    """Checks a record file, sent as the body in any encoding, and says what it holds."""
    content, pool = await request.body(), services_of(request).analysis.reading
    return await while_connected(request, pool.do(lambda: QuickJSON(_summary(content, name[:100]))))


@router.post("/api/tables", status_code=201, response_model=schemas.OpenedTable)
async def open_table(request: Request, body: NewTable) -> JSONResponse:
    """Opens a table, and gives it with its `creator_token`. One of bots alone starts at once."""
    services, token = services_of(request), secrets.token_urlsafe(32)
    services.rate_limits.take_table(address_of(request))
    if body.public and not services.settings.lobby:
        raise Forbidden("server.no_lobby")
    run = asyncio.to_thread if body.record is None else services.analysis.reading.do
    opening = await while_connected(request, run(partial(_opening, body, token)))
    table = await services.tables.open(new_id(), opening)
    return QuickJSON(views.table_json(table, None) | {"creator_token": token}, 201)


@router.post("/api/tables/{table_id}/rematch", response_model=schemas.Table)
async def rematch(request: Request, live: RequestedTable, token: PlayerToken) -> JSONResponse:
    """The next table, with the same people and tokens. However often it is asked for, it is one."""
    services = services_of(request)
    if not live.table.rematch:
        services.rate_limits.take_table(address_of(request))
    # Named first and opened second, so that asking again mends a crash in between.
    old = await live.change(lambda table: actions.rematch(table, new_id()))
    await services.tables.open(str(old.rematch), actions.rematch_opening(old))
    new = await services.tables.live(str(old.rematch))
    table = await new.change(lambda table: actions.arrive(table, table.holder(token or "")))
    return JSONResponse(views.table_json(table, table.seat_of(token)))


def _record(content: str | bytes, name: str = "") -> Record:
    try:
        return parse_limited(content, MAX_MOVES, name=name, rng=SystemRandom())
    except TooManyMoves:
        raise Refusal("server.long_record", most=MAX_MOVES) from None


def _summary(content: bytes, name: str) -> Json:
    record = _record(content, name)
    return {
        "game": record.game,
        "players": record.players,
        "options": record.options,
        "names": [_whole_letters(name) for name in record.names],
        "seats": [kind if kind in LEVELS else "human" for kind in record.seats],
        "title": _whole_letters(record.title),
        "date": _whole_letters(record.date),
        "result": _whole_letters(record.result),
        "moves": len(record.moves),
        "is_position": record.position is not None,
        "over": record.state().to_move is None,
        "guessed": record.guessed,
        "record": files.decode(content),
    }


def _whole_letters(text: str) -> str:
    """A header in quotes can spell half of a surrogate pair."""
    return text.encode(errors="replace").decode()


def _opening(body: NewTable, token: str) -> Json:
    seats = [_seat(seat, number) for number, seat in enumerate(body.seats)]
    if body.record is not None:
        record = _record(body.record)
        Field(seats, "seats").items(record.players, record.players)
        options = record.options | (body.options or {})
        if body.game not in (None, record.game) or options != record.options:
            raise Refusal("server.record_differs")
    else:
        game = find_game(Field({} if body.game is None else {"game": body.game})["game"])
        Field(seats, "seats").items(game.player_counts[0], game.player_counts[-1])
        start = start_game(game.name, len(seats), body.options or {})
        record = Record(game.name, len(seats), options=start.options)
    settings = {name: getattr(body, name) for name in actions.TABLE_SETTINGS}
    return actions.opening(record, seats, settings | {"creator_hash": hash_token(token)})


def _seat(seat: NewSeat, number: int) -> Seat:
    if seat.kind == "human":
        return Seat("human")
    return Seat("bot", Field(seat.level, f"seats[{number}].level").choice(LEVELS))
