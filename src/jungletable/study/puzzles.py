"""Positions with one clearly best turn. `training/puzzles/` mines them from self-play.

A puzzle lists its `answers` and one `tempting` wrong turn, each as the moves of a `PuzzleTurn`,
so nothing is searched while it is solved. `chances` are the win chances after the answer and after
the tempting turn, and `points` is the difference in the final margin. Near the end of Cacao there
are no `chances`, but there may be an `ending`. A turn is right if it ends in an answer's position.

Links name a puzzle by its id or by its place in the file, and a solver's level needs its
difficulty. So those two stay in the place of a puzzle that has been withdrawn.
"""

import json
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from jungletable.core.coaching import Difference
from jungletable.core.errors import IllegalMove
from jungletable.core.game import AnyGame
from jungletable.core.internals import kernel_of
from jungletable.core.state import State, read_state
from jungletable.study.analysis_board import frame
from jungletable.study.mistakes import difference
from jungletable.study.puzzle_turn import PuzzleTurn, shared_start
from jungletable.support.fields import Json
from jungletable.support.messages import say

_GRADES_FROM = (0, 1150, 1450)  # the least difficulty of each grade
_LEAST_TOLD = 3  # percent; a smaller gap between two estimates would read as no reason at all
_ENDINGS = {
    "win": "study.puzzle.ending.win",
    "shared": "study.puzzle.ending.shared",
    "loss": "study.puzzle.ending.loss",
}


@dataclass(frozen=True)
class Puzzle:
    game: AnyGame
    data: Json

    def start(self) -> State:
        return read_state(self.game, self.data["position"])

    @property
    def grade(self) -> int:
        return bisect(_GRADES_FROM, self.data["difficulty"])

    @property
    def has_modules(self) -> bool:
        return bool(self.data["position"]["options"].get("modules"))

    def card(self, language: str) -> Json:
        card = {key: self.data[key] for key in ("id", "theme", "difficulty")}
        modules = {"modules": True} if self.has_modules else {}
        return card | {"grade": self.grade} | modules

    def attempt(self, moves: Sequence[str], language: str) -> Json:
        """A try is judged when its turn is over, so that the reasons are about the whole turn."""
        turn = PuzzleTurn(self.start(), moves)
        nearest = max(self.data["answers"], key=lambda answer: shared_start(answer, turn.moves))
        rest = self._rest_of_an_answer(turn)
        shown = frame(turn.state, turn.seat) | {"title": self._title(language), "text": ""}
        shown |= {"id": self.data["id"], "steps": turn.history.open_steps()}
        shown["answer"] = rest or []
        if not turn.is_over:
            said = say(language, "study.puzzle.finish") if moves else self._task(language)
            return shown | {"verdict": None, "said": said}
        view, line = turn.plan_from(0)
        shown["reasons"] = self.game.coach.move_facts(kernel_of(view), line)
        if rest is not None:
            solved = {"verdict": "solved", "said": self._praise(language)}
            return shown | solved | {"tempting": self.data["tempting"]}
        _, misses, gives = difference_between(turn, PuzzleTurn(self.start(), nearest))
        said = self._reproof(turn, nearest, language)
        return shown | {"verdict": "missed", "said": said, "misses": misses, "gives": gives}

    def _rest_of_an_answer(self, turn: PuzzleTurn) -> list[str] | None:
        """The moves that lead from here to an answer's position, if any are known to."""
        answers = [PuzzleTurn(self.start(), moves) for moves in self.data["answers"]]
        ends = {answer.end for answer in answers}
        if turn.is_over:
            return [] if turn.end in ends else None
        for answer in answers:
            rest = list((Counter(answer.moves) - Counter(turn.moves)).elements())
            with suppress(IllegalMove):
                whole = PuzzleTurn(self.start(), [*turn.moves, *rest])
                if whole.is_over and whole.end in ends:
                    return whole.moves[len(turn.moves) :]
        return None

    def _title(self, language: str) -> str:
        return say(language, "study.puzzle.title", grade=self.grade)

    def _task(self, language: str) -> str:
        return say(language, "study.puzzle.task")

    def _praise(self, language: str) -> str:
        if "ending" in self.data:
            return say(language, _ENDINGS[self.data["ending"]])
        if "chances" in self.data:
            return say(language, "study.puzzle.solved_chance", chance=self._percents()[0])
        return say(language, "study.puzzle.solved")

    def _reproof(self, turn: PuzzleTurn, answer: list[str], language: str) -> str:
        if turn.end != PuzzleTurn(self.start(), self.data["tempting"]).end:
            began_well = turn.moves[0] == answer[0]
            return say(
                language, "study.puzzle.missed_later" if began_well else "study.puzzle.missed"
            )
        if (points := round(self.data.get("points", 0))) > 0:
            return say(language, "study.puzzle.tempting_points", points=points)
        best, own = self._percents() if "chances" in self.data else (0, 0)
        if best - own < _LEAST_TOLD:
            return say(language, "study.puzzle.missed")
        return say(language, "study.puzzle.tempting_chance", best=best, own=own)

    def _percents(self) -> list[int]:
        """An estimate is never shown as a certainty."""
        return [min(99, max(1, round(100 * chance))) for chance in self.data["chances"]]


def difference_between(worse: PuzzleTurn, better: PuzzleTurn) -> Difference:
    """Compares two turns from the first move in which they differ."""
    count = shared_start(worse.moves, better.moves)
    (view, worse_line), (_, better_line) = worse.plan_from(count), better.plan_from(count)
    return difference(view, worse_line, better_line)


class Withdrawn(NamedTuple):
    id: str
    difficulty: int


@cache
def puzzle_places(game: AnyGame) -> list[Puzzle | Withdrawn]:
    mined = json.loads((game.teaching / "puzzles.json").read_text("utf-8"))
    return [Puzzle(game, data) if "position" in data else Withdrawn(**data) for data in mined]


def puzzles_of(game: AnyGame) -> list[Puzzle]:
    return [one for one in puzzle_places(game) if isinstance(one, Puzzle)]
