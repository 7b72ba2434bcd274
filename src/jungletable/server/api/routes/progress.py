"""The page's own calls that add a device's games and learning to its player's."""

from typing import Annotated, cast

from fastapi import APIRouter, Request, Response
from pydantic import Field as Limit

from jungletable.club import sent_games
from jungletable.club.learning import read_learning
from jungletable.records.positions import read_json
from jungletable.server.api.dependencies import CallingPlayer, address_of, services_of
from jungletable.server.api.responses import FastJSON
from jungletable.server.api.schemas import Body
from jungletable.server.storage import learning
from jungletable.server.storage import tables as stored_tables
from jungletable.support.fields import Field

router = APIRouter(prefix="/api", include_in_schema=False)


class AddedLearning(Body):
    # It outgrows the limit on a body's values, so it comes as text, and is read like a record.
    learning: Annotated[str, Limit(max_length=1_000_000)]


class AddedGame(Body):
    record: Annotated[str, Limit(max_length=sent_games.MAX_LETTERS)]
    given: Annotated[int, Limit(ge=0)]
    resigned: bool
    deal: Annotated[str, Limit(max_length=200)] | None = None
    helped: bool = True  # an app that does not say may have given hints
    ended_at: Annotated[float, Limit(ge=0, allow_inf_nan=False)]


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
