"""Draws a Cacao position as styled text. Each square is 6 characters by 3 lines."""

from collections.abc import Sequence

from jungletable.core.game import SEAT_STYLES, Picture, seat_letter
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
}


def draw(position: Json, details: Json, names: Sequence[str], language: str) -> Picture:
    legend = say(language, "cacao.text.legend")
    lines = [*_table(position), [(legend, "dim")], [], [(supply_words(position, language), "")]]
    for seat, name in enumerate(names):
        stock = seat_words(position, details, seat, language)
        lines.append([(f"{seat_letter(seat)} {name}", SEAT_STYLES[seat]), (f"  {stock}", "")])
    return lines


def supply_words(position: Json, language: str) -> str:
    display = ", ".join(say(language, f"cacao.tile.{tile}") for tile in position["display"])
    return say(language, "cacao.text.supply", display=display or "-", pile=len(position["pile"]))


def seat_words(position: Json, details: Json, number: int, language: str) -> str:
    seat, parts = position["seats"][number], details["parts"][number]
    hand = " ".join(seat["hand"]) if "hand" in seat else " ".join("?" * seat["hand_size"])
    held = {"cacao": seat["cacao"], "score": sum(parts.values()), "hand": hand or "-"}
    return say(language, "cacao.text.seat", **parts, **held)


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
    name = f"{x},{y}"
    if name in position["jungle"]:
        jungle = tiles.JUNGLE[tiles.JUNGLE_TILES[position["jungle"][name]]]
        label, colour = _LOOKS[jungle.kind]
        return ("┌───┐", label.format(jungle.yields), "└───┘"), colour
    if name in position["workers"]:
        tile = position["workers"][name]
        north, east, south, west = tile["edges"].replace("0", " ")
        middle = f"{west} {seat_letter(tile['seat'])}{'*' if tile['overbuilt'] else ' '}{east}"
        return (f"  {north}  ", middle, f"  {south}  "), f"{SEAT_STYLES[tile['seat']]} reverse"
    return ("     ", "  ·  " if (x + y) % 2 else "     ", "     "), "dim"
