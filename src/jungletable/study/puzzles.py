"""Positions with one clearly best move, easiest first. `training/puzzles.py` mines them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from jungletable.core.game import AnyGame
from jungletable.core.history import History
from jungletable.core.internals import code_of, kernel_of
from jungletable.core.state import State, read_state
from jungletable.study.analysis_board import frame
from jungletable.study.hints import reasons_for
from jungletable.support.fields import Json
from jungletable.support.messages import say


@dataclass(frozen=True)
class Puzzle:
    game: AnyGame
    data: Json

    def start(self) -> State:
        return read_state(self.game, self.data["position"])

    def card(self, language: str) -> Json:
        title = say(language, "study.puzzle_title", grade=self.data["grade"])
        return {"id": self.data["id"], "title": title, "grade": self.data["grade"]}

    def attempt(self, moves: Sequence[str], language: str) -> Json:
        start, best = self.start(), self.data["best"]
        line = History(start, moves[:1])
        shown = frame(line.state, start.to_move) | {"steps": line.open_steps(), "answer": [best]}
        shown |= self.card(language) | {"text": "", "verdict": None}
        if not moves:
            return shown | {"said": say(language, "study.puzzle_task")}
        if line.moves != [best]:
            return shown | {"verdict": "missed", "said": say(language, "study.puzzle_missed")}
        chances = {name: round(100 * self.data[name]) for name in ("chance", "second")}
        seen = kernel_of(start.view(start.to_move))
        return shown | {
            "verdict": "solved",
            "said": say(language, "study.puzzle_solved", **chances),
            "reasons": reasons_for(self.game, seen, code_of(start, best)),
        }


@cache
def puzzles_of(game: AnyGame) -> list[Puzzle]:
    mined = json.loads((game.teaching / "puzzles.json").read_text("utf-8"))
    return [Puzzle(game, data) for data in mined]
