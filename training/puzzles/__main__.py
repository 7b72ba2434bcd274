"""Adds puzzles to the package: `python -m training.puzzles cacao --count 300`."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.core.internals import code_of
from jungletable.games import GAMES
from jungletable.games.cacao.modules.box import MODULES
from jungletable.study.mistakes import kind_of
from jungletable.study.puzzle_turn import PuzzleTurn
from jungletable.study.puzzles import difference_between
from jungletable.support.fields import Json
from training.puzzles.examples import examples, held_examples
from training.puzzles.games import SelfPlay
from training.puzzles.hinted import with_hints
from training.puzzles.solving import DEEP, QUICK_SOLVERS, commonest, puzzle, ranked, solvers_moves

_SCREEN = Budget(iterations=200)
_MIN_GAP = 0.04  # as a `Loss.cost`, of every first move that is wrong
_TOLERANCE = 0.25  # of that gap; a first move that costs less is right too
_MAX_RIGHT = 2
_MIN_MOVES = 3
_MAX_FROM_A_GAME = 3
_MAX_OF_A_THEME = 0.25  # of all puzzles


def table(game: str, rng: random.Random, with_modules: bool) -> jt.State:
    if game == "papua":
        return jt.new_game(game, rng.choice((3, 4, 4, 5)), board=rng.choice(("island", "islet")))
    options = {"modules": " ".join(rng.sample(MODULES, rng.randint(1, 2)))} if with_modules else {}
    return jt.new_game(game, rng.choice((2, 2, 2, 3, 3, 4)), **options)


def clear_moves(state: jt.State, budget: Budget) -> list[int]:
    """Returns the one or two best moves if all others are clearly worse, or else none."""
    gap, found = _MIN_GAP, ranked(state, budget, _MAX_RIGHT + 1)
    right = [one.move for one, cost in found if cost < _TOLERANCE * gap]
    is_clear = all(cost >= gap for one, cost in found if one.move not in right)
    return right if is_clear and len(right) < len(found) else []


def mined(state: jt.State, full_themes: set[str]) -> Json | None:
    """The cheap checks come first."""
    if not (right := clear_moves(state, _SCREEN)):
        return None
    if (tempting := commonest(solvers_moves(state, QUICK_SOLVERS), right)) is None:
        return None
    if kind_of(state.view(state.to_move), [tempting], right[:1]) in full_themes:
        return None
    if not (right := clear_moves(state, DEEP)):
        return None
    if (tempting := commonest(tried := solvers_moves(state), right)) is None:
        return None
    one = puzzle(state, right, tempting, tried)
    return with_hints(one) if one.pop("cost") >= _MIN_GAP and one.pop("is_explained") else None


def mine(game: str, seed: int, with_modules: bool, known: list[Json], total: int) -> Iterator[Json]:
    """Yields new puzzles without end. The caller adds each to `known`."""
    for number in count(seed * 1_000_000):
        rng = random.Random(number)
        start = table(game, rng, with_modules)
        choices = SelfPlay(start, 60).choices(start, number)
        states = [state.copy() for state in choices if len(state.legal_moves()) >= _MIN_MOVES]
        states = [state for state in states if "phase" not in state.position()]
        rng.shuffle(states)
        themes, ids = Counter(one.get("theme") for one in known), {one["id"] for one in known}
        full = {
            theme for theme, number in themes.items() if theme and number >= _MAX_OF_A_THEME * total
        }
        found = (mined(state, full) for state in states)
        yield from islice((one for one in found if one and one["id"] not in ids), _MAX_FROM_A_GAME)


def rechecked(old: Json) -> Json:
    """Solves a puzzle anew, and withdraws it if its answer has changed or is not clear."""
    state = jt.load_position(old["position"])
    gap, found = _MIN_GAP, ranked(state, DEEP, 6)
    right = [one.move for one, cost in found[:-1] if cost < _TOLERANCE * gap]
    tried = solvers_moves(state)
    tempting = commonest([*tried, found[len(right)][0].move], right)
    assert tempting is not None
    one = puzzle(state, right, tempting, tried) | {"id": old["id"]}
    is_clear = all(cost >= gap for other, cost in found if other.move not in right)
    checks = one.pop("cost") >= gap, one.pop("is_explained"), is_clear
    holds = all(checks) and code_of(state, old["answers"][0][0]) in right
    return (with_hints(one) if holds else None) or withdrawn(old)


def held_to_hints(old: Json) -> Json:
    """Much quicker than solving it anew, for a change that leaves the estimates as they are."""
    if not (one := with_hints(old)):
        return withdrawn(old)
    start = jt.load_position(one["position"])
    turns = (PuzzleTurn(start, moves) for moves in (one["tempting"], one["answers"][0]))
    kind, misses, gives = difference_between(*turns)
    return one | {"theme": kind} if misses or gives else withdrawn(old)


def withdrawn(old: Json) -> Json:
    return {"id": old["id"], "difficulty": old["difficulty"]}


def save(file: Path, puzzles: list[Json]) -> None:
    lines = (json.dumps(one, separators=(",", ":")) for one in puzzles)
    file.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--count", type=int, default=0, help="add puzzles until so many are served")
    parser.add_argument("--modules", action="store_true", help="add puzzles with Cacao's modules")
    parser.add_argument("--recheck", action="store_true", help="solve the present puzzles anew")
    parser.add_argument("--hints", action="store_true", help="only hold them to today's hints")
    parser.add_argument("--lessons", nargs="*", metavar="ID", help="replace lessons' positions")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    file = GAMES[asked.game].teaching / "puzzles.json"
    puzzles: list[Json] = json.loads(file.read_text("utf-8"))
    if asked.recheck or asked.hints:
        check = rechecked if asked.recheck else held_to_hints
        save(file, puzzles := [check(one) if "position" in one else one for one in puzzles])
    missing = asked.count - sum("position" in one for one in puzzles)
    found = mine(asked.game, asked.seed, asked.modules, puzzles, asked.count)
    for one in islice(found, max(0, missing)):
        puzzles.append(one)
        save(file, puzzles)
        print(len(puzzles), one["theme"], one["difficulty"], flush=True)
    file = file.with_name("tactics.json")
    old, lessons = json.loads(file.read_text("utf-8")), asked.lessons
    if asked.recheck or asked.hints:
        old, failed = held_examples(asked.game, old)
        lessons = failed if failed and lessons is None else lessons
    new = [] if lessons is None else examples(asked.game, lessons, asked.seed)
    replaced = {one["theme"] for one in new}
    save(file, [one for one in old if one["theme"] not in replaced] + new)


if __name__ == "__main__":
    main()
