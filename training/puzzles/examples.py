"""Finds positions in which a lesson's advice is best, and going against it costs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.bots.registry import ai_of
from jungletable.core.internals import kernel_of
from jungletable.study.compare import compare, estimate_of
from jungletable.study.mistakes import kind_of
from jungletable.study.verdicts import VERDICTS, loss_of
from jungletable.support.fields import Json
from training.puzzles.games import SelfPlay
from training.puzzles.hinted import with_hints
from training.puzzles.solving import DEEP, puzzle, ranked, solvers_moves
from training.tactics import RULES

PER_LESSON = 3
_PLAYERS = {"cacao": 2, "papua": 3}  # the fewest, for a board that is easy to read
_CANDIDATES = 40  # for each lesson
_MAX_GAMES = 300
_SCREEN = Budget(iterations=300)
_MIN_COST = 0.03
_FINALISTS = 8


class Candidate(NamedTuple):
    game: int
    state: jt.State
    advised: list[int]
    tempting: int
    merit: float


def examples(game: str, lessons: Sequence[str], seed: int) -> list[Json]:
    """Returns the positions of these lessons, or else of all, each lesson's easiest first."""
    found = []
    for name, candidates in _candidates(game, lessons or list(RULES[game]), seed).items():
        chosen = list(islice(_verified(name, candidates), PER_LESSON))
        print(name, len(chosen), flush=True)
        found += sorted(chosen, key=lambda one: one["difficulty"])
    return found


def held_examples(game: str, old: list[Json]) -> tuple[list[Json], list[str]]:
    """Holds the positions to today's hints. Also returns the lessons in which one fails."""
    held = []
    for one in old:
        advised, _ = RULES[game][one["theme"]](kernel_of(jt.load_position(one["position"])))
        held.append(with_hints(one, advised))
    failed = {one["theme"] for one, now in zip(old, held, strict=True) if not now}
    return [now or one for one, now in zip(old, held, strict=True)], sorted(failed)


def _candidates(game: str, lessons: Sequence[str], seed: int) -> dict[str, list[Candidate]]:
    play = SelfPlay(jt.new_game(game, _PLAYERS[game]), 60)
    found = defaultdict[str, list[Candidate]](list)
    for number in range(seed * 1_000_000, seed * 1_000_000 + _MAX_GAMES):
        wanted = [name for name in lessons if len(found[name]) < _CANDIDATES]
        for state in play.choices(play.start.copy(), number) if wanted else ():
            if state.to_move != kernel_of(state).turn:
                continue
            for name in wanted:
                advised, against = RULES[game][name](kernel_of(state))
                if advised and against:
                    found[name].append(_screened(name, number, state.copy(), advised, against))
    return found


def _screened(
    name: str, game: int, state: jt.State, advised: list[int], against: list[int]
) -> Candidate:
    """The tempting move is the best one against the advice."""
    view = state.view(state.to_move)
    tree = ai_of(kernel_of(view)).tree(kernel_of(view), 0)
    tree.start(kernel_of(view), set(against))
    tree.run(_SCREEN.iterations or 0)
    tempting = tree.best_of(0)[0]
    estimates = compare(view, _SCREEN, played=[tempting])
    best, own = estimates[0], estimate_of(estimates, [tempting])
    cost = loss_of(own, best).cost if best.move in advised else 0.0
    # Better examples have reasons that are about their lesson, and few moves to choose from.
    is_apt = cost > 0 and kind_of(view, own.line, best.line) == name
    merit = min(cost, 0.15) * (3 if is_apt else 1) / (30 + len(state.legal_moves()))
    return Candidate(game, state, advised, tempting, merit)


def _verified(name: str, candidates: list[Candidate]) -> Iterator[Json]:
    """A move counts as right if a review would let it pass."""
    games = set()
    for game, state, advised, tempting, merit in sorted(candidates, key=lambda one: -one.merit):
        if game in games or not merit:
            continue
        found = ranked(state, DEEP, _FINALISTS)
        right = [one.move for one, cost in found if cost < VERDICTS["inaccuracy"]]
        if not 0 < len(right) < _FINALISTS or not set(right) <= set(advised):
            continue
        one = puzzle(state, right, tempting, solvers_moves(state))
        is_plain = one.get("points", 2) >= 2  # and not won by a tie-break
        is_clear = one.pop("cost") >= _MIN_COST and one.pop("is_explained") and is_plain
        if is_clear and (held := with_hints(one, advised)):
            games.add(game)
            yield held | {"id": f"{name}-{one['id']}", "theme": name}
