"""A lesson is a position, a goal and its texts, in a game's `teaching/lessons.toml`.

The goal lists events that the learner's turn must cause; `shun` lists any that it must not. An
entry of `tries` explains a wrong turn that caused its events, and `miss` any other. A lesson with a
`module` is played with that module, and listed apart.
"""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from jungletable.core.game import AnyGame
from jungletable.core.history import History
from jungletable.core.move import Event
from jungletable.core.state import State, read_state
from jungletable.study.analysis_board import frame
from jungletable.support.fields import Json

LEARNER = 0


@dataclass(frozen=True)
class Lesson:
    game: AnyGame
    data: Json

    def start(self) -> State:
        return read_state(self.game, self.data["position"])

    def card(self, language: str) -> Json:
        card = {"id": self.data["id"], "title": self.data["title"][language]}
        return card | _module_of(self.data, "module")

    def attempt(self, moves: Sequence[str], language: str) -> Json:
        """A try ends as soon as the goal is out of reach, or can no longer be missed."""
        line = History(self.start(), moves)
        while moves and line.state.to_move == LEARNER and self._cannot_miss(line):
            line.extend(line.state.legal_moves()[-1:])
        steps = line.open_steps()
        events = [event for step in steps for event in step["events"]]
        answer = next(self._solutions(line.state, events), None)
        if answer is None:
            tries = (one for one in self.data.get("tries", []) if _has(events, one["events"]))
            verdict, said = "missed", next(tries, self.data["miss"])
        elif line.state.to_move == LEARNER:
            verdict, said = None, self.data["task"]
        else:
            verdict, said = "solved", self.data["done"]
        texts = {"text": self.data["text"][language], "said": said[language], "verdict": verdict}
        shown = frame(line.state, LEARNER) | {"steps": steps, "answer": answer or []}
        return shown | self.card(language) | texts

    def solution(self) -> list[str]:
        return next(self._solutions(self.start(), []))

    def _cannot_miss(self, line: History) -> bool:
        events = [event for step in line.open_steps() for event in step["events"]]
        firsts = {rest[0] for rest in self._solutions(line.state, events)}
        return len(firsts) > 1 and firsts == set(line.state.legal_moves())

    def _solutions(self, state: State, events: list[Event]) -> Iterator[list[str]]:
        if any(_has(events, [shunned]) for shunned in self.data.get("shun", [])):
            return
        if state.to_move != LEARNER:
            if _has(events, self.data["goal"]):
                yield []
            return
        for move in state.legal_moves():
            after = state.copy()
            after.play(move)
            for rest in self._solutions(after, events + state.events(move)):
                yield [move, *rest]


def _has(events: list[Event], wanted: list[Event]) -> bool:
    return all(any(part.items() <= event.items() for event in events) for part in wanted)


@cache
def _file_of(game: AnyGame) -> Json:
    return tomllib.loads((game.teaching / "lessons.toml").read_text("utf-8"))


@cache
def lessons_of(game: AnyGame) -> list[Lesson]:
    lessons = _file_of(game)["lesson"]
    return [Lesson(game, one | {"position": position_of(game, one)}) for one in lessons]


def _module_of(lesson: Json, key: str) -> Json:
    return {key: lesson["module"]} if "module" in lesson else {}


def position_of(game: AnyGame, lesson: Json) -> Json:
    """A lesson gives only what differs from the file's position; for seats, seat by seat."""
    base, own = _file_of(game)["position"], lesson["position"]
    position: Json = base | own
    position["options"] = position["options"] | _module_of(lesson, "modules")
    if "seats" in own:
        position["seats"] = [a | b for a, b in zip(base["seats"], own["seats"], strict=True)]
    return position
