"""The page's own calls that reach a player elsewhere: Web Push, and invitations to rivals."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field as Limit

from jungletable.club.notifications import is_allowed
from jungletable.club.schemas import Invitations
from jungletable.server.api.dependencies import (
    CallingPlayer,
    RequestedTable,
    language_of,
    services_of,
)
from jungletable.server.api.schemas import Body
from jungletable.server.storage import invitations, pushes
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json
from jungletable.tables.errors import Conflict, NotAllowed

router = APIRouter(prefix="/api", include_in_schema=False)
Word = Annotated[str, Limit(pattern=r"^[A-Za-z0-9_=-]{1,100}$")]


class BrowserKeys(Body):
    p256dh: Word
    auth: Word


class Subscription(Body):
    endpoint: Annotated[str, Limit(max_length=2000)]
    keys: BrowserKeys


class Inviting(Body):
    player: Word


@router.get("/players/me/push")
async def see_push(request: Request, caller: CallingPlayer) -> Json:
    """The `key` to subscribe with, and the `endpoint` at which this device is subscribed."""
    services = services_of(request)
    own = await services.store.read(pushes.subscriptions_of, caller.player)
    endpoint = next((one["endpoint"] for one in own if one["device"] == caller.device), None)
    return {"key": await services.pushes.public_key(), "endpoint": endpoint}


@router.post("/players/me/push", status_code=204)
async def subscribe(request: Request, caller: CallingPlayer, body: Subscription) -> None:
    """Messages come in the language of this call."""
    services, keys = services_of(request), body.keys.model_dump()
    if not is_allowed(body.endpoint, services.settings.push_services):
        raise Refusal("club.unknown_push_service")
    await services.pushes.check_keys(keys)
    language = language_of(request)
    await services.store.write(pushes.subscribe, caller.device, body.endpoint, keys, language)


@router.post("/players/me/push/stop", status_code=204)
async def unsubscribe(request: Request, caller: CallingPlayer) -> None:
    await services_of(request).store.write(pushes.unsubscribe, caller.device)


@router.get("/players/me/invitations")
async def see_invitations(request: Request, caller: CallingPlayer) -> Invitations:
    return await services_of(request).store.read(invitations.overview, caller.player)


@router.post("/tables/{table_id}/invitations", status_code=204)
async def invite(
    request: Request, live: RequestedTable, caller: CallingPlayer, body: Inviting
) -> None:
    """The seat is not held for the rival: anyone with the link may still take it."""
    services, table = services_of(request), live.table
    if table.seats.of_player(caller.player) is None:
        raise NotAllowed("club.sit_first")
    if table.status != "waiting":
        raise Conflict("club.no_free_seat")
    services.rate_limits.invitations.count(caller.player)
    now = services.clock()
    await services.store.write(invitations.invite, table.id, caller.player, body.player, now)


@router.post("/tables/{table_id}/invitations/decline", status_code=204)
async def decline(request: Request, live: RequestedTable, caller: CallingPlayer) -> None:
    await services_of(request).store.write(invitations.decline, live.table.id, caller.player)
