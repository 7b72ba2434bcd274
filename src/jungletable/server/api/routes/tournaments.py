"""Calls that run a tournament."""

import asyncio
import gzip
from functools import lru_cache, partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from jungletable.calls.parameters import one_line, time_control
from jungletable.club.tournaments import actions, exports, schemas, views
from jungletable.club.tournaments.entries import Opened, Settings
from jungletable.club.tournaments.tournament import Tournament
from jungletable.games import find_game, start_game
from jungletable.server.api.dependencies import (
    CallingPlayer,
    Token,
    address_of,
    check_signed_in,
    find_caller,
    language_of,
    services_of,
)
from jungletable.server.api.page_links import page_address, qr_data_url, qr_svg
from jungletable.server.api.responses import FastJSON, encode_json
from jungletable.server.api.schemas import (
    Named,
    NewEntrant,
    NewResult,
    NewRound,
    NewToken,
    NewTournament,
)
from jungletable.server.runtime.tournament_patches import patch_between
from jungletable.server.storage import tournaments as stored
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.tables import seating
from jungletable.tables.checks import seat_at
from jungletable.tables.errors import NotAllowed, NotSeated
from jungletable.tables.new_table import bot_seat
from jungletable.tables.schemas import Seated
from jungletable.tables.tokens import device_of, hash_token, new_token, player_of

router = APIRouter(prefix="/api")
_ONE = "/tournaments/{tournament_id}"
_LISTED = 10


async def _requested(request: Request, tournament_id: str) -> Tournament:
    return await services_of(request).tournaments.get(tournament_id)


Requested = Annotated[Tournament, Depends(_requested)]


async def _held(request: Request, tournament: Requested, token: Token) -> str | None:
    await check_signed_in(request, tournament.issuer_of(token))
    return token


Holder = Annotated[str | None, Depends(_held)]  # a token that signing out has not stopped
Language = Literal["en", "ja"] | None  # for a link, which cannot set a header


def _shown(request: Request, tournament: Tournament, token: str | None) -> schemas.TournamentNow:
    services_of(request).tournament_patches.note_shown(tournament)
    now = services_of(request).clock()
    return {**views.whole(tournament), "is_organiser": tournament.is_organiser(token), "now": now}


def _name(request: Request, typed: str) -> str:
    return one_line(typed, "name", services_of(request).settings.limits.name_letters)


@router.post("/tournaments", status_code=201, response_model=schemas.OpenedTournament)
async def open_tournament(request: Request, key: Token, body: NewTournament) -> Response:
    """Opens a tournament. If the caller is a player, their key works as its token too."""
    services, token = services_of(request), new_token()
    services.load.check_room()
    services.rate_limits.tables.count(address_of(request))
    counts = find_game(Field(body.game, "game")).player_counts
    size = Field(body.table_size, "table_size").integer(counts[0], counts[-1])
    start = start_game(body.game, size, body.options or {})
    settings: Settings = {
        "name": _name(request, body.name),
        "game": start.game,
        "options": start.options,
        "table_size": size,
        "round_count": body.rounds,
        "real_tables": body.real_tables,
        "minutes": body.minutes,
        "seconds": body.seconds,
        "clock": time_control(body.clock),
    }
    opened = await services.tournaments.open(
        Opened(
            settings=settings,
            organiser_hash=hash_token(token),
            organiser=player_of(key),
            device=device_of(key),
        )
    )
    return FastJSON({**_shown(request, opened, token), "organiser_token": token}, 201)


@router.get(_ONE, response_model=schemas.TournamentNow, responses={204: {"description": "Same"}})
async def see_tournament(
    request: Request,
    tournament_id: str,
    token: Token,
    version: int = -1,
    stamp: str = "",
    patch: Annotated[bool, Query(include_in_schema=False)] = False,
) -> Response:
    """The tournament, or nothing if it still has the given `version` and `stamp`."""
    services = services_of(request)
    tournament = await services.tournaments.get(tournament_id, is_poll=patch and bool(stamp))
    token = await _held(request, tournament, token)
    if version == tournament.number and stamp in ("", tournament.stamp):
        return Response(status_code=204)
    old = services.tournament_patches.shown(tournament_id, stamp) if patch else None
    if not old or "gzip" not in request.headers.get("accept-encoding", ""):
        return FastJSON(_shown(request, tournament, token))
    services.tournament_patches.note_shown(tournament)
    now = round(services.clock(), 1)  # so that the phones of one moment share an answer
    body = _gzipped_patch(old, tournament, tournament.is_organiser(token), now)
    return Response(body, media_type="application/json", headers={"Content-Encoding": "gzip"})


