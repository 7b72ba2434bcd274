"""Estimates the win chances and final scores after a few plans for a turn.

A search first finds the good moves. Its estimate of the winner is biased upwards, so the
finalists are then measured again with common random numbers (the same draws and rolls).
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from statistics import fmean, stdev

from jungletable.bots.agent import Agent
from jungletable.bots.registry import ai_of
from jungletable.bots.search.sequential_halving import Budget, Candidate, Search, shortlist
from jungletable.bots.search.tree import thread_tree
from jungletable.core.internals import kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.view import View

__all__ = ["Budget", "Estimate", "compare"]

_BATCH = 8  # simulations
# Late in Cacao no draws are left, so a long rollout is one fallible line that returns 0 or 1.
_HORIZONS = (8, 2, 6, 4)  # in turns; the batches cycle through these
_SEARCH_SHARE = 0.45


@dataclass
class Estimate:
    """What a plan leads to. `line` runs up to the first chance move or other seat's choice."""

    seat: int
    line: tuple[int, ...]
    batches: list[Candidate] = field(default_factory=list)

    @property
    def move(self) -> int:
        return self.line[0]

    @property
    def reward(self) -> float:
        """What the search maximises."""
        return fmean(batch.reward for batch in self.batches)

    @property
    def error(self) -> float:
        """The standard error of the seat's own chance."""
        chances = [batch.chance(self.seat) for batch in self.batches]
        return stdev(chances) / len(chances) ** 0.5 if len(chances) > 1 else 1.0

    def chance(self, seat: int) -> float:
        return fmean(batch.chance(seat) for batch in self.batches)

    def score(self, seat: int) -> float:
        """The expected final score, or 0 in a game without points."""
        return fmean(batch.score(seat) for batch in self.batches)


def compare(
    view: View,
    budget: Budget,
    *,
    finalists: int = 1,
    played: Sequence[int] | None = None,
    seed: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
    thorough: bool = False,
) -> list[Estimate]:
    """Returns estimates of the best plans, best first. The finalists differ in their first move.

    `played` is a whole line, or its first moves, which the search completes. Its estimate is
    always in the result. With `thorough`, moves that the policy rates low are considered too.
    """
    started, kernel, ai = time.perf_counter(), kernel_of(view), ai_of(kernel_of(view))
    agent = ai.study_agent(kernel)
    if thorough:
        agent.settings.max_candidates *= 2
        agent.settings.rating_window *= 2
    ratings, sensible = agent.policy.move_ratings(kernel), ai.sensible_moves(kernel)
    ranked = shortlist(agent.settings, {move: ratings[move] for move in sensible})
    if len(ranked) > finalists:
        Search(budget.times(_SEARCH_SHARE), cancelled).run(kernel, agent, ranked, seed)
    others = sorted(ratings, key=lambda move: -ratings[move])
    moves = list(dict.fromkeys([*(candidate.move for candidate in ranked), *others]))[:finalists]
    starts = [*([move] for move in moves), *([played] if played else [])]
    lines = dict.fromkeys(_completed(kernel, agent, start) for start in starts)
    estimates = [Estimate(kernel.actor, line) for line in lines]

    def is_done() -> bool:
        if cancelled() or (budget.seconds and time.perf_counter() - started > budget.seconds):
            return True
        spent = len(estimates[0].batches) * _BATCH * len(estimates)
        return bool(budget.iterations and spent >= budget.iterations * (1 - _SEARCH_SHARE))

    _measure(kernel, agent, estimates, seed + 1, is_done)
    return sorted(estimates, key=lambda one: (one.move not in sensible, -one.reward))


def _completed(kernel: Kernel, agent: Agent, start: Sequence[int]) -> tuple[int, ...]:
    line, after = [*start], _after(kernel, start)
    while after.actor == kernel.actor:
        ratings = agent.policy.move_ratings(after)
        line.append(max(ai_of(after).sensible_moves(after), key=ratings.__getitem__))
        after.play(line[-1])
    return tuple(line)


def _after(kernel: Kernel, moves: Sequence[int]) -> Kernel:
    after = kernel.clone()
    for move in moves:
        after.play(move)
    return after


def _measure(
    kernel: Kernel, agent: Agent, estimates: list[Estimate], seed: int, is_done: Callable[[], bool]
) -> None:
    horizons = cycle(_HORIZONS if agent.settings.horizon_ramp else [agent.settings.horizon])
    agent.settings.horizon_ramp = 0
    tree, roots = thread_tree(), [_after(kernel, one.line[:-1]) for one in estimates]
    for number, horizon in enumerate(horizons):
        agent.settings.horizon = horizon
        for root, one in zip(roots, estimates, strict=True):
            tree.reset(root, [one.line[-1]], agent, seed + 1000 * number)
            one.batches.append(Candidate(one.move, 0, 0, _BATCH, tree.sample(0, _BATCH)))
        if is_done():
            return
