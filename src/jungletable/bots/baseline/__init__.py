"""The frozen bot `baseline`: sequential halving among some moves, with a tree below each.

It never changes, so that progress can be measured against it. Only `levels.py` imports it.
"""

import random

from jungletable.bots.baseline.sequential_halving import Search, shortlist
from jungletable.bots.budget import Budget
from jungletable.bots.registry import ai_of
from jungletable.bots.simple import Bot
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Move
from jungletable.core.view import View


class Baseline(Bot):
    def __init__(self, seed: int | None, budget: Budget) -> None:
        super().__init__(seed)
        self._budget = budget

    def _pick(self, view: View) -> Move:
        search = Search(self._budget, lambda: self._cancelled)
        kernel, ai, rng = kernel_of(view), ai_of(kernel_of(view)), self._rng_at(view)
        agent = ai.heuristic_agent(kernel, ai.baseline_weights())
        values = agent.policy.move_ratings(kernel)
        ratings = {move: values[move] for move in ai.sensible_moves(kernel)}
        _skip(rng, len(ratings))
        ranked = shortlist(agent.settings, ratings)
        if len(ranked) > 1:
            search.run(kernel, agent, ranked, rng.getrandbits(64))
        return game_of(view).move(ranked[0].move)


def _skip(rng: random.Random, count: int) -> None:
    """Its search is seeded after one number for each move, and a seed must keep its moves."""
    for _ in range(count):
        rng.random()
