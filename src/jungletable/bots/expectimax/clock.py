"""Spends a budget of time or iterations on a tree."""

import time
from collections.abc import Callable

from jungletable.bots.expectimax.tree import Tree
from jungletable.bots.search import Budget
from jungletable.core.kernel import COMPILED

_SLICE = 128 if COMPILED else 1  # iterations between two checks of the time


class Clock:
    def __init__(self, budget: Budget, cancelled: Callable[[], bool]) -> None:
        """Starts the clock."""
        self._deadline = budget.seconds and time.perf_counter() + budget.seconds
        self._iterations = budget.iterations or 1 << 62
        self._cancelled = cancelled

    def is_up(self) -> bool:
        return self._cancelled() or bool(self._deadline and time.perf_counter() > self._deadline)

    def run(self, tree: Tree) -> None:
        """Searches until the budget is spent, or the tree is solved or full."""
        while tree.iterations < self._iterations and not self.is_up():
            if not tree.run(min(tree.iterations + _SLICE, self._iterations)):
                return
