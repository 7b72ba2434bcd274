"""The calls at a table that only a server has: its rematch, its chat and its QR code."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from jungletable.calls.parameters import one_line
from jungletable.server.api.dependencies import PlayerToken, RequestedTable, address_of, services_of
from jungletable.server.api.page_links import page_address, qr_svg
from jungletable.server.api.responses import FastJSON
from jungletable.server.api.schemas import ChatLine
from jungletable.server.storage import players
from jungletable.support.fields import Json
from jungletable.tables import actions, new_table, schemas, seating, views
from jungletable.tables.entries import Chatted, Entry
from jungletable.tables.errors import Conflict, NotAllowed
from jungletable.tables.links import Link
from jungletable.tables.table import Table
from jungletable.tables.tokens import new_table_id

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/rematch", response_model=schemas.Table)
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
    after = await new.change(lambda table: seating.join_rematch(table, earlier, token))
    return FastJSON(views.for_token(after, token))


@router.post("/chat")
async def chat(request: Request, live: RequestedTable, token: PlayerToken, body: ChatLine) -> Json:
    """Says a line to everyone at the table."""
    settings = services_of(request).settings
    if not settings.chat:
        raise NotAllowed("server.no_chat")
    text = one_line(body.text, "text", settings.limits.chat_letters)
    limits, now = settings.limits, services_of(request).clock()

    def say(table: Table) -> Entry | None:
        line = Chatted(at=now, seat=table.player(token), text=text, key=body.key)
        return actions.chat(table, line, limits.chat_per_minute, limits.chat_per_table)

    after = await live.change(say)
    seat = after.seated(token)
    return dict(next(line for line in reversed(after.chat.lines) if line["seat"] == seat))


@router.get("/qr.svg", response_class=Response)
async def qr_code(request: Request, live: RequestedTable) -> Response:
    """The table's link as a QR code."""
    link = Link(page_address(request), live.table.id)
    return Response(qr_svg(str(link)), media_type="image/svg+xml")
