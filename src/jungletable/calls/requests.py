"""Calls between the people at a table: requests and stand-ins."""

from typing import Annotated

from jungletable.calls.back_end import BackEnd
from jungletable.calls.parameters import Consents, OwnToken
from jungletable.calls.router import Router
from jungletable.support.fields import Json
from jungletable.support.json_schema import Description
from jungletable.tables import consent, schemas, seating
from jungletable.tables.entries import Entry, RequestKind
from jungletable.tables.table import Table
from jungletable.tables.tokens import new_token

calls = Router("tables/{table_id}")


@calls.post("/standin", needs_seat=True)
async def stand_in(end: BackEnd, wanted: bool) -> schemas.Table:
    """Hands the caller's seat to a bot, or takes it back."""
    return await end.changed(lambda t: seating.stand_in(t, t.player(end.token), wanted))


@calls.post("/requests", needs_seat=True)
async def ask(
    end: BackEnd,
    what: RequestKind,
    seat: Annotated[int, Description("Whose seat, except for a take-back")] = -1,
    version: int | None = None,
    consents: Consents = None,
    token: OwnToken = None,
    final: Annotated[
        bool, Description("Stops the seat's old tokens, if a third person agrees")
    ] = False,
) -> Json:
    """Asks the others. For a reissue, `token` works once all have agreed."""
    fresh, present = token or new_token(), end.present()
    others = await end.checked(consents or [])

    def decide(table: Table) -> Entry:
        askers = [table.player(one) for one in (end.token, *others)]
        consent.check_may_ask(table, version)
        if what == "takeback":
            return consent.ask_take_back(table, askers)
        if what == "standin":
            return consent.ask_stand_in(table, askers, seat, present, end.clock())
        return consent.ask_reissue(table, askers, seat, present, fresh, final)

    after = await end.change(decide)
    return {"granted": after.requests.open is None, "token": fresh if what == "reissue" else None}


@calls.post("/answers", needs_seat=True)
async def answer(end: BackEnd, number: int, agree: bool) -> schemas.Table:
    """Agrees to the open request, or refuses or withdraws it."""
    present = end.present()
    return await end.changed(
        lambda table: consent.answer(table, table.player(end.token), number, agree, present)
    )


@calls.post("/reclaim", needs_seat=True)
async def reclaim(end: BackEnd) -> schemas.Table:
    """For the owner of a seat that was reissued: stops the new token."""
    return await end.changed(lambda table: seating.reclaim(table, end.token))
