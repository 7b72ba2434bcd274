"""Calls for the page's own use: lessons, tactics, puzzles, the score pad and the editor."""

from typing import Annotated, Literal

from jungletable.calls.back_end import BackEnd
from jungletable.calls.router import Router
from jungletable.study import teaching
from jungletable.support.fields import Json
from jungletable.support.json_schema import Limit

calls = Router("teaching/{game}", is_public=False)
Kind = Literal["lessons", "tactics", "puzzles"]
Moves = Annotated[list[str], Limit(max_length=20)]


@calls.post("/tools/{name}")
async def use_tool(end: BackEnd, game: str, name: str, given: Json) -> object:
    return await end.in_thread(lambda: teaching.use_tool(game, name, given))


@calls.post("/daily")
async def daily_puzzle(end: BackEnd, game: str, day: Annotated[int, Limit(ge=0)]) -> object:
    return await end.in_thread(lambda: teaching.daily(game, day))


@calls.get("/{kind}")
async def list_exercises(end: BackEnd, game: str, kind: Kind) -> object:
    return await end.in_thread(lambda: teaching.cards(game, kind, end.language))


@calls.post("/{kind}/{number}")
async def attempt(end: BackEnd, game: str, kind: Kind, number: int, moves: Moves) -> object:
    return await end.in_thread(lambda: teaching.attempt(game, kind, number, moves, end.language))


@calls.post("/{kind}/{number}/why")
async def why_not(end: BackEnd, game: str, kind: Kind, number: int, moves: Moves) -> object:
    return await end.in_thread(lambda: teaching.why_not(game, kind, number, moves, end.language))
