"""Draws a Papua position as styled text, in rows of 18 spaces."""

from collections.abc import Sequence

from jungletable.core.drawing import SEAT_STYLES, Picture, seat_letter
from jungletable.support.fields import Json
from jungletable.support.messages import say

_ROW = 18
_CANOE = "~"
_SPACES = {
    "s": ("[", " ", "]", ""),
    "o": ("(", " ", ")", "dim"),
    "c": ("(", "x", ")", "red"),
    "g": ("{", "*", "}", "yellow"),
    _CANOE: ("\\", "_", "/", "cyan"),
}


def seat_words(pieces: list[int], language: str) -> str:
    out = ", ".join(str(space) for space in pieces if space) or "-"
    return say(language, "papua.text.seat", pot=pieces.count(0), spaces=out)


def draw(position: Json, details: Json, names: Sequence[str], language: str) -> Picture:
    letters = details["board"] + _CANOE
    owners = {space: seat for seat, spaces in enumerate(position["pieces"]) for space in spaces}
    lines: Picture = []
    for start in range(1, len(letters) + 1, _ROW):
        spaces = range(start, min(start + _ROW, len(letters) + 1))
        row = []
        for space in spaces:
            left, empty, right, style = _SPACES[letters[space - 1]]
            seat = owners.get(space)
            middle = (empty, style)
            if seat is not None:
                middle = (seat_letter(seat), f"{SEAT_STYLES[seat]} reverse")
            row += [(left, style), middle, (right + " ", style)]
        lines += [[("".join(f"{space:^3} " for space in spaces), "dim")], row]
    lines += [[(say(language, "papua.text.legend"), "dim")], []]
    for seat, pieces in enumerate(position["pieces"]):
        stock = seat_words(pieces, language)
        lines.append(
            [(f"{seat_letter(seat)} {names[seat]}", SEAT_STYLES[seat]), (f"  {stock}", "")]
        )
    if position["die"]:
        lines.append([(say(language, "papua.text.die", die=position["die"]), "bold")])
    return lines
