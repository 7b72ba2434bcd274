"""The rules page and the teaching sheet, from a game's `teaching/rules.toml` and `sheet.toml`.

In a section's text each line is a paragraph, unless it starts with one of the `_MARKS`.
A figure names a lesson, and shows its position before and after the lesson's solution.
"""

import tomllib
from functools import cache
from itertools import groupby

from jungletable.core.frame import frame_of
from jungletable.core.game import AnyGame
from jungletable.core.history import History
from jungletable.study.lessons import lessons_of
from jungletable.support.fields import Json

_MARKS = {"-": "list", "#": "steps", "!": "ruling", "|": "table", "@": "figure", "*": "legend"}


@cache
def article(game: AnyGame, name: str, language: str) -> Json:
    data = tomllib.loads((game.teaching / f"{name}.toml").read_text("utf-8"))
    sections = [
        {"title": section["title"][language], "blocks": _blocks(game, section[language])}
        for section in data["section"]
    ]
    return {"title": data["title"][language], "sections": sections}


def _blocks(game: AnyGame, text: str) -> list[Json]:
    blocks: list[Json] = []
    for kind, marked in groupby(map(_unmarked, text.strip().splitlines()), lambda pair: pair[0]):
        lines = [line for _, line in marked]
        if kind == "figure":
            blocks += [_figure(game, *line.split(" ", 1)) for line in lines]
        else:
            blocks.append({"kind": kind, "lines": lines})
    return blocks


def _unmarked(line: str) -> tuple[str, str]:
    mark, _, rest = line.partition(" ")
    return (_MARKS[mark], rest) if mark in _MARKS else ("text", line)


def _figure(game: AnyGame, lesson_id: str, caption: str) -> Json:
    lesson = next(lesson for lesson in lessons_of(game) if lesson.data["id"] == lesson_id)
    line = History(lesson.start(), lesson.solution())
    frames = [frame_of(state.view(None)) for state in (line.start, line.state)]
    events = [event for step in line.open_steps() for event in step["events"]]
    return {"kind": "figure", "lines": [caption], "frames": frames, "events": events}
