"""Reads and writes Papua's moves as text."""

import re

from jungletable.core.errors import IllegalMove
from jungletable.games.papua.rules.bits import FIRST_SHIFT
from jungletable.games.papua.rules.boards import LONGEST
from jungletable.games.papua.rules.codes import PASS, POT, ROLL, span
from jungletable.support.fields import Json
from jungletable.support.text import quoted

VERBS = ("roll", "move", "pass")
_ROLL = re.compile(r"roll ?([1-6])")
_MOVE = re.compile(r"move ?([0-9]{1,9})(?: ?- ?([0-9]{1,9}))?")


def write_move(code: int) -> str:
    if code > ROLL:
        return f"roll {code - ROLL}"
    if code == PASS:
        return "pass"
    first, last = span(code)
    if first == POT:
        return "move pot"
    return f"move {first}" if first == last else f"move {first}-{last}"


def move_fields(code: int) -> Json:
    if code > ROLL:
        return {"type": "roll", "die": code - ROLL}
    if code == PASS:
        return {"type": "pass"}
    first, last = span(code)
    return {"type": "move", "first": first, "last": last}


def read_move(text: str) -> int:
    if text == "pass":
        return PASS
    if text == "move pot":
        return POT
    if roll := _ROLL.fullmatch(text):
        return ROLL + int(roll[1])
    if text.startswith("roll"):
        raise IllegalMove("papua.no_such_roll", got=quoted(text))
    if not (move := _MOVE.fullmatch(text)):
        raise IllegalMove("papua.unknown_move", got=quoted(text))
    first, last = int(move[1]), int(move[2] or move[1])
    for space in (first, last):
        if not 1 <= space <= LONGEST:
            raise IllegalMove("papua.no_such_space", space=space)
    if move[2] and first >= last:
        raise IllegalMove("papua.block_order", got=quoted(text))
    return (first << FIRST_SHIFT) | last
