"""A position in a file: by itself, or in a record's header."""

import json
import re
from itertools import accumulate

from jungletable.games import find_game
from jungletable.records.record import Record
from jungletable.support.errors import Refusal, locate
from jungletable.support.fields import Field, Json
from jungletable.support.text import INVISIBLE, quoted

MAX_POSITION = 200_000  # letters; a full one takes under 20,000 however it is indented
STARTS_POSITION = re.compile(r'[{｛](?:[\s>]{0,1000}+(?:["＂“”„]|//|#))')
_MARGINS = re.compile(r"^[> \t]*+(?:(?:```|~~~|//|#).*)?", re.MULTILINE)
_TEXTS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')
_NESTING, _MAX_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}, 50
# What word processors and Japanese keyboards make of JSON's signs.
_SIGNS = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\xa0\u202f\u3000", " ")
    | dict.fromkeys("−–", "-")
    | dict.fromkeys(INVISIBLE, "")
)


def position_file(text: str) -> Record:
    """A file that is only a position is a record with no moves."""
    if len(text) > MAX_POSITION:
        raise Refusal("record.long_position", most=MAX_POSITION)
    return position_record(read_json(_MARGINS.sub("", text)))


def position_record(given: object) -> Record:
    position = Field(given)
    if "position" in position and "turn" not in position:  # as `replay --json` prints it
        position = Field(position["position"].value)
    game = find_game(position["game"])
    kernel = game.setup_of(position)
    game.read_position(kernel, position, [])
    return Record(game.name, kernel.players, options=game.options(kernel), position=position.value)


def read_json(text: str) -> object:
    try:
        try:
            return _loads(text)
        except json.JSONDecodeError:
            return _loads(text.translate(_SIGNS))
    except json.JSONDecodeError as error:
        raise locate(Refusal("record.not_json"), line=error.lineno) from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal("record.not_json") from None


def _loads(text: str) -> object:
    """In a browser, deep brackets would end Python before it could raise a `RecursionError`."""
    steps = (_NESTING.get(token[0], 0) for token in _TEXTS_AND_BRACKETS.finditer(text))
    if any(depth > _MAX_DEPTH for depth in accumulate(steps)):
        raise Refusal("record.too_deep", most=_MAX_DEPTH)
    return json.loads(text, object_pairs_hook=_object)


def _object(pairs: list[tuple[str, object]]) -> Json:
    """JSON itself lets the last of two values win."""
    found: Json = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise Refusal("field.twice", got=quoted(key))
    return found
