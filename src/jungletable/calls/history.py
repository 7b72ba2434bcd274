"""The page's own calls about finished games and progress. A guest may make them too."""

from typing import Annotated

from jungletable.calls.back_end import BackEnd
from jungletable.calls.router import Router
from jungletable.club.history import progress
from jungletable.club.history.accuracy import finished_game
from jungletable.club.history.games import game_list
from jungletable.club.history.milestones import milestones
from jungletable.club.history.schemas import FinishedGame, GameList, Progress, Standing
from jungletable.support.fields import Json
from jungletable.support.json_schema import Limit

calls = Router(is_public=False)
# The games that the browser keeps itself: counted in, and not stored. They outgrow the limit on a
# body's values, so they come as JSON text.
Held = Annotated[str, Limit(max_length=1_000_000)]


@calls.post("history/games")
async def list_games(
    end: BackEnd,
    held: Held = "[]",
    game: str | None = None,
    rival: str | None = None,
    result: Standing | None = None,
    skip: Annotated[int, Limit(ge=0, le=10**9)] = 0,
) -> GameList:
    games = await end.finished_games(held)
    return await end.in_thread(
        lambda: game_list(games, game=game, rival=rival, result=result, skip=skip)
    )


@calls.post("history/progress")
async def see_progress(end: BackEnd, game: str, held: Held = "[]") -> Progress:
    games = await end.finished_games(held)
    return await end.in_thread(lambda: progress.progress(games, game))


@calls.post("history/milestones")
async def see_milestones(end: BackEnd, game: str, table: str, held: Held = "[]") -> Json:
    games = await end.finished_games(held)
    return {"milestones": await end.in_thread(lambda: milestones(games, game, table))}


@calls.get("tables/{table_id}/result")
async def see_result(end: BackEnd) -> FinishedGame:
    table, seat, review = end.table, end.table.seat_of(end.token), await end.stored_review()
    seat = None if table.opening.real else seat  # its host may not have played
    return await end.in_thread(lambda: finished_game(table, seat, review))
