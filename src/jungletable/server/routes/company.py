"""Calls between the people at a table: requests, stand-ins and chat."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from jungletable.core.move import Json
from jungletable.server import actions, consent, described
from jungletable.server.asking import PlayerToken, TableRoom, club_of
from jungletable.server.bodies import Answer, ChatLine, NewRequest, StandIn, one_line
from jungletable.server.denials import Forbidden
from jungletable.server.room import Room
from jungletable.server.routes.play import seen
from jungletable.server.table import Table, new_token

router = APIRouter(prefix="/api/tables/{table_id}")


def _present(request: Request, room: Room) -> set[int]:
    return set(club_of(request).presence.of(room.table.id)["present"])


@router.post("/standin", response_model=described.Table)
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
        consent.check_may_ask(table, body.version)
        if body.what == "takeback":
            return consent.ask_take_back(table, askers)
        if body.what == "standin":
            return consent.ask_stand_in(table, askers, body.seat, present)
        return consent.ask_reissue(table, askers, body.seat, present, fresh, body.final)

    after = await room.change(decide)
    return {"granted": after.request is None, "token": fresh if body.what == "reissue" else None}


@router.post("/answers", response_model=described.Table)
async def answer(
    request: Request, room: TableRoom, token: PlayerToken, body: Answer
) -> JSONResponse:
    """Agrees to the open request, or refuses or withdraws it."""
    present = _present(request, room)
    after = await room.change(
        lambda t: consent.answer(t, t.player(token), body.number, body.agree, present)
    )
    return seen(after, token)


@router.post("/reclaim", response_model=described.Table)
async def reclaim(room: TableRoom, token: PlayerToken) -> JSONResponse:
    """With the first token of a seat that was issued anew: stops the new one."""
    return seen(await room.change(lambda table: consent.reclaim(table, token)), token)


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
