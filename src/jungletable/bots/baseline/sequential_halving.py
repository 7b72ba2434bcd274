"""Sequential halving: spends a budget in equal rounds, and drops the worse half after each.

A candidate that falls clearly behind is dropped at once. The search ends when one is left.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from jungletable.bots.agent import Agent
from jungletable.bots.agent_settings import SearchSettings
from jungletable.bots.baseline.tree import thread_tree
from jungletable.bots.budget import Budget
from jungletable.core.kernel import Kernel

_SLICE = 0.002  # the most seconds between two checks of the clock
_BATCH = 64  # the most simulations between two checks for cancellation
_DROP_Z = 3.0  # a candidate that trails by this many standard errors is dropped
_MIN_VISITS_TO_DROP = 100  # with fewer, the tree below a candidate is too small to trust


@dataclass
class Candidate:
    move: int
    rating: float
    edge: int = 0
    visits: int = 0
    rewards: float = 0.0  # their sum
    squares: float = 0.0

    @property
    def reward(self) -> float:
        return self.rewards / self.visits

    @property
    def variance(self) -> float:
        """The variance of the mean reward."""
        return max(0.0, self.squares / self.visits - self.reward**2) / self.visits

    def clearly_beats(self, other: "Candidate") -> bool:
        if min(self.visits, other.visits) < _MIN_VISITS_TO_DROP:
            return False
        return self.reward - other.reward > _DROP_Z * math.sqrt(self.variance + other.variance)


def shortlist(settings: SearchSettings, ratings: dict[int, float]) -> list[Candidate]:
    """Returns the moves that are worth searching, best-rated first."""
    moves = sorted(ratings, key=lambda move: -ratings[move])[: settings.max_candidates]
    close = [move for move in moves if ratings[move] >= ratings[moves[0]] - settings.rating_window]
    return [Candidate(move, ratings[move], edge) for edge, move in enumerate(close)]


class Search:
    def __init__(self, budget: Budget, cancelled: Callable[[], bool]) -> None:
        """Starts the clock."""
        self._started = time.perf_counter()
        self._budget = budget
        self._cancelled = cancelled
        self._done = 0

    def run(self, root: Kernel, agent: Agent, ranked: list[Candidate], seed: int) -> None:
        """Runs simulations of the candidates, and sorts `ranked` in place, best first."""
        thread_tree().reset(root, [candidate.move for candidate in ranked], agent, seed)
        alive = len(ranked)
        rounds = (alive - 1).bit_length()
        for number in range(1, rounds + 1):
            while alive > 1 and (count := self._batch_size(number / rounds, alive)):
                self._sample(ranked[:alive], count)
                ranked[:alive] = _best_first(ranked[:alive], agent.settings.prior_weight)
                while alive > 1 and ranked[0].clearly_beats(ranked[alive - 1]):
                    alive -= 1
            alive = min(alive, 1 << (rounds - number))

    def _sample(self, candidates: list[Candidate], count: int) -> None:
        for candidate in candidates:
            rewards, squares = thread_tree().sample(candidate.edge, count)
            candidate.rewards += rewards
            candidate.squares += squares
            candidate.visits += count
            self._done += count
            if self._cancelled() or self._seconds_left(1) <= 0:
                return

    def _batch_size(self, share: float, width: int) -> int:
        """Returns how many simulations each candidate gets next; 0 ends the round."""
        left = self._seconds_left(share)
        if left <= 0 or self._cancelled():
            return 0
        count = _BATCH
        if self._budget.iterations is not None:
            count = min(count, (int(self._budget.iterations * share) - self._done) // width)
        if self._budget.seconds is not None:
            rate = self._done / (time.perf_counter() - self._started)
            count = min(count, max(1, int(rate * min(_SLICE, left / 2 / width))))
        return max(0, count)

    def _seconds_left(self, share: float) -> float:
        if self._budget.seconds is None:
            return 1.0
        return self._started + self._budget.seconds * share - time.perf_counter()


def _best_first(candidates: list[Candidate], prior_weight: float) -> list[Candidate]:
    """Sorts by mean reward plus the rating, a prior that counts less as the visits grow."""
    visits = min(candidate.visits for candidate in candidates)
    if not visits:
        return candidates
    return sorted(candidates, key=lambda c: -(c.reward + prior_weight * c.rating / visits))
