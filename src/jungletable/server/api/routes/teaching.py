"""Calls for the page's own use: rules, sheets, lessons, puzzles, the score pad and the editor."""

from collections.abc import Sequence
from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from jungletable.core.game import AnyGame
from jungletable.core.history import History
from jungletable.games import GAMES
from jungletable.server.api.dependencies import language_of
from jungletable.server.api.responses import FastJSON
from jungletable.server.api.schemas import Attempt
from jungletable.study.analysis_board import reason_against
from jungletable.study.articles import article
from jungletable.study.lessons import Lesson, lessons_of
from jungletable.study.puzzles import Puzzle, puzzles_of
from jungletable.support.fields import Field, Json
from jungletable.tables.errors import NotFound

router = APIRouter(prefix="/api/teaching/{game}", include_in_schema=False)
Kind = Literal["lessons", "puzzles"]


@router.get("/articles/{name}")
def read_article(request: Request, game: str, name: Literal["rules", "sheet"]) -> Response:
    return FastJSON(article(_game(game), name, language_of(request)))


@router.post("/pad")
def score_pad(game: str, pad: dict[str, Any]) -> Json:
    if (scored := _game(game).score_pad(Field(pad))) is None:
        raise NotFound("server.no_route")
    return scored


@router.post("/write-move")
def write_move(game: str, fields: dict[str, Any]) -> Response:
    return FastJSON({"move": _game(game).write_fields(Field(fields))})


@router.post("/end-turn")
def end_turn(game: str, position: dict[str, Any]) -> Response:
    if (ended := _game(game).end_turn(Field(position))) is None:
        raise NotFound("server.no_route")
    return FastJSON(ended)


@router.get("/{kind}")
def list_exercises(request: Request, game: str, kind: Kind) -> Json:
    return {"cards": [one.card(language_of(request)) for one in _exercises(game, kind)]}


@router.post("/{kind}/{number}")
def attempt(request: Request, game: str, kind: Kind, number: int, body: Attempt) -> Response:
    exercise = _exercise(game, kind, number)
    start = {"start": exercise.start().position()}
    return FastJSON(exercise.attempt(body.moves, language_of(request)) | start)


@router.post("/{kind}/{number}/why")
def why_not(request: Request, game: str, kind: Kind, number: int, body: Attempt) -> Json:
    """The reason against the last of the moves."""
    state = History(_exercise(game, kind, number).start(), body.moves[:-1]).state
    return {"reason": reason_against(state, "".join(body.moves[-1:]), language_of(request))}


def _exercise(game: str, kind: Kind, number: int) -> Lesson | Puzzle:
    exercises = _exercises(game, kind)
    if not 1 <= number <= len(exercises):
        raise NotFound("server.no_route")
    return exercises[number - 1]


def _game(name: str) -> AnyGame:
    if name not in GAMES:
        raise NotFound("server.no_route")
    return GAMES[name]


def _exercises(game: str, kind: Kind) -> Sequence[Lesson | Puzzle]:
    return lessons_of(_game(game)) if kind == "lessons" else puzzles_of(_game(game))
