"""A plain picture of boxes and labels, which becomes SVG or pixels."""

from dataclasses import dataclass, field
from typing import NamedTuple

from jungletable.support.text import printable

PAPER, INK = "#f4ead3", "#33241a"
SEAT_COLOURS = ("#d5473a", "#2f7fd0", "#9458bf", "#8c7a58", "#23935a", "#b8860b")
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    rounding: float = 0


class Label(NamedTuple):
    x: float
    y: float  # of its middle
    text: str
    size: float = 13
    colour: str = INK
    is_centred: bool = True


@dataclass
class Sketch:
    width: float
    height: float
    parts: list[Box | Label] = field(default_factory=list)

    def add_line(self, text: str, seat: int | None = None) -> None:
        """A line of text below the rest, with a seat's colour before it."""
        if seat is not None:
            self.parts.append(Box(10, self.height + 3, 12, 12, SEAT_COLOURS[seat], 3))
        self.parts.append(Label(28, self.height + 9, text, is_centred=False))
        self.width, self.height = max(self.width, 36 + 7 * len(text)), self.height + 20

    def svg(self) -> str:
        size = f'width="{self.width:g}" height="{self.height:g}"'
        parts = map(_svg, [Box(0, 0, self.width, self.height, PAPER), *self.parts])
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" '
            f'viewBox="0 0 {self.width:g} {self.height:g}">{"".join(parts)}</svg>'
        )


def _svg(part: Box | Label) -> str:
    place = f'x="{part.x:g}" y="{part.y:g}" fill="{part.colour}"'
    if isinstance(part, Box):
        size = f'width="{part.width:g}" height="{part.height:g}" rx="{part.rounding:g}"'
        return f"<rect {place} {size}/>"
    anchor = "middle" if part.is_centred else "start"
    looks = f'font-size="{part.size:g}" text-anchor="{anchor}" dy="0.35em" xml:space="preserve"'
    return f"<text {place} {looks}>{printable(part.text).translate(_ESCAPES)}</text>"
