"""Draws a Cacao position as styled text. Each square is 6 characters by 3 lines."""

from collections.abc import Sequence

from jungletable.core.drawing import SEAT_STYLES, Picture, seat_letter
from jungletable.games.cacao.render.words import seat_lines, supply_lines
from jungletable.games.cacao.rules import tiles
from jungletable.support.fields import Json
from jungletable.support.messages import say

_LOOKS = {  # by kind: the label, with the tile's yield in the braces, and the colour
    "plantation": ("CAC {}", "green"),
    "market": ("MKT {}", "dark_orange"),
    "mine": ("GLD {}", "yellow"),
    "water": ("WATER", "cyan"),
    "sun": (" SUN ", "bright_yellow"),
    "temple": ("TEMPL", "white"),
    "watering": ("IRRIG", "bright_cyan"),
    "kitchen": ("KITCH", "orange4"),
    "chocmarket": ("CHOCO", "orange3"),
    "tree": ("TREE ", "bright_green"),
    "gemmine": ("GEM", "bright_magenta"),
}
_MODULE_TILES = ("watering", "kitchen", "chocmarket", "tree")  # whose labels the legend explains
_EMPEROR = "@"


def draw(position: Json, details: Json, names: Sequence[str], language: str) -> Picture:
    lines = [*_table(position), *([(line, "dim")] for line in _legend(position, language)), []]
    lines += [[(line, "")] for line in supply_lines(position, language)]
    for seat, name in enumerate(names):
        stock, *more = seat_lines(position, details, seat, language)
        lines.append([(f"{seat_letter(seat)} {name}", SEAT_STYLES[seat]), (f"  {stock}", "")])
        lines += [[(f"    {line}", "")] for line in more]
    return lines


def _legend(position: Json, language: str) -> list[str]:
    signs = [
        f"{_LOOKS[tile][0].strip()} = {say(language, f'cacao.tile.{tile}')}"
        for tile in _MODULE_TILES
        if tile in position["jungle"].values()
    ]
    if "cart" in position:
        signs.append(say(language, "cacao.text.gem_letters"))
    if "emperor" in position:
        signs.append(say(language, "cacao.text.emperor_sign", sign=_EMPEROR))
    return [say(language, "cacao.text.legend"), *([", ".join(signs)] if signs else [])]


def frame(position: Json) -> tuple[range, range]:
    """Returns the columns and rows that hold the tiles, with a margin of one square."""
    laid = [*position["jungle"], *position["workers"]] or ["0,0"]
    xs, ys = zip(*(map(int, name.split(",")) for name in laid), strict=True)
    return range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)


def _table(position: Json) -> Picture:
    columns, rows_shown = frame(position)
    lines: Picture = [[("    " + "".join(f"{x:^5} " for x in columns), "dim")]]
    for y in rows_shown:
        cells = [_cell(position, x, y) for x in columns]
        for row in range(3):
            line = [(f"{y:>3} " if row == 1 else "    ", "dim")]
            for rows, style in cells:
                line += [(rows[row], style), (" ", "")]
            lines.append(line)
    return lines


def _cell(position: Json, x: int, y: int) -> tuple[tuple[str, str, str], str]:
    (top, middle, bottom), style = _tile(position, x, y)
    has_emperor = position.get("emperor") == f"{x},{y}"
    return (_EMPEROR + top[1:] if has_emperor else top, middle, bottom), style


def _tile(position: Json, x: int, y: int) -> tuple[tuple[str, str, str], str]:
    name = f"{x},{y}"
    if name in position["jungle"]:
        plain_name, _, gems = position["jungle"][name].partition("-")
        jungle = tiles.JUNGLE[tiles.JUNGLE_TILES[plain_name]]
        label, colour = _LOOKS[jungle.kind]
        if jungle.kind == "gemmine":
            return (f"┌{label}┐", f" {gems[:3]:^3} ", f"└{gems[3:]:─^3}┘"), colour
        return ("┌───┐", label.format(jungle.yields), "└───┘"), colour
    if name in position["workers"]:
        tile = position["workers"][name]
        north, east, south, west = tile["edges"].replace("0", " ")
        middle = f"{west} {seat_letter(tile['seat'])}{'*' if tile['overbuilt'] else ' '}{east}"
        return (f"  {north}  ", middle, f"  {south}  "), f"{SEAT_STYLES[tile['seat']]} reverse"
    return ("     ", "  ·  " if (x + y) % 2 else "     ", "     "), "dim"