@lru_cache(maxsize=8)
def _gzipped_patch(old: Tournament, new: Tournament, is_organiser: bool, now: float) -> bytes:
    answer = {"patch": patch_between(old, new), "is_organiser": is_organiser, "now": now}
    return gzip.compress(encode_json(answer), compresslevel=6)


@router.post(f"{_ONE}/entrants", response_model=schemas.TournamentNow)
async def enter(
    request: Request, tournament: Requested, token: Holder, body: NewEntrant | None = None
) -> Response:
    """Enters the caller, by their key or link. With a body, the organiser adds someone."""
    if body and (given := body.model_dump(exclude_none=True)):
        tournament.check_organiser(token)
        if len(given.keys() - {"key"}) != 1:
            raise Refusal("club.one_entrant")
        if body.name is not None:
            action = partial(
                actions.add, kind="guest", name=_name(request, body.name), key=body.key
            )
        elif body.id is not None:
            action = partial(actions.bring_back, entrant_id=body.id)
        else:
            level = str(bot_seat(body.level).level)
            action = partial(actions.add, kind="bot", name=level, key=body.key)
    elif caller := await find_caller(request, token or ""):
        action = partial(actions.enter, entrant=caller.player, kind="player", name=caller.name)
    elif own := tournament.entrant_of(token):
        action = partial(actions.enter, entrant=own.id, kind=own.kind, name=own.name)
    else:
        raise NotSeated("club.no_key")
    after = await services_of(request).tournaments.change(tournament, action)
    return FastJSON(_shown(request, after, token))


@router.post(_ONE + "/entrants/{entrant}/leave", response_model=schemas.TournamentNow)
async def leave(request: Request, tournament: Requested, token: Holder, entrant: str) -> Response:
    """For that entrant or the organiser. A game on screen is resigned; the points stay."""
    by = actions.actor(tournament, token, entrant)
    after = await services_of(request).tournaments.leave(tournament, entrant, by)
    return FastJSON(_shown(request, after, token))


@router.post(_ONE + "/entrants/{entrant}/name", response_model=schemas.TournamentNow)
async def rename_entrant(
    request: Request, tournament: Requested, token: Holder, entrant: str, body: Named
) -> Response:
    """For that entrant or the organiser. Tables keep the names with which they were opened."""
    by, name = actions.actor(tournament, token, entrant), _name(request, body.name)
    after = await services_of(request).tournaments.change(
        tournament, lambda newest: actions.rename(newest, entrant, name, by)
    )
    return FastJSON(_shown(request, after, token))


@router.post(_ONE + "/entrants/{entrant}/link")
async def make_entrants_link(
    request: Request, tournament: Requested, token: Holder, entrant: str
) -> schemas.EntrantsLink:
    """Gives the organiser a token for an entrant, good for this tournament and its tables."""
    tournament.check_organiser(token)
    fresh = new_token()
    await services_of(request).tournaments.change(
        tournament, lambda newest: actions.make_link(newest, entrant, fresh)
    )
    link = f"{page_address(request)}#/tournament/{tournament.id}/entrant/{fresh}"
    return {"token": fresh, "qr": qr_data_url(link)}


@router.post(f"{_ONE}/token")
async def take_entrants_link(
    request: Request, tournament: Requested, token: Holder, body: NewToken
) -> schemas.TakenLink:
    """Exchanges the token of an entrant's link, once, for one that the organiser does not know."""
    fresh = body.token or new_token()
    after = await services_of(request).tournaments.change(
        tournament, lambda newest: actions.take_link(newest, token, fresh)
    )
    if not (entrant := after.entrant_of(fresh)):  # a newer link came just after it
        raise NotSeated("club.link_stopped")
    return {"token": fresh, "entrant": entrant.id, "link": entrant.links}


