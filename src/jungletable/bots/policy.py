"""The base class of policies, which rate the legal moves. A policy is not thread-safe."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.move import MAX_MOVES


class Policy:
    def __init__(self) -> None:
        if not cython.compiled:
            self.moves, self.ratings = [0] * MAX_MOVES, [0.0] * MAX_MOVES

    def rate(self, kernel: Kernel, count: int) -> None:
        """Sets `ratings` for the first `count` of `moves`. Each subclass implements this."""

    def best_index(self, count: int) -> int:
        best, top = 0, self.ratings[0]
        for index in range(1, count):
            if self.ratings[index] > top:
                best, top = index, self.ratings[index]
        return best

    def best_move(self, kernel: Kernel) -> int:
        count = kernel.list_moves(self.moves)
        if count > 1:
            self.rate(kernel, count)
        return self.moves[self.best_index(count)]

    # Callable from Python.

    def move_ratings(self, kernel: Kernel) -> dict[int, float]:
        count = kernel.list_moves(self.moves)
        self.rate(kernel, count)
        return {self.moves[index]: self.ratings[index] for index in range(count)}
