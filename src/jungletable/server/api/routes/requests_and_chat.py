"""Calls between the people at a table: requests, stand-ins and chat."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from jungletable.server.api.dependencies import (
    PlayerToken,
    RequestedTable,
    checked_tokens,
    services_of,
)
from jungletable.server.api.responses import table_response
from jungletable.server.api.schemas import Answer, ChatLine, NewRequest, StandIn, one_line
from jungletable.server.runtime.live_table import LiveTable
from jungletable.support.fields import Json
from jungletable.tables import actions, consent, schemas, seating
from jungletable.tables.entries import Chatted, Entry
from jungletable.tables.errors import NotAllowed
from jungletable.tables.table import Table
from jungletable.tables.tokens import new_token

router = APIRouter(prefix="/api/tables/{table_id}")


def _present(request: Request, live: LiveTable) -> set[int]:
    return set(services_of(request).presence.of(live.table.id)["present"])


@router.post("/standin", response_model=schemas.Table)
async def stand_in(live: RequestedTable, token: PlayerToken, body: StandIn) -> JSONResponse:
    """Hands the caller's seat to a bot, or takes it back."""
    return table_response(
        await live.change(lambda t: seating.stand_in(t, t.player(token), body.wanted)), token
    )


@router.post("/requests")
async def ask(request: Request, live: RequestedTable, token: PlayerToken, body: NewRequest) -> Json:
    """Asks the others. For a reissue, `token` works once all have agreed."""
    fresh, present = body.token or new_token(), _present(request, live)
    consents = await checked_tokens(request, body.consents)

    def decide(table: Table) -> Entry:
        askers = [table.player(one) for one in (token, *consents)]
        consent.check_may_ask(table, body.version)
        if body.what == "takeback":
            return consent.ask_take_back(table, askers)
        if body.what == "standin":
            return consent.ask_stand_in(
                table, askers, body.seat, present, services_of(request).clock()
            )
        return consent.ask_reissue(table, askers, body.seat, present, fresh, body.final)

    after = await live.change(decide)
    return {
        "granted": after.requests.open is None,
        "token": fresh if body.what == "reissue" else None,
    }


@router.post("/answers", response_model=schemas.Table)
async def answer(
    request: Request, live: RequestedTable, token: PlayerToken, body: Answer
) -> JSONResponse:
    """Agrees to the open request, or refuses or withdraws it."""
    present = _present(request, live)
    after = await live.change(
        lambda t: consent.answer(t, t.player(token), body.number, body.agree, present)
    )
    return table_response(after, token)


@router.post("/reclaim", response_model=schemas.Table)
async def reclaim(live: RequestedTable, token: PlayerToken) -> JSONResponse:
    """For the owner of a seat that was reissued: stops the new token."""
    return table_response(await live.change(lambda table: seating.reclaim(table, token)), token)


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