@router.post(f"{_ONE}/organiser-token")
async def renew_organiser_token(
    request: Request, tournament: Requested, token: Holder
) -> schemas.Token:
    """With the organiser's key: gives a new organiser's token, and stops the one before it."""
    fresh = new_token()
    await services_of(request).tournaments.change(
        tournament, lambda newest: actions.renew_organiser(newest, token, fresh)
    )
    return {"token": fresh}


@router.post(f"{_ONE}/rounds", response_model=schemas.TournamentNow)
async def pair(request: Request, tournament: Requested, token: Holder, body: NewRound) -> Response:
    """Pairs a round and opens its tables."""
    tournament.check_organiser(token)
    is_real = tournament.settings["real_tables"] if body.real_tables is None else body.real_tables
    after = await services_of(request).tournaments.pair(tournament.id, body.number, is_real)
    return FastJSON(_shown(request, after, token))


@router.post(_ONE + "/tables/{table_id}/result", response_model=schemas.TournamentNow)
async def report(
    request: Request, tournament: Requested, token: Holder, table_id: str, body: NewResult
) -> Response:
    """The organiser gives or corrects any result. At a real table, a player may give the first."""
    services = services_of(request)
    tournament.find_table(table_id)
    result = table_id, body.places, body.scores, services.clock()
    resigned = await services.tournaments.resigned_at(table_id)
    give = partial(actions.report, version=body.version, resigned=resigned)
    after = await services.tournaments.change(
        tournament, lambda newest: give(newest, token, *result)
    )
    return FastJSON(_shown(request, after, token))


@router.post(_ONE + "/tables/{table_id}/seats/{number}")
async def hand_over_seat(
    request: Request, tournament: Requested, token: Holder, table_id: str, number: int
) -> Seated:
    """Gives the organiser a new token for the seat of someone who has no phone."""
    tournament.check_organiser(token)
    tournament.find_table(table_id)
    live, fresh = await services_of(request).tables.get(table_id), new_token()
    if (seat := seat_at(live.table, number)).kind == "bot" or seat.player:
        raise NotAllowed("server.players_seat")
    await live.change(lambda table: seating.lend(table, number, hash_token(fresh)))
    return {"token": fresh, "seat": number}


@router.post(f"{_ONE}/end", response_model=schemas.TournamentNow)
async def end(request: Request, tournament: Requested, token: Holder) -> Response:
    """Ends it early. Games that are running are closed, and do not count."""
    tournament.check_organiser(token)
    after = await services_of(request).tournaments.change(tournament, actions.end)
    return FastJSON(_shown(request, after, token))


def _file(content: bytes, kind: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=kind, headers=headers)


@router.get(f"{_ONE}/standings.csv", response_class=Response)
async def download_standings(
    request: Request, tournament: Requested, language: Language = None
) -> Response:
    """The standings, with each round's points."""
    return _file(
        exports.as_csv(tournament, language or language_of(request)), "text/csv", "standings.csv"
    )


@router.get(f"{_ONE}/records.zip", response_class=Response)
async def download_records(
    request: Request, tournament: Requested, language: Language = None
) -> Response:
    """The records of the games that were finished on screen."""
    records = await services_of(request).tournaments.records(
        tournament, language or language_of(request)
    )
    return _file(await asyncio.to_thread(exports.as_zip, records), "application/zip", "records.zip")


@router.get(f"{_ONE}/qr.svg", response_class=Response)
async def qr_code(request: Request, tournament: Requested) -> Response:
    """A QR code of the link by which people enter."""
    link = f"{page_address(request)}#/tournament/{tournament.id}"
    return Response(qr_svg(link), media_type="image/svg+xml")


@router.get("/players/me/tournaments")
async def own_tournaments(request: Request, caller: CallingPlayer) -> schemas.Tournaments:
    """The last ten that the caller has entered or organised."""
    services = services_of(request)
    ids = await services.store.read(stored.ids_of, caller.player, _LISTED)
    return {"tournaments": [views.card(await services.tournaments.load(one)) for one in ids]}
