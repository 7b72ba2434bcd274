"""A tournament's standings as a spreadsheet and as a plot."""

import csv
import io

from jungletable.arena.tournament import COLUMNS
from jungletable.support.fields import Json
from jungletable.support.svg import Box, Label, Sketch
from jungletable.support.text import text_cell

_ROW, _AXIS = 40, 460


def as_csv(standings: list[Json]) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, COLUMNS)
    writer.writeheader()
    for row in standings:
        writer.writerow(row | {"name": text_cell(row["name"])})
    return out.getvalue()


def as_plot(standings: list[Json], caption: str) -> Sketch:
    least, most = min(row["low"] for row in standings), max(row["high"] for row in standings)
    left = 60 + 8 * max(len(row["name"]) for row in standings)
    plot = Sketch(left + _AXIS + 70, _ROW * (len(standings) + 0.6))

    def x(elo: float) -> float:
        return float(left + _AXIS * (elo - least) / max(1, most - least))

    plot.parts.append(Box(x(0), 8, 1, _ROW * len(standings), "#d9c7a2"))
    for place, row in enumerate(standings):
        y = _ROW * (place + 0.8)
        plot.parts += [
            Label(10, y, row["name"], 14, is_centred=False),
            Box(x(row["low"]), y - 2, x(row["high"]) - x(row["low"]), 4, "#7fae8f", 2),
            Box(x(row["rating"]) - 5, y - 5, 10, 10, "#1b6b43", 5),
            Label(x(row["rating"]), y - 14, f"{row['rating']:+d}", 12),
        ]
    plot.add_line(caption)
    return plot
