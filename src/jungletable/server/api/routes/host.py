"""The calls of the host's page."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request

from jungletable.club.host_schemas import (
    HostPlayers,
    HostResults,
    HostTable,
    HostTables,
    HostTournaments,
    WayBack,
)
from jungletable.server.api.dependencies import address_of, bearer_token, services_of
from jungletable.server.api.page_links import page_address, qr_data_url
from jungletable.server.api.schemas import GivenPassword
from jungletable.server.runtime import moderation, name_removal
from jungletable.server.storage import players as stored_players
from jungletable.server.storage import search
from jungletable.support.errors import NotFound
from jungletable.support.fields import Json
from jungletable.tables import moderation as actions
from jungletable.tables.errors import NotAllowed, NotSeated

_MAX_NAME = 4000
Sought = Annotated[str, Query(max_length=_MAX_NAME, pattern=r"^[^\x00]*$")]
Page = Annotated[int, Query(ge=0, le=10**7)]
Id = Annotated[str, Path(pattern=r"^[\w-]{1,32}$")]
_SIGN_IN_SECONDS = 86_400  # since the link may go by mail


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


@router.get("/tournaments")
async def tournaments(request: Request, q: Sought = "", page: Page = 0) -> HostTournaments:
    return await moderation.find_tournaments(services_of(request), q.strip(), page)


@router.get("/results")
async def results(request: Request, q: Sought = "", page: Page = 0) -> HostResults:
    return await services_of(request).store.read(search.find_results, q.strip(), page)


@router.post("/tables/{table_id}/name/remove", status_code=204)
async def remove_tables_name(request: Request, table_id: Id) -> None:
    await name_removal.at_table(services_of(request), table_id, None)


@router.post("/tables/{table_id}/seats/{seat}/name/remove", status_code=204)
async def remove_seats_name(request: Request, table_id: Id, seat: int) -> None:
    await name_removal.at_table(services_of(request), table_id, seat)


@router.post("/tournaments/{tournament_id}/name/remove", status_code=204)
async def remove_tournaments_name(request: Request, tournament_id: Id) -> None:
    await name_removal.in_tournament(services_of(request), tournament_id, None)


@router.post("/tournaments/{tournament_id}/entrants/{entrant}/name/remove", status_code=204)
async def remove_entrants_name(request: Request, tournament_id: Id, entrant: Id) -> None:
    await name_removal.in_tournament(services_of(request), tournament_id, entrant)


@router.post("/players/{player}/name/remove", status_code=204)
async def remove_players_name(request: Request, player: Id) -> None:
    await _check_living(request, player)
    await name_removal.of_player(services_of(request), player)


@router.post("/players/{player}/link")
async def new_sign_in_link(request: Request, player: Id) -> WayBack:
    """It signs in once, within a day. The player's last device code stops."""
    await _check_living(request, player)
    until = services_of(request).clock() + _SIGN_IN_SECONDS
    code = await services_of(request).store.write(stored_players.new_code, player, until)
    return _way_back(request, f"sign-in/{code}")


@router.post("/tournaments/{tournament_id}/link")
async def new_organiser_link(request: Request, tournament_id: Id) -> WayBack:
    """The link before it stops."""
    token = await services_of(request).tournaments.new_organiser_token(tournament_id)
    return _way_back(request, f"tournament/{tournament_id}/organiser/{token}")


async def _check_living(request: Request, player: str) -> None:
    if not await services_of(request).store.read(stored_players.living, [player]):
        raise NotFound("server.no_player")


def _way_back(request: Request, address: str) -> WayBack:
    link = f"{page_address(request)}#/{address}"
    return {"link": link, "qr": qr_data_url(link)}
