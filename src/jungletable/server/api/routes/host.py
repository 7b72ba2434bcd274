"""The calls of the host's page."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from jungletable.club.host_schemas import HostPlayers, HostTable, HostTables
from jungletable.server.api.dependencies import address_of, bearer_token, services_of
from jungletable.server.api.schemas import GivenPassword, Named, one_line
from jungletable.server.runtime import moderation
from jungletable.server.storage import search
from jungletable.support.fields import Json
from jungletable.tables import moderation as actions
from jungletable.tables.errors import NotAllowed, NotSeated

_MAX_NAME = 4000
Sought = Annotated[str, Query(max_length=_MAX_NAME, pattern=r"^[^\x00]*$")]
Page = Annotated[int, Query(ge=0, le=10**7)]


async def _check_enabled(request: Request) -> None:
    if not services_of(request).settings.host_password:
        raise NotAllowed("server.no_host_page")


async def _check_host(request: Request) -> None:
    await _check_enabled(request)
    if not await services_of(request).host_password.accepts(bearer_token(request) or ""):
        raise NotSeated("server.not_host")


sign_in = APIRouter(include_in_schema=False, dependencies=[Depends(_check_enabled)])
router = APIRouter(prefix="/api/host", include_in_schema=False, dependencies=[Depends(_check_host)])


@sign_in.post("/api/host-password")
async def host_password(request: Request, body: GivenPassword) -> Json:
    password = services_of(request).host_password
    return {"pass": await password.trade(body.password, address_of(request))}


@router.get("/tables")
async def tables(request: Request, q: Sought = "", page: Page = 0) -> HostTables:
    return await moderation.find_tables(services_of(request), q.strip(), page)


@router.get("/players")
async def players(request: Request, q: Sought = "", page: Page = 0) -> HostPlayers:
    return await services_of(request).store.read(search.find_players, q.strip(), page)


@router.get("/tables/{table_id}")
async def table(request: Request, table_id: str) -> HostTable:
    return moderation.with_chat((await services_of(request).tables.get(table_id)).table)


@router.post("/tables/{table_id}/close", status_code=204)
async def close(request: Request, table_id: str) -> None:
    await (await services_of(request).tables.get(table_id)).change(actions.close)


@router.post("/tables/{table_id}/chat/{line}/remove", status_code=204)
async def remove_line(request: Request, table_id: str, line: int) -> None:
    live = await services_of(request).tables.get(table_id)
    await live.change(lambda newest: actions.remove_line(newest, line))


@router.post("/names/remove", status_code=204)
async def remove_name(request: Request, body: Named) -> None:
    await moderation.remove_name(services_of(request), one_line(body.name, "name", _MAX_NAME))
