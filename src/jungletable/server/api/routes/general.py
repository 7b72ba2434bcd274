"""Calls that concern no one table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from jungletable.club.ratings import MIN_GAMES
from jungletable.club.schemas import Leaderboard
from jungletable.games import GAMES
from jungletable.server.api import cookies
from jungletable.server.api.dependencies import address_of, language_of, services_of
from jungletable.server.api.responses import FastJSON, Lobby
from jungletable.server.api.schemas import GivenPassword
from jungletable.server.storage import ratings
from jungletable.server.storage import tables as stored_tables
from jungletable.study.articles import Name, article
from jungletable.study.teaching import game_named
from jungletable.support.errors import NotFound
from jungletable.support.fields import Json
from jungletable.support.messages import AFTER_FIRST_PAGE, LANGUAGES, texts_in
from jungletable.tables.catalogue import catalogue_of
from jungletable.tables.errors import NotAllowed
from jungletable.tables.schemas import Catalogue

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> Json:
    """503 while the database does not answer."""
    await services_of(request).store.check()
    return {"ok": True}


@router.get("/metrics", response_class=Response)
async def metrics(request: Request) -> Response:
    """For Prometheus. A club's password goes by HTTP Basic authentication, with any user name."""
    return Response(
        generate_latest(services_of(request).metrics.registry), media_type=CONTENT_TYPE_LATEST
    )


@router.post("/api/club-password")
async def club_password(request: Request, response: Response, body: GivenPassword) -> Json:
    """Gives the `pass` that a club with a password wants in the header `Club-Pass`."""
    password = services_of(request).club_password
    club_pass = await password.trade(body.password, address_of(request))
    cookies.set_pass(request, response, club_pass)
    return {"pass": club_pass}


@router.get("/api/games", response_model=Json)  # the page's own keys are not promised
async def games(request: Request) -> Catalogue:
    """The games with their player counts and options, the bots, and what the host allows."""
    return catalogue_of(services_of(request).settings.host_rules())


@router.get("/api/lobby", response_model=Lobby)
async def lobby(request: Request) -> Json:
    """The newest public tables that are not over."""
    services = services_of(request)
    if not services.settings.lobby:
        raise NotAllowed("server.no_lobby")
    return {"tables": await services.store.read(stored_tables.lobby)}


@router.get("/api/leaderboard/{game}")
async def leaderboard(request: Request, game: str) -> Leaderboard:
    """The hundred players with the best ratings."""
    services = services_of(request)
    if not services.settings.leaderboard:
        raise NotAllowed("club.no_leaderboard")
    if game not in GAMES:
        raise NotFound("server.no_route")
    return {"players": await services.store.read(ratings.leaderboard, game), "min_games": MIN_GAMES}


@router.get("/api/teaching/{game}/articles/{name}", include_in_schema=False)
def read_article(request: Request, game: str, name: Name) -> Response:
    """The app has these, and the texts below, as files."""
    return FastJSON(article(game_named(game), name, language_of(request)))


@router.get("/api/messages/{language}", include_in_schema=False)
async def messages(language: str, later: bool = False) -> JSONResponse:
    if language not in LANGUAGES:
        raise NotFound("server.no_route")
    texts = texts_in(language)
    return JSONResponse(
        {k: v for k, v in texts.items() if bool(AFTER_FIRST_PAGE.match(k)) == later}
    )
