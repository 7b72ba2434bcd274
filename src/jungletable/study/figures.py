"""The positions that articles draw: a lesson with its solution, or one of `teaching/figures.toml`.

Such a figure has a position, written as a lesson's is, and any moves to make `first`. Then come
either `moves` or one `barred` move. `settles` lists the refusals whose rule it shows.
"""

import tomllib
from functools import cache
from typing import NotRequired

from jungletable.core.frame import Frame, frame_of
from jungletable.core.game import AnyGame
from jungletable.core.history import History
from jungletable.core.state import State, read_state
from jungletable.study.lessons import lessons_of, position_of
from jungletable.study.schemas import AnyEvent
from jungletable.support.fields import Json
from jungletable.support.json_schema import Extensible


class Figure(Extensible):
    frames: list[Frame]  # before and after, or only before a barred move
    events: list[AnyEvent]
    settles: NotRequired[list[str]]


@cache
def figures_of(game: AnyGame) -> dict[str, Json]:
    figures: dict[str, Json] = tomllib.loads((game.teaching / "figures.toml").read_text("utf-8"))
    return figures


def start_of(game: AnyGame, figure: Json) -> State:
    return History(read_state(game, position_of(game, figure)), figure.get("first", [])).state


def figure_at(game: AnyGame, source: str) -> Figure:
    """`source` is `lesson:ID` or `figure:ID`."""
    kind, _, name = source.partition(":")
    if kind == "lesson":
        lesson = next(one for one in lessons_of(game) if one.data["id"] == name)
        return _played(lesson.start(), lesson.solution())
    given = figures_of(game)[name]
    start, settles = start_of(game, given), given.get("settles", [])
    if "moves" in given:
        return _played(start, given["moves"]) | {"settles": settles}
    tried = game.notation.fields(game.notation.read(given["barred"])) | {"seat": start.to_move}
    return {"frames": [frame_of(start.view(None))], "events": [tried], "settles": settles}


def _played(start: State, moves: list[str]) -> Figure:
    line = History(start, moves)
    return {
        "frames": [frame_of(state.view(None)) for state in (line.start, line.state)],
        "events": [event for step in line.open_steps() for event in step["events"]],
    }
