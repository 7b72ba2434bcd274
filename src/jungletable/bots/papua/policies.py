"""Papua's policies. Each rates a move by the position after it."""

import cython

from jungletable.bots.evaluator import Evaluator
from jungletable.bots.policy import Policy
from jungletable.core.kernel import Kernel
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import lowest

WIN = 1e9


class Lookahead(Policy):
    """Rates a move by the reward that an evaluator gives the mover after it."""

    def __init__(self, evaluator: Evaluator, setup: PapuaKernel) -> None:
        Policy.__init__(self)
        self.evaluator, self.trial = evaluator, setup.blank()

    def rate(self, kernel: Kernel, count: int) -> None:
        for index in range(count):
            self.trial.copy_public(kernel)
            self.trial.apply(self.moves[index])
            self.evaluator.evaluate(self.trial)
            self.ratings[index] = self.evaluator.rewards[kernel.turn]


class Greedy(Policy):
    """The bot `greedy`: takes a win, or else the best lead in the sum of squared spaces."""

    def __init__(self, setup: PapuaKernel) -> None:
        Policy.__init__(self)
        self.trial = setup.blank()

    def rate(self, kernel: Kernel, count: int) -> None:
        for index in range(count):
            self.trial.copy_public(kernel)
            self.trial.apply(self.moves[index])
            if self.trial.winner_bits() == (1 << kernel.turn):
                self.ratings[index] = WIN
            else:
                self.ratings[index] = self.lead(kernel.turn)

    def lead(self, seat: int) -> float:
        rivals = 0
        for other in range(self.trial.players):
            if other != seat:
                rivals += self.squared_spaces(other)
        return self.squared_spaces(seat) - rivals * 1.0 / (self.trial.players - 1)

    def squared_spaces(self, seat: int) -> int:
        total, rest = 0, self.trial.held[seat]
        while rest:
            total += lowest(rest) * lowest(rest)
            rest &= rest - 1
        return total
