"""The bots by name. Lower levels see less and misjudge a little; none plays at random."""

import math
import random
from dataclasses import dataclass

from jungletable.bots.registry import ai_of
from jungletable.bots.search.sequential_halving import Budget, Candidate, Search, shortlist
from jungletable.bots.simple import Bot, GreedyBot, RandomBot
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Move
from jungletable.core.view import View
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field


@dataclass(frozen=True)
class Level:
    iterations: int | None  # the most that it searches; None is as much as it is given
    learned: bool = False
    slip: float = 0.0  # how far it misjudges, in the game's small misjudgements
    shortsighted: bool = False  # it rates a move by its gain alone, as `greedy` does


_LEVELS = {
    "easy": Level(0, slip=1, shortsighted=True),
    "normal": Level(0, slip=1),
    "hard": Level(40, slip=0.5),
    "expert": Level(None, learned=True),
    "baseline": Level(None),  # frozen, so that gains can be measured against it
}
LADDER = ("easy", "normal", "hard", "expert")
LEVELS = ("random", "greedy", *_LEVELS)
OPEN_ENDED = tuple(name for name, level in _LEVELS.items() if level.iterations is None)
USUAL_SECONDS = 1.0
_MAX_SECONDS = 86_400


class SearchBot(Bot):
    def __init__(self, level: Level, seed: int | None, budget: Budget) -> None:
        super().__init__(seed)
        self._level = level
        limits = [limit for limit in (level.iterations, budget.iterations) if limit is not None]
        self._budget = Budget(budget.seconds, min(limits)) if limits else budget

    def _pick(self, view: View) -> Move:
        return game_of(view).move(self._rank(view)[0].move)

    def _rank(self, view: View) -> list[Candidate]:
        """The best move first. One that has no close rival is not searched."""
        search = Search(self._budget, lambda: self._cancelled)
        kernel, ai, level = kernel_of(view), ai_of(game_of(view)), self._level
        # From the position, so that a seed gives the same move whatever was asked before.
        rng = random.Random(f"{self._seed} {view.position()}")
        moves = ai.sensible_moves(kernel)
        guide = ai.guide(kernel, learned=level.learned)
        if level.shortsighted:
            values, slip = ai.greedy_values(kernel), ai.greedy_slip
        else:
            values, slip = guide.rated(kernel), ai.rating_slip
        # Bounded, so that a move that is plainly worse is never taken for the best.
        slip *= level.slip * math.sqrt(3)
        ratings = {move: values[move] + rng.uniform(-slip, slip) for move in moves}
        ranked = shortlist(guide, ratings)
        if len(ranked) > 1 and self._budget.iterations != 0:
            if level.learned:
                guide.careless_quarters = ai.careless_quarters(kernel, guide)
            search.run(kernel, guide, ranked, rng.getrandbits(64))
        return ranked


def new_bot(
    level: str,
    seed: int | None = None,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Bot:
    """A bot that thinks for `seconds` a move, or for `iterations`, which is repeatable."""
    Field(level, "level").choice(LEVELS)
    if seed is not None:
        seed = Field(seed, "seed").integer(-(2**128), 2**128)
    budget = read_budget(seconds, iterations)
    if level in _LEVELS:
        if budget == Budget() and level in OPEN_ENDED:
            budget = Budget(USUAL_SECONDS)
        return SearchBot(_LEVELS[level], seed, budget)
    return RandomBot(seed) if level == "random" else GreedyBot(seed)


def read_budget(seconds: float | None, iterations: int | None) -> Budget:
    if seconds is not None and iterations is not None:
        raise Refusal("bot.two_budgets")
    if iterations is not None:
        return Budget(iterations=Field(iterations, "iterations").integer(1, 10**12))
    if seconds is not None and not (
        isinstance(seconds, int | float) and 0 < seconds <= _MAX_SECONDS
    ):
        raise Field(seconds, "seconds").refuse("bot.bad_seconds", most=_MAX_SECONDS)
    return Budget(seconds)
