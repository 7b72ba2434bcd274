"""How long a search may think, and a clock that spends that on one tree after another."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from jungletable.core.kernel import COMPILED

_SLICE = 64 if COMPILED else 1  # iterations between two checks of the time


@dataclass(frozen=True)
class Budget:
    """A search ends when either limit is reached."""

    seconds: float | None = None
    iterations: int | None = None

    def times(self, share: float) -> "Budget":
        iterations = self.iterations and max(1, int(self.iterations * share))
        return Budget(self.seconds and self.seconds * share, iterations)


class Searchable(Protocol):
    iterations: int

    def run(self, stop: int) -> bool: ...


class Clock:
    def __init__(self, budget: Budget, cancelled: Callable[[], bool]) -> None:
        """Starts the clock."""
        self._started, self._seconds = time.perf_counter(), budget.seconds
        self._iterations = budget.iterations or 1 << 62
        self._cancelled = cancelled

    def run(self, tree: Searchable, share: float = 1.0, spent: int = 0) -> None:
        """Searches until this share of the budget is gone, or the tree is solved or full.

        `spent` is the iterations of the trees before this one.
        """
        stop = int(self._iterations * share) - spent
        while tree.iterations < stop and not self._is_up(share):
            if not tree.run(min(tree.iterations + _SLICE, stop)):
                return

    def _is_up(self, share: float) -> bool:
        elapsed = time.perf_counter() - self._started
        return self._cancelled() or bool(self._seconds and elapsed > self._seconds * share)
