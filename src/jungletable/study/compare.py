"""Estimates the win chances of a few moves, and whether one is significantly worse.

A search first finds the good moves. Its estimate of the winner is biased upwards, so the
finalists are then measured again with common random numbers (the same draws and rolls).
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle
from statistics import fmean, stdev

from jungletable.bots.agent import Agent
from jungletable.bots.registry import ai_of
from jungletable.bots.search.sequential_halving import Budget, Candidate, Search, shortlist
from jungletable.bots.search.tree import thread_tree
from jungletable.core.internals import kernel_of
from jungletable.core.view import View

VERDICTS = {"blunder": 0.15, "mistake": 0.06, "inaccuracy": 0.02}  # the least loss of each
UNKNOWN_ERROR = 1.0  # the standard error of a loss that there was no time to measure
_SIGNIFICANT_Z = 2.5  # a loss of more standard errors than this is not noise
_BATCH = 8  # simulations
_MIN_BATCHES = 4
# Late in Cacao no draws are left, so a long rollout is one fallible line that returns 0 or 1.
_HORIZONS = (8, 2, 6, 4)  # in turns; the batches cycle through these
_SEARCH_SHARE = 0.45


@dataclass
class Estimate:
    """A move's results. Batch n of every move had the same draws and rolls."""

    move: int
    seat: int
    batches: list[Candidate] = field(default_factory=list)

    @property
    def reward(self) -> float:
        return fmean(batch.reward for batch in self.batches)

    def chance(self, seat: int) -> float:
        return fmean(batch.chance(seat) for batch in self.batches)

    def score(self, seat: int) -> float:
        return fmean(batch.score(seat) for batch in self.batches)

    def loss_to(self, other: "Estimate") -> "Loss":
        pairs = zip(other.batches, self.batches, strict=False)
        gaps = [theirs.chance(self.seat) - own.chance(self.seat) for theirs, own in pairs]
        error = stdev(gaps) / len(gaps) ** 0.5 if len(gaps) >= _MIN_BATCHES else UNKNOWN_ERROR
        return Loss(fmean(gaps), error if other is not self else 0.0)


@dataclass(frozen=True)
class Loss:
    """A loss of win chance, with its standard error."""

    size: float
    error: float

    @property
    def verdict(self) -> str | None:
        if self.size <= _SIGNIFICANT_Z * self.error:
            return None
        return next((name for name, least in VERDICTS.items() if self.size >= least), None)

    @property
    def is_settled(self) -> bool:
        harmless = self.size + _SIGNIFICANT_Z * self.error < min(VERDICTS.values())
        return harmless or self.error < self.size / 10


def compare(
    view: View,
    budget: Budget,
    *,
    finalists: int = 1,
    played: int | None = None,
    seed: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
    thorough: bool = False,
) -> list[Estimate]:
    """Returns estimates of the best moves, best first, including `played` if it is given.

    Stops early once the verdict on `played` is settled. With `thorough` it uses the whole
    budget, and also considers moves that the policy rates low.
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
    if played is not None and played not in moves:
        moves.append(played)

    def is_done(estimates: list[Estimate]) -> bool:
        count = len(estimates[0].batches)
        if count == 0:
            return False
        if cancelled() or (budget.seconds and time.perf_counter() - started > budget.seconds):
            return True
        spent = count * _BATCH * len(moves)
        if budget.iterations and spent >= budget.iterations * (1 - _SEARCH_SHARE):
            return True
        if played is None or thorough or count % _MIN_BATCHES:
            return False
        best = max(estimates, key=lambda one: one.reward)
        return len(moves) == 1 or estimates[moves.index(played)].loss_to(best).is_settled

    estimates = _measure(view, agent, moves, seed + 1, is_done)
    return sorted(estimates, key=lambda one: (one.move not in sensible, -one.reward))


def _measure(
    view: View, agent: Agent, moves: list[int], seed: int, is_done: Callable[[list[Estimate]], bool]
) -> list[Estimate]:
    horizons = cycle(_HORIZONS if agent.settings.horizon_ramp else [agent.settings.horizon])
    agent.settings.horizon_ramp = 0
    tree = thread_tree()
    tree.reset(kernel_of(view), moves, agent, seed)
    estimates = [Estimate(move, kernel_of(view).actor) for move in moves]
    while not is_done(estimates):
        agent.settings.horizon = next(horizons)
        for edge, one in enumerate(estimates):
            one.batches.append(Candidate(one.move, 0, edge, _BATCH, tree.sample(edge, _BATCH)))
    return estimates
