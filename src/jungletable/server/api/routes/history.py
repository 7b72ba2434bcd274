"""The page's own calls about finished games and progress. A guest may make most of them too."""

import asyncio
from typing import Annotated, cast

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, FailFast, StrictBool, StrictInt, TypeAdapter, ValidationError
from pydantic import Field as Limit

from jungletable.club import sent_games
from jungletable.club.history import progress
from jungletable.club.history.accuracy import finished_game
from jungletable.club.history.games import game_list, joined
from jungletable.club.history.schemas import FinishedGame, HeldGame, Standing
from jungletable.club.learning import read_learning
from jungletable.core.move import MAX_SEATS
from jungletable.records.positions import read_json
from jungletable.server.api.dependencies import (
    CallingPlayer,
    RequestedTable,
    Token,
    address_of,
    services_of,
)
from jungletable.server.api.responses import FastJSON
from jungletable.server.api.schemas import Body
from jungletable.server.storage import accuracy, learning, results
from jungletable.server.storage import tables as stored_tables
from jungletable.support.errors import Refusal, locate
from jungletable.support.fields import Field
from jungletable.tables.tokens import player_of

router = APIRouter(prefix="/api", include_in_schema=False)
# These lists outgrow the limit on a body's values, so they come as text. Like a record, that is
# read in the bounded pool.
JsonText = Annotated[str, Limit(max_length=1_000_000)]


def _sound(game: HeldGame) -> HeldGame:
    count = len(game["seats"])
    if not (2 <= count <= MAX_SEATS and game["seat"] in (None, *range(count))):
        raise ValueError("the seats do not fit")
    try:
        orjson.dumps(game)
    except TypeError:
        raise ValueError("a number or a text cannot be written as JSON") from None
    return game


_HELD = TypeAdapter(Annotated[list[Annotated[HeldGame, AfterValidator(_sound)]], FailFast()])


def _read_held(text: str) -> list[HeldGame]:
    try:
        return _HELD.validate_json(text)
    except ValidationError as error:
        why = error.errors()[0]["msg"]
        raise locate(Refusal("server.bad_field", why=why), field="held") from None


class Held(Body):
    held: JsonText = "[]"  # the games that the browser keeps itself: counted in, and not stored


class AddedLearning(Body):
    learning: JsonText


class AddedGame(Body):
    record: Annotated[str, Limit(max_length=sent_games.MAX_LETTERS)]
    given: Annotated[StrictInt, Limit(ge=0)]
    resigned: StrictBool
    ended_at: Annotated[float, Limit(ge=0, allow_inf_nan=False)]


class OfGame(Held):
    game: str


class Filter(Held):
    game: str | None = None
    rival: str | None = None
    result: Standing | None = None
    skip: Annotated[StrictInt, Limit(ge=0, le=10**9)] = 0


async def _games(
    request: Request, token: str | None, body: Held, most: int | None = None
) -> list[FinishedGame]:
    player, services = token and player_of(token), services_of(request)
    held = await services.analysis.reading.submit(lambda: _read_held(body.held))
    stored = await services.store.read(results.games_of, player, most=most) if player else []
    return joined(held, [{**game} for game in stored])


@router.post("/history/games")
async def list_games(request: Request, token: Token, body: Filter) -> Response:
    games, asked = await _games(request, token, body), body.model_dump(exclude={"held"})
    return FastJSON(await asyncio.to_thread(game_list, games, **asked))


@router.post("/history/progress")
async def see_progress(request: Request, token: Token, body: OfGame) -> Response:
    games = await _games(request, token, body)
    return FastJSON(await asyncio.to_thread(progress.progress, games, body.game))


@router.post("/history/next-level")
async def next_level(request: Request, token: Token, body: Held) -> Response:
    games = await _games(request, token, body, progress.RECENT)
    return FastJSON({"next": progress.next_level(games)})


@router.get("/tables/{table_id}/result")
async def see_result(request: Request, live: RequestedTable, token: Token) -> Response:
    table, seat = live.table, live.table.seat_of(token)
    review = await services_of(request).store.read(accuracy.stored_review, table.id)
    return FastJSON(await asyncio.to_thread(finished_game, table, seat, review))


@router.post("/players/me/sent-games")
async def add_game(request: Request, caller: CallingPlayer, body: AddedGame) -> Response:
    """Takes a game against bots that was finished in the app, and gives its table's id."""
    services, sent = services_of(request), cast(sent_games.SentGame, body.model_dump())
    services.load.check_room()
    services.rate_limits.sent_games.count(caller.player)
    services.rate_limits.tables.count(address_of(request))
    now = services.clock()
    table, entries = await services.analysis.reading.submit(
        lambda: sent_games.received(sent, caller.player, caller.name, now)
    )
    await services.store.write(stored_tables.add_finished, table, entries, now)
    return FastJSON({"id": table.id})


@router.post("/players/me/learning")
async def add_learning(request: Request, caller: CallingPlayer, body: AddedLearning) -> Response:
    """Adds this device's progress in lessons and puzzles to the player's, and gives it all."""
    pool = services_of(request).analysis.reading
    added = await pool.submit(lambda: read_learning(Field(read_json(body.learning), "learning")))
    return FastJSON(await services_of(request).store.write(learning.add, caller.player, added))
