"""Calls between the people at a table: requests, stand-ins and chat."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from jungletable.server.api.dependencies import PlayerToken, TableRoom, club_of
from jungletable.server.api.routes.play import seen
from jungletable.server.api.schemas import Answer, ChatLine, NewRequest, StandIn, one_line
from jungletable.server.runtime.live_table import Room
from jungletable.support.fields import Json
from jungletable.tables import actions, requests, schemas
from jungletable.tables.errors import Forbidden
from jungletable.tables.table import Table, new_token

router = APIRouter(prefix="/api/tables/{table_id}")


def _present(request: Request, room: Room) -> set[int]:
    return set(club_of(request).presence.of(room.table.id)["present"])


@router.post("/standin", response_model=schemas.Table)
async def stand_in(room: TableRoom, token: PlayerToken, body: StandIn) -> JSONResponse:
    """Hands the caller's seat to a bot, or takes it back."""
    return seen(
        await room.change(lambda t: actions.stand_in(t, t.player(token), body.wanted)), token
    )


@router.post("/requests")
async def ask(request: Request, room: TableRoom, token: PlayerToken, body: NewRequest) -> Json:
    """Asks the others. For a reissue, `token` works once all have agreed."""
    fresh, present = body.token or new_token(), _present(request, room)

    def decide(table: Table) -> Json:
        askers = [table.player(one) for one in (token, *body.consents)]
        requests.check_may_ask(table, body.version)
        if body.what == "takeback":
            return requests.ask_take_back(table, askers)
        if body.what == "standin":
            return requests.ask_stand_in(table, askers, body.seat, present)
        return requests.ask_reissue(table, askers, body.seat, present, fresh, body.final)

    after = await room.change(decide)
    return {"granted": after.request is None, "token": fresh if body.what == "reissue" else None}


@router.post("/answers", response_model=schemas.Table)
async def answer(
    request: Request, room: TableRoom, token: PlayerToken, body: Answer
) -> JSONResponse:
    """Agrees to the open request, or refuses or withdraws it."""
    present = _present(request, room)
    after = await room.change(
        lambda t: requests.answer(t, t.player(token), body.number, body.agree, present)
    )
    return seen(after, token)


@router.post("/reclaim", response_model=schemas.Table)
async def reclaim(room: TableRoom, token: PlayerToken) -> JSONResponse:
    """With the first token of a seat that was issued anew: stops the new one."""
    return seen(await room.change(lambda table: requests.reclaim(table, token)), token)


@router.post("/chat")
async def chat(request: Request, room: TableRoom, token: PlayerToken, body: ChatLine) -> Json:
    """Says a line to everyone at the table."""
    settings = club_of(request).settings
    if not settings.chat:
        raise Forbidden("server.no_chat")
    text = one_line(body.text, "text", settings.limits.chat_letters)
    seat = room.table.player(token)
    after = await room.change(
        lambda t: actions.chat(t, t.player(token), text, body.key, settings.limits)
    )
    return next(line for line in reversed(after.chat) if line["seat"] == seat)
