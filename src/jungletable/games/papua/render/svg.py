"""Draws a Papua position as the boxes and labels of an SVG picture, in rows of 13 spaces."""

from jungletable.core.drawing import seat_letter
from jungletable.games.papua.render.terminal import seat_words
from jungletable.support.fields import Json
from jungletable.support.messages import say
from jungletable.support.svg import SEAT_COLOURS, Box, Label, Sketch

_ROW, _PITCH, _SIZE = 13, 44, 40
_LOOKS = {  # colour, rounding and word
    "s": ("#d9b27c", 4, ""),
    "o": ("#fffaf0", 20, ""),
    "c": ("#e8907f", 20, "cannibal"),
    "g": ("#f7d766", 20, "god"),
    "~": ("#9ad3e8", 12, "canoe"),
}


def sketch(position: Json, details: Json) -> Sketch:
    letters = details["board"] + "~"
    owners = {space: seat for seat, spaces in enumerate(position["pieces"]) for space in spaces}
    drawn = Sketch(_ROW * _PITCH + 12, -(-len(letters) // _ROW) * (_PITCH + 14) + 10)
    for index, letter in enumerate(letters):
        left, top = 8 + index % _ROW * _PITCH, 20 + index // _ROW * (_PITCH + 14)
        x, y = left + _SIZE / 2, top + _SIZE / 2
        colour, rounding, word = _LOOKS[letter]
        drawn.parts += [Box(left, top, _SIZE, _SIZE, colour, rounding), Label(x, y, word, 9)]
        drawn.parts.append(Label(x, top - 7, str(index + 1), 10))
        if (seat := owners.get(index + 1)) is not None:
            drawn.parts.append(Box(x - 14, y - 14, 28, 28, SEAT_COLOURS[seat], 14))
            drawn.parts.append(Label(x, y, seat_letter(seat), 15, "#ffffff"))
    for seat, pieces in enumerate(position["pieces"]):
        drawn.add_line(f"{seat_letter(seat)}  {seat_words(pieces, 'en')}", seat)
    if position["die"]:
        drawn.add_line(say("en", "papua.text.die", die=position["die"]), position["turn"])
    return drawn
