"""Calls that gather the players, and give their seats tokens."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from jungletable.server.api.dependencies import (
    PlayerToken,
    RequestedTable,
    Token,
    checked_token,
    services_of,
)
from jungletable.server.api.page_links import page_address, qr_svg
from jungletable.server.api.responses import Seated, table_response
from jungletable.server.api.schemas import BotSeat, Claim, NewToken, Sitting, one_line
from jungletable.support.fields import Json
from jungletable.tables import new_table, schemas, seating
from jungletable.tables.errors import NotSeated
from jungletable.tables.links import Link
from jungletable.tables.tokens import PlayerKey, new_token

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/seats/{number}", response_model=Seated)
async def take_seat(
    request: Request, live: RequestedTable, key: Token, number: int, body: Sitting
) -> Json:
    """Takes a free seat, with a key for its player. Play starts when the last is taken."""
    name = one_line(body.name, "name", services_of(request).settings.limits.name_letters)
    token = body.token or new_token()
    after = await live.change(lambda table: seating.sit(table, number, name, token, key))
    return {"token": token, "seat": after.seated(token)}


@router.post("/claim", response_model=schemas.Table)
async def claim_seat(
    request: Request, live: RequestedTable, token: PlayerToken, body: Claim
) -> JSONResponse:
    """Makes the caller's seat a player's, also after the game."""
    if not isinstance(key := await checked_token(request, body.key), PlayerKey):
        raise NotSeated("club.no_key")
    return table_response(await live.change(lambda t: seating.claim(t, token, key)), key)


@router.post("/token", response_model=Seated)
async def replace_token(live: RequestedTable, token: PlayerToken, body: NewToken) -> Json:
    """Gives the caller's seat a new token, and stops the one that was sent."""
    fresh = body.token or new_token()
    after = await live.change(lambda table: seating.replace_token(table, token, fresh))
    return {"token": fresh, "seat": after.player(fresh)}


@router.post("/seats/{number}/bot", response_model=schemas.Table)
async def seat_bot(live: RequestedTable, token: Token, number: int, body: BotSeat) -> JSONResponse:
    """With the creator's token: fills a free seat with a bot."""
    live.table.check_creator(token)
    bot = new_table.bot_seat(body.level)
    return table_response(await live.change(lambda t: seating.fill_seat(t, number, bot)), None)


@router.post("/seats/{number}/free", response_model=schemas.Table)
async def free_seat(live: RequestedTable, token: Token, number: int) -> JSONResponse:
    """With the creator's token or the seat's own: frees a seat before the start."""
    return table_response(await live.change(lambda t: seating.free_seat(t, number, token)), None)


@router.post("/close", status_code=204)
async def close_table(live: RequestedTable, token: Token) -> None:
    """With the creator's token: closes a table that has not started. From then on it gives 404."""
    live.table.check_creator(token)
    await live.change(seating.close)


@router.get("/qr.svg", response_class=Response)
async def qr_code(request: Request, live: RequestedTable) -> Response:
    """The table's link as a QR code."""
    link = Link(page_address(request), live.table.id)
    return Response(qr_svg(str(link)), media_type="image/svg+xml")
