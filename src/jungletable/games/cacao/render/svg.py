"""Draws a Cacao position as the boxes and labels of an SVG picture."""

from jungletable.core.game import seat_letter
from jungletable.games.cacao.render.terminal import frame, seat_words, supply_words
from jungletable.games.cacao.rules import tiles
from jungletable.support.fields import Json
from jungletable.support.svg import SEAT_COLOURS, Box, Label, Sketch

_TILE, _MARGIN = 52, 26
_LOOKS = {
    "plantation": ("cacao", "#9cc873"),
    "market": ("market", "#f0b27a"),
    "mine": ("mine", "#cfc6b4"),
    "water": ("water", "#9ad3e8"),
    "sun": ("sun", "#f7d766"),
    "temple": ("temple", "#dfd9a8"),
}
_EDGES = ((0, -17), (17, 0), (0, 17), (-17, 0))


def sketch(position: Json, details: Json) -> Sketch:
    columns, rows = frame(position)
    drawn = Sketch(_MARGIN + _TILE * len(columns), _MARGIN + _TILE * len(rows))
    for column, x in enumerate(columns):
        drawn.parts.append(Label(_MARGIN + _TILE * (column + 0.5), _MARGIN / 2, str(x), 11))
    for row, y in enumerate(rows):
        drawn.parts.append(Label(_MARGIN / 2, _MARGIN + _TILE * (row + 0.5), str(y), 11))
        for column, x in enumerate(columns):
            corner = _MARGIN + _TILE * column, _MARGIN + _TILE * row
            drawn.parts += _square(position, f"{x},{y}", *corner)
    drawn.add_line(supply_words(position, "en"))
    for seat in range(position["players"]):
        drawn.add_line(f"{seat_letter(seat)}  {seat_words(position, details, seat, 'en')}", seat)
    return drawn


def _square(position: Json, name: str, left: float, top: float) -> list[Box | Label]:
    x, y = left + _TILE / 2, top + _TILE / 2

    def tile(colour: str) -> Box:
        return Box(left + 1, top + 1, _TILE - 2, _TILE - 2, colour, 6)

    if jungle := position["jungle"].get(name):
        kind = tiles.JUNGLE[tiles.JUNGLE_TILES[jungle]].kind
        (word, colour), amount = _LOOKS[kind], jungle.removeprefix(kind)
        return [tile(colour), Label(x, y - 9 * len(amount), word, 12), Label(x, y + 9, amount, 17)]
    if not (workers := position["workers"].get(name)):
        return [tile("#ece0c4")]
    letter = seat_letter(workers["seat"]) + "*" * workers["overbuilt"]
    crews = [
        Label(x + dx, y + dy, count, 15, "#ffffff")
        for count, (dx, dy) in zip(workers["edges"], _EDGES, strict=True)
        if count != "0"
    ]
    return [tile(SEAT_COLOURS[workers["seat"]]), Label(x, y, letter, 10, "#ffffff"), *crews]
