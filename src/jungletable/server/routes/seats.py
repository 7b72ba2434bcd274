"""Calls that gather the players before the start."""

import io
import secrets

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from jungletable.bots.levels import LEVELS
from jungletable.core.fields import Field
from jungletable.core.links import Link
from jungletable.core.move import Json
from jungletable.server import actions, described, outgoing
from jungletable.server.asking import TableRoom, Token, club_of
from jungletable.server.bodies import BotSeat, Sitting, one_line

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/seats/{number}", response_model=described.Seated)
async def take_seat(request: Request, room: TableRoom, number: int, body: Sitting) -> Json:
    """Takes a free seat. Play starts when the last is taken."""
    name = one_line(body.name, "name", club_of(request).settings.limits.name_letters)
    token = secrets.token_urlsafe(32)
    await room.change(lambda table: actions.sit(table, number, name, token))
    return {"token": token}


@router.post("/seats/{number}/bot", response_model=described.Table)
async def seat_bot(room: TableRoom, token: Token, number: int, body: BotSeat) -> JSONResponse:
    """With the creator's token: fills a free seat with a bot."""
    room.table.check_creator(token)
    level = Field(body.level, "level").choice(LEVELS)
    after = await room.change(lambda table: actions.seat_bot(table, number, level))
    return JSONResponse(outgoing.table_json(after, None))


@router.post("/seats/{number}/free", response_model=described.Table)
async def free_seat(room: TableRoom, token: Token, number: int) -> JSONResponse:
    """With the creator's token: frees a seat before the start."""
    room.table.check_creator(token)
    after = await room.change(lambda table: actions.free_seat(table, number))
    return JSONResponse(outgoing.table_json(after, None))


@router.get("/qr.svg", response_class=Response)
async def qr_code(request: Request, room: TableRoom) -> Response:
    """The table's link as a QR code."""
    settings = club_of(request).settings
    base = settings.public_url or settings.shared_url or request.base_url
    picture = io.BytesIO()
    segno.make_qr(str(Link(str(base), room.table.id))).save(
        picture, "svg", light="white", omitsize=True
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")
