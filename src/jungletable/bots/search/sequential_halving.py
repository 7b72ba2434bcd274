"""Shares a budget among the candidate moves: equal rounds, each without the worse half.

A move that falls clearly behind drops out at once, and the search ends when one is left.
"""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from jungletable.bots.guide import Guide
from jungletable.bots.search.tree import Tree
from jungletable.core.kernel import Kernel

_SLICE = 0.002  # seconds between two looks at the clock, at the most
_BATCH = 64  # simulations between two looks for a cancel, when they are counted and not timed
_CLEAR = 3.0  # standard errors by which a move is out of the race
_ENOUGH_TO_DROP = 100  # visits; before that the tree below has hardly begun
_trees = threading.local()  # 4 MB each, too slow to make for every move


@dataclass(frozen=True)
class Budget:
    """A search ends at whichever of the two comes first."""

    seconds: float | None = None
    iterations: int | None = None

    def times(self, share: float) -> "Budget":
        iterations = self.iterations and max(1, int(self.iterations * share))
        return Budget(self.seconds and self.seconds * share, iterations)


@dataclass
class Candidate:
    move: int
    rating: float
    edge: int = 0
    visits: int = 0
    sums: list[float] = field(default_factory=lambda: [0.0] * 14)

    @property
    def reward(self) -> float:
        return self.sums[0] / self.visits

    @property
    def variance(self) -> float:
        """Of the mean reward."""
        return max(0.0, self.sums[1] / self.visits - self.reward**2) / self.visits

    def clearly_beats(self, other: "Candidate") -> bool:
        if min(self.visits, other.visits) < _ENOUGH_TO_DROP:
            return False
        return self.reward - other.reward > _CLEAR * math.sqrt(self.variance + other.variance)

    def chance(self, seat: int) -> float:
        return self.sums[2 + seat] / self.visits

    def score(self, seat: int) -> float:
        return self.sums[8 + seat] / self.visits


def own_tree() -> Tree:
    if not hasattr(_trees, "tree"):
        _trees.tree = Tree()
    tree: Tree = _trees.tree
    return tree


def shortlist(guide: Guide, ratings: dict[int, float]) -> list[Candidate]:
    """The moves that are worth a search, the best-rated first."""
    moves = sorted(ratings, key=lambda move: -ratings[move])[: guide.candidates]
    close = [move for move in moves if ratings[move] >= ratings[moves[0]] - guide.window]
    return [Candidate(move, ratings[move], edge) for edge, move in enumerate(close)]


class Search:
    def __init__(self, budget: Budget, cancelled: Callable[[], bool]) -> None:
        """The clock starts here."""
        self._started = time.perf_counter()
        self._budget = budget
        self._cancelled = cancelled
        self._done = 0

    def run(self, root: Kernel, guide: Guide, ranked: list[Candidate], seed: int) -> None:
        """Simulates below the candidates, and puts the best first."""
        own_tree().plant(root, [candidate.move for candidate in ranked], guide, seed)
        alive = len(ranked)
        rounds = (alive - 1).bit_length()
        for number in range(1, rounds + 1):
            while alive > 1 and (count := self._affordable(number / rounds, alive)):
                self._sample(ranked[:alive], count)
                ranked[:alive] = _by_merit(ranked[:alive], guide.trust)
                while alive > 1 and ranked[0].clearly_beats(ranked[alive - 1]):
                    alive -= 1
            alive = min(alive, 1 << (rounds - number))

    def _sample(self, candidates: list[Candidate], count: int) -> None:
        for candidate in candidates:
            sums = own_tree().sample(candidate.edge, count)
            candidate.sums = [a + b for a, b in zip(candidate.sums, sums, strict=True)]
            candidate.visits += count
            self._done += count
            if self._cancelled() or self._seconds_left(1) <= 0:
                return

    def _affordable(self, share: float, width: int) -> int:
        """How many simulations each candidate gets next."""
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


def _by_merit(candidates: list[Candidate], trust: float) -> list[Candidate]:
    """By mean reward, with the rating as a head start that counts less as the visits grow."""
    visits = min(candidate.visits for candidate in candidates)
    if not visits:
        return candidates
    return sorted(candidates, key=lambda c: -(c.reward + trust * c.rating / visits))
