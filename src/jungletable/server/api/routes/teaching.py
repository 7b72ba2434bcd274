"""Calls for the page's own use: rules, sheets, lessons, puzzles, the score pad and the editor."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from jungletable.server.api.dependencies import language_of
from jungletable.server.api.responses import FastJSON
from jungletable.server.api.schemas import Attempt
from jungletable.study import teaching
from jungletable.study.articles import article
from jungletable.support.fields import Json

router = APIRouter(prefix="/api/teaching/{game}", include_in_schema=False)
Kind = Literal["lessons", "tactics", "puzzles"]
ArticleName = Literal["rules", "sheet", "strategy"]


@router.get("/articles/{name}")
def read_article(request: Request, game: str, name: ArticleName) -> Response:
    return FastJSON(article(teaching.game_named(game), name, language_of(request)))


@router.post("/{name}")
def use_tool(game: str, name: str, body: dict[str, Any]) -> Response:
    return FastJSON(teaching.use_tool(game, name, body))


@router.get("/{kind}")
def list_exercises(request: Request, game: str, kind: Kind) -> Json:
    return teaching.cards(game, kind, language_of(request))


@router.post("/{kind}/{number}")
def attempt(request: Request, game: str, kind: Kind, number: int, body: Attempt) -> Response:
    return FastJSON(teaching.attempt(game, kind, number, body.moves, language_of(request)))


@router.post("/{kind}/{number}/why")
def why_not(request: Request, game: str, kind: Kind, number: int, body: Attempt) -> Json:
    return teaching.why_not(game, kind, number, body.moves, language_of(request))
