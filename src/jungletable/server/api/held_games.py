"""Reads the finished games that a browser keeps itself, which anyone may have edited."""

from typing import Annotated

import orjson
from pydantic import AfterValidator, FailFast, TypeAdapter, ValidationError

from jungletable.club.history.schemas import HeldGame
from jungletable.core.move import MAX_SEATS
from jungletable.support.errors import Refusal, locate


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


def read_held(text: str) -> list[HeldGame]:
    try:
        return _HELD.validate_json(text)
    except ValidationError as error:
        why = error.errors()[0]["msg"]
        raise locate(Refusal("server.bad_field", why=why), field="held") from None
