"""What routes get from a request: its language, IP address, token and table."""

import asyncio
import re
from collections.abc import Awaitable
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import ClientDisconnect, HTTPConnection

from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.runtime.services import Services
from jungletable.support.errors import NotFound
from jungletable.support.messages import LANGUAGES

T = TypeVar("T")
_LANGUAGE = re.compile(r"([a-z]+|\*)(?:[-_][\w-]*)?(?:;q=([01](?:\.\d*)?))?", re.ASCII)
_MAX_LANGUAGES_LENGTH = 1000  # letters of the header that are read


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
    services: Services = request.state.services
    return services


class _Bearer(HTTPBearer):
    """Returns the token itself, because a second dependency would slow every move."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        return token if token and scheme.lower() == "bearer" else None


class _PlayerBearer(_Bearer):
    """Checks the token before the body. Actions check it again, as the seat may be freed."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        token, live = await super().__call__(request), request.state.live
        live.table.player(token)
        return token


async def _requested_table(request: HTTPConnection, table_id: str) -> LiveTable:
    live = request.state.live = await services_of(request).tables.get(table_id)
    if live.table.is_closed:
        raise NotFound("server.closed")
    return live


RequestedTable = Annotated[LiveTable, Depends(_requested_table)]
Token = Annotated[str | None, Depends(_Bearer(scheme_name="token"))]
# A route names it after its RequestedTable.
PlayerToken = Annotated[str | None, Depends(_PlayerBearer(scheme_name="token"))]
