"""Calls that make a player, sign their devices in and out, and export or delete them."""

from fastapi import APIRouter, Request, Response

from jungletable.calls.parameters import one_line
from jungletable.club import players as codes
from jungletable.club.schemas import Code, DeviceCode, Devices, Export, Me, Player, SignedIn
from jungletable.server.api import cookies
from jungletable.server.api.dependencies import (
    CallingPlayer,
    address_of,
    find_caller,
    language_of,
    services_of,
)
from jungletable.server.api.page_links import page_address, qr_data_url
from jungletable.server.api.responses import FastJSON
from jungletable.server.api.schemas import Named, SigningIn
from jungletable.server.runtime import player_data
from jungletable.server.storage import devices, players
from jungletable.support.fields import Json

router = APIRouter(prefix="/api")


def _name(request: Request, body: Named) -> str:
    return one_line(body.name, "name", services_of(request).settings.limits.name_letters)


def _label(request: Request) -> str:
    return codes.device_label(request.headers.get("user-agent", ""))


@router.post("/players", status_code=201)
async def make_player(request: Request, response: Response, body: Named) -> SignedIn:
    """Makes a player, with the caller as their first device."""
    services, name = services_of(request), _name(request, body)
    services.rate_limits.players.count(address_of(request))
    player = await services.store.write(players.create, name, _label(request), services.clock())
    cookies.set_key(request, response, player["key"])
    return player


@router.post("/sign-in")
async def sign_in(request: Request, response: Response, body: SigningIn) -> SignedIn:
    """Adds the caller as a device of the player whose code this is."""
    services, address = services_of(request), address_of(request)
    services.rate_limits.wrong_codes.count(address)  # first, or many tries at once would all pass
    now = services.clock()
    async with services.keys.revoking():  # of a player with too many devices
        player = await services.store.write(devices.sign_in, body.code, _label(request), now)
    services.rate_limits.wrong_codes.uncount(address)
    cookies.set_key(request, response, player["key"])
    return player


@router.post("/session", include_in_schema=False)  # the page's own
async def session(request: Request, response: Response) -> Json:
    """Says whether the cookie holds a key that works, and renews the cookie."""
    caller = await find_caller(request, cookies.TOKEN)
    if caller:
        cookies.set_key(request, response, cookies.key_in(request))
    return {"player": caller and {"id": caller.player, "name": caller.name}}


@router.get("/players/me", response_model=Me)
async def see_player(request: Request, caller: CallingPlayer) -> Response:
    """The caller's name, ratings and tables."""
    return FastJSON(await services_of(request).store.read(players.overview, caller))


@router.post("/players/me/name")
async def rename(request: Request, caller: CallingPlayer, body: Named) -> Player:
    """Also in unfinished tournaments. Seats keep the name with which they were taken."""
    name = _name(request, body)
    await services_of(request).store.write(players.change, caller.player, name=name)
    await services_of(request).tournaments.rename_player(caller.player, name)
    return {"id": caller.player, "name": name}


@router.post("/players/me/recovery-code")
async def new_recovery_code(request: Request, caller: CallingPlayer) -> Code:
    """A code that signs in any number of times. The one before it stops."""
    code, store = codes.new_recovery_code(), services_of(request).store
    await store.write(players.change, caller.player, recovery_hash=codes.hash_code(code))
    return {"code": code}


@router.post("/players/me/device-code")
async def new_device_code(request: Request, caller: CallingPlayer) -> DeviceCode:
    """A code that signs in once, within ten minutes. The one before it stops."""
    services, seconds = services_of(request), codes.DEVICE_CODE_SECONDS
    code = await services.store.write(players.new_code, caller.player, services.clock() + seconds)
    link = f"{page_address(request)}#/sign-in/{code}"
    return {"code": code, "seconds": seconds, "link": link, "qr": qr_data_url(link)}


@router.get("/players/me/devices")
async def see_devices(request: Request, caller: CallingPlayer) -> Devices:
    """The devices that are signed in, the oldest first."""
    return {"devices": await services_of(request).store.read(devices.listed, caller)}


@router.post("/players/me/devices/{device}/sign-out", status_code=204)
async def sign_out(request: Request, caller: CallingPlayer, device: str) -> None:
    """Stops that device's key."""
    async with services_of(request).keys.revoking():
        await services_of(request).store.write(devices.sign_out, caller.player, device)


@router.get("/players/me/export", response_model=Export)
async def export(request: Request, caller: CallingPlayer) -> Response:
    """All that is stored about the caller, with the records of their tables."""
    return FastJSON(await player_data.export(services_of(request), caller, language_of(request)))


@router.post("/players/me/delete", status_code=204)
async def delete(request: Request, caller: CallingPlayer) -> None:
    """Resigns the caller's games and deletes the player. Their rivals keep the games."""
    await player_data.delete(services_of(request), caller.player)
