"""Calls that open a table: a new one, one from a record, or a rematch."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from jungletable.server.api.dependencies import (
    PlayerToken,
    RequestedTable,
    Token,
    address_of,
    services_of,
    while_connected,
)
from jungletable.server.api.responses import FastJSON, table_response
from jungletable.server.api.schemas import NewTable, one_line
from jungletable.server.storage import players
from jungletable.support.fields import Json
from jungletable.tables import actions, new_table, schemas, seating, views
from jungletable.tables.entries import Opened, Seat
from jungletable.tables.errors import Conflict, NotAllowed
from jungletable.tables.tokens import device_of, hash_token, new_table_id, new_token, player_of

router = APIRouter()


@router.post("/api/records", response_model=Json)
async def check_record(request: Request, name: str = "", encoding: str = "") -> JSONResponse:
    """Checks a record file, sent as the body, and says what it holds.

    Its `encoding` is detected unless it is given.
    """
    content, services = await request.body(), services_of(request)

    def work() -> JSONResponse:
        return FastJSON(new_table.check_record(content, services.rng, name[:100], encoding[:40]))

    return await while_connected(request, services.analysis.reading.submit(work))


@router.post("/api/tables", status_code=201, response_model=schemas.OpenedTable)
async def open_table(request: Request, key: Token, body: NewTable) -> JSONResponse:
    """Opens a table, and gives it with its `creator_token`. One of bots alone starts at once."""
    services, token = services_of(request), new_token()
    services.load.check_room()
    services.rate_limits.tables.count(address_of(request))
    if body.public and not services.settings.lobby:
        raise NotAllowed("server.no_lobby")

    def first_entry() -> Opened:
        seats = [
            new_table.bot_seat(seat.level, f"seats[{n}].level")
            if seat.kind == "bot"
            else Seat("human")
            for n, seat in enumerate(body.seats)
        ]
        given = None if body.record is None else new_table.read_record(body.record, services.rng)
        record = new_table.starting_record(body.game, body.options, seats, given)
        settings = body.model_dump(exclude={"game", "options", "seats", "record"})
        if body.name is not None:
            settings["name"] = one_line(body.name, "name", services.settings.limits.name_letters)
        now, rng = services.clock(), services.rng
        return new_table.open_table(
            record,
            seats,
            now,
            rng,
            creator_hash=hash_token(token),
            creator=player_of(key),
            creator_device=device_of(key),
            **settings,
        )

    run = asyncio.to_thread if body.record is None else services.analysis.reading.submit
    live = await services.open_table(
        new_table_id(), await while_connected(request, run(first_entry))
    )
    assert live, "a new id is never taken"
    return FastJSON({**views.for_token(live.table, None), "creator_token": token}, 201)


@router.post("/api/tables/{table_id}/rematch", response_model=schemas.Table)
async def rematch(request: Request, live: RequestedTable, token: PlayerToken) -> JSONResponse:
    """The next table, with the same people and tokens. However often it is asked for, it is one."""
    services = services_of(request)
    is_lent = live.table.seats[live.table.seated(token)].is_reissued
    if live.table.opening.tournament and is_lent and not live.table.seats.can_reclaim(token):
        raise NotAllowed("server.anothers_seat")  # the organiser's link is for the tournament only
    if not live.table.rematch:
        seated = {seat.player for seat in live.table.seats if seat.player}
        if seated and seated != await services.store.read(players.living, seated):
            raise Conflict("server.player_gone")
        services.load.check_room()
        services.rate_limits.tables.count(address_of(request))
    # It is named first and opened second, so that asking again mends a crash in between.
    # Whoever hears of it meanwhile waits for it.
    async with services.tables.loading(fresh_id := new_table_id()):
        old = await live.change(lambda table: actions.name_rematch(table, fresh_id))
        first_entry = new_table.open_rematch(old, services.clock(), services.rng)
        await services.open_table(str(old.rematch), first_entry)
    new = await services.tables.get(str(old.rematch))
    earlier = old.seats[old.player(token)]
    return table_response(
        await new.change(lambda t: seating.join_rematch(t, earlier, token)), token
    )
