"""Draws a Cacao position as the boxes and labels of an SVG picture."""

from jungletable.core.drawing import seat_letter
from jungletable.games.cacao.render.terminal import frame
from jungletable.games.cacao.render.words import seat_lines, supply_lines
from jungletable.games.cacao.rules import tiles
from jungletable.support.fields import Json
from jungletable.support.svg import INK, SEAT_COLOURS, Box, Label, Sketch

_TILE, _MARGIN = 52, 26
_LOOKS = {
    "plantation": ("cacao", "#9cc873"),
    "market": ("market", "#f0b27a"),
    "mine": ("mine", "#cfc6b4"),
    "water": ("water", "#9ad3e8"),
    "sun": ("sun", "#f7d766"),
    "temple": ("temple", "#dfd9a8"),
    "watering": ("watering", "#a9dcc8"),
    "kitchen": ("kitchen", "#c9a182"),
    "chocmarket": ("choco", "#dc9670"),
    "tree": ("tree", "#6fb58a"),
    "gemmine": ("gems", "#bfb2cf"),
}
_GEM_COLOURS = {"r": "#f08a80", "g": "#8fd694", "b": "#8cbcf5", "w": "#ffffff"}
_GEM = 13  # its width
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
            if position.get("emperor") == f"{x},{y}":
                drawn.parts += _emperor(*corner)
    for line in supply_lines(position, "en"):
        drawn.add_line(line)
    for seat in range(position["players"]):
        stock, *more = seat_lines(position, details, seat, "en")
        drawn.add_line(f"{seat_letter(seat)}  {stock}", seat)
        for line in more:
            drawn.add_line(f"    {line}")
    return drawn


def _square(position: Json, name: str, left: float, top: float) -> list[Box | Label]:
    x, y = left + _TILE / 2, top + _TILE / 2

    def tile(colour: str) -> Box:
        return Box(left + 1, top + 1, _TILE - 2, _TILE - 2, colour, 6)

    if jungle := position["jungle"].get(name):
        jungle, _, gems = jungle.partition("-")
        kind = tiles.JUNGLE[tiles.JUNGLE_TILES[jungle]].kind
        (word, colour), amount = _LOOKS[kind], jungle.removeprefix(kind)
        if gems:
            return [tile(colour), Label(x, y - 16, word, 12), *_gems(gems, x, y)]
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


def _gems(letters: str, x: float, y: float) -> list[Box | Label]:
    """Two rows of three. Each has its letter, so that colour is not the only difference."""
    parts: list[Box | Label] = []
    for index, letter in enumerate(letters):
        at_x, at_y = x + (index % 3 - 1) * (_GEM + 2), y + index // 3 * (_GEM + 2)
        parts.append(Box(at_x - _GEM / 2, at_y - _GEM / 2, _GEM, _GEM, _GEM_COLOURS[letter], 4))
        parts.append(Label(at_x, at_y - 1, letter, 10))
    return parts


def _emperor(left: float, top: float) -> list[Box | Label]:
    return [Box(left, top, 16, 16, INK, 8), Label(left + 8, top + 8, "E", 11, "#f7d766")]
