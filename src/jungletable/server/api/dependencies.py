"""What routes get from a request: its language, IP address, token, player and table."""

import asyncio
import re
from collections.abc import Awaitable
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import ClientDisconnect, HTTPConnection

from jungletable.club.players import KEY_PREFIX
from jungletable.server.api import cookies
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.runtime.services import Services
from jungletable.server.storage import devices
from jungletable.server.storage.devices import Caller
from jungletable.support.errors import NotFound
from jungletable.support.messages import LANGUAGES
from jungletable.tables.errors import NotSeated
from jungletable.tables.tokens import Issuer

T = TypeVar("T")
_LANGUAGE = re.compile(r"([a-z]+|\*)(?:[-_][\w-]*)?(?:;q=([01](?:\.\d*)?))?", re.ASCII)
_MAX_LANGUAGES_LENGTH = 1000  # letters of the header that are read
_SEEN_INTERVAL = 3600  # seconds between two notes that a device was used


def language_of(request: HTTPConnection) -> str:
    """The language with the highest weight in `Accept-Language`. The first wins a tie."""
    header = ",".join(request.headers.getlist("accept-language"))[:_MAX_LANGUAGES_LENGTH]
    weights: dict[str, float] = {}
    for item in "".join(header.lower().split()).split(","):
        if match := _LANGUAGE.fullmatch(item):
            weights[match[1]] = max(weights.get(match[1], 0), float(match[2] or 1))
    for language in LANGUAGES:
        weights.setdefault(language, weights.get("*", 0))
    best = max((name for name in weights if name in LANGUAGES), key=weights.__getitem__)
    return best if weights[best] else LANGUAGES[0]


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """Cancels the work if the caller hangs up. The body must have been read, if it is needed."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.ensure_future(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.scope["state"]["services"]
    return services


def _key_in(request: HTTPConnection, token: str) -> str | None:
    """The token `cookie` stands for the key in the cookie."""
    key = cookies.key_in(request) if token == cookies.TOKEN else token
    return key if key.startswith(KEY_PREFIX) else None


async def find_caller(request: HTTPConnection, token: str) -> Caller | None:
    """The player whose key this is."""
    key = _key_in(request, token)
    return await services_of(request).store.read(devices.find_key, key) if key else None


async def checked_token(request: HTTPConnection, token: str) -> str:
    """A seat's token as it is, and a player's key as a `PlayerKey`.

    Raises for a dead key, and for a token of the request's table that signing out has stopped.
    """
    if token != cookies.TOKEN and not token.startswith(KEY_PREFIX):
        live: LiveTable | None = getattr(request.state, "live", None)
        await check_signed_in(request, live.table.issuer_of(token) if live else None)
        return token
    key = _key_in(request, token)
    if not (caller := await services_of(request).keys.find(key) if key else None):
        raise NotSeated("club.no_key")
    return caller.key(token)


async def check_signed_in(request: HTTPConnection, issuer: Issuer | None) -> None:
    if issuer and not await services_of(request).keys.is_signed_in(issuer):
        raise NotSeated("server.bad_token", why="signed_out")


def bearer_token(request: Request) -> str | None:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return token if token and scheme.lower() == "bearer" else None


class _Bearer(HTTPBearer):
    """Returns the token itself, because a second dependency would slow every move."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        token = bearer_token(request)
        return token and await checked_token(request, token)


class _PlayerBearer(_Bearer):
    """Checks the token before the body. Actions check it again, as the seat may be freed."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        token, live = await super().__call__(request), request.state.live
        live.table.seated(token)
        return token


class _CallerBearer(HTTPBearer):
    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        if not (caller := await find_caller(request, bearer_token(request) or "")):
            raise NotSeated("club.no_key")
        services = services_of(request)
        if (now := services.clock()) > caller.seen_at + _SEEN_INTERVAL:
            await services.store.write(devices.note_seen, caller.device, now)
        return caller


async def requested_table(request: HTTPConnection, table_id: str) -> LiveTable:
    live = request.state.live = await services_of(request).tables.get(table_id)
    if live.table.is_closed:
        raise NotFound("server.closed")
    return live


RequestedTable = Annotated[LiveTable, Depends(requested_table)]
# A route names these after its RequestedTable.
Token = Annotated[str | None, Depends(_Bearer(scheme_name="token"))]
PlayerToken = Annotated[str | None, Depends(_PlayerBearer(scheme_name="token"))]
CallingPlayer = Annotated[Caller, Depends(_CallerBearer(scheme_name="token"))]
