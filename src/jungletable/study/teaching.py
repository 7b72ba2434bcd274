"""Finds a game's lessons, tactics and puzzles by the names and numbers in the page's addresses."""

from collections.abc import Callable, Sequence

from jungletable.core.frame import board_of, frame_of
from jungletable.core.game import AnyGame
from jungletable.core.history import History
from jungletable.games import GAMES
from jungletable.study.analysis_board import reason_against
from jungletable.study.lessons import Lesson, lessons_of
from jungletable.study.puzzles import Puzzle, Withdrawn, puzzle_places, puzzles_of
from jungletable.study.schemas import DailyPuzzle
from jungletable.study.tactics import examples_of, tactics_of
from jungletable.support.errors import NotFound
from jungletable.support.fields import Field, Json

KINDS: dict[str, Callable[[AnyGame], Sequence[Lesson | Puzzle | Withdrawn]]] = {
    "lessons": lessons_of,
    "tactics": examples_of,
    "puzzles": puzzle_places,
}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise NotFound("server.no_route")
    return GAMES[name]


def use_tool(game: str, name: str, body: Json) -> object:
    """One of the game's `Page.tools`."""
    if not (tool := game_named(game).page.tools.get(name)):
        raise NotFound("server.no_route")
    return tool(Field(body))


def cards(game: str, kind: str, language: str) -> Json:
    """`kind` is one of `KINDS`."""
    found, withdrawn = list[Json](), list[Json]()
    for number, one in enumerate(_exercises(game, kind), 1):
        if isinstance(one, Withdrawn):
            withdrawn.append({**one._asdict(), "number": number})
        else:
            found.append(one.card(language) | {"number": number})
    return {"cards": found, "withdrawn": withdrawn, "themes": list(tactics_of(game_named(game)))}


def daily(game: str, day: int) -> DailyPuzzle:
    """Everyone gets the same one on a date. `day` counts from 1970."""
    served = [puzzle for puzzle in puzzles_of(game_named(game)) if not puzzle.has_modules]
    puzzle = sorted(served, key=lambda one: one.data["id"])[day % len(served)]
    board = board_of(puzzle.game, frame_of(puzzle.start().view(None)))
    return {"id": puzzle.data["id"], "board": board}


def attempt(game: str, kind: str, number: int, moves: list[str], language: str) -> Json:
    exercise = _exercise(game, kind, number)
    return exercise.attempt(moves, language) | {"start": exercise.start().position()}


def why_not(game: str, kind: str, number: int, moves: list[str], language: str) -> Json:
    """The reason against the last of the moves."""
    state = History(_exercise(game, kind, number).start(), moves[:-1]).state
    return {"reason": reason_against(state, "".join(moves[-1:]), language)}


def _exercise(game: str, kind: str, number: int) -> Lesson | Puzzle:
    exercises = _exercises(game, kind)
    if not 1 <= number <= len(exercises):
        raise NotFound("server.no_route")
    if isinstance(exercise := exercises[number - 1], Withdrawn):
        raise NotFound("study.puzzle.withdrawn")
    return exercise


def _exercises(game: str, kind: str) -> Sequence[Lesson | Puzzle | Withdrawn]:
    return KINDS[kind](game_named(game))
