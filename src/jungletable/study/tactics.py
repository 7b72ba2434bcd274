"""The course in tactics: each lesson's texts, and a few puzzles in which its advice is right.

The texts are in a game's `teaching/tactics.toml`, and the mined puzzles in `tactics.json`. A
lesson's id is also a kind of mistake and a puzzle's theme. `training/tactics/` holds its advice as
a rule for bots, which chooses those puzzles and which `benchmarks/strategy.py` measures.
"""

import json
import tomllib
from dataclasses import dataclass
from functools import cache

from jungletable.core.game import AnyGame
from jungletable.study.puzzles import Puzzle
from jungletable.support.fields import Json
from jungletable.support.messages import say


@dataclass(frozen=True)
class Example(Puzzle):
    lesson: Json

    def card(self, language: str) -> Json:
        card = {"id": self.data["id"], "lesson": self.lesson["id"]}
        texts = {key: self.lesson[key][language] for key in ("advice", "text")}
        return card | texts | {"title": self._title(language)}

    def _title(self, language: str) -> str:
        return say(language, f"{self.game.name}.mistake.{self.lesson['id']}")

    def _task(self, language: str) -> str:
        return str(self.lesson["task"][language])


@cache
def tactics_of(game: AnyGame) -> dict[str, Json]:
    """Returns each lesson's texts by its id, in the order of the course."""
    lessons = tomllib.loads((game.teaching / "tactics.toml").read_text("utf-8"))["lesson"]
    return {lesson["id"]: lesson for lesson in lessons}


@cache
def examples_of(game: AnyGame) -> list[Example]:
    mined = json.loads((game.teaching / "tactics.json").read_text("utf-8"))
    return [
        Example(game, data, lesson)
        for name, lesson in tactics_of(game).items()
        for data in mined
        if data["theme"] == name
    ]
