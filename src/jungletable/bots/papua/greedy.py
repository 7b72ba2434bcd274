"""The fixed opponent `greedy`: a win, or else the best lead in the sum of squared spaces."""

import cython

from jungletable.bots.guide import Guide
from jungletable.core.kernel import Kernel
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import lowest

WIN = 1e9


class Greedy(Guide):
    def __init__(self, table: PapuaKernel) -> None:
        Guide.__init__(self, [])
        self.trial = table.blank()

    def rate(self, kernel: Kernel, count: int) -> None:
        for index in range(count):
            self.trial.copy_public(kernel)
            self.trial.apply(self.moves[index])
            if self.trial.winner_bits() == 1 << kernel.turn:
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
