"""Papua for the search. Rewards are win chances. The network judges a position before a roll."""

import cython

from jungletable.bots.expectimax.model import Model
from jungletable.bots.nn.inputs import Inputs
from jungletable.bots.nn.network_file import Weights
from jungletable.bots.papua.islander_inputs import IslanderInputs
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.games.papua.rules.kernel import PapuaKernel


class PapuaModel(Model):
    def __init__(self, setup: PapuaKernel, weights: Weights) -> None:
        Model.__init__(self, weights, 1.0, 0.0)
        self.lister = IslanderInputs(setup)

    def estimate(self, kernel: Kernel) -> bool:
        if kernel.actor == OVER:
            self.split_win(kernel)
        elif kernel.actor != CHANCE:
            return False
        elif cython.cast(PapuaKernel, kernel).contenders:
            for seat in range(kernel.players):
                self.values[seat] = 1.0 / kernel.players
        else:
            self.lister.list_inputs(cython.cast(PapuaKernel, kernel))
            self.network.run(self.lister.inputs, kernel.players)
            for seat in range(kernel.players):
                self.values[seat] = self.network.read(seat, 0)
            self.softmax(kernel.players)
        return True

    def list_choices(self, kernel: Kernel) -> int:
        """There are few, so the search tries them all and needs no priors."""
        count = kernel.list_moves(self.moves)
        for index in range(count):
            self.shapes[index], self.priors[index] = 0, 0.0
        return count

    def inputs_of(self, kernel: Kernel) -> Inputs:
        self.lister.list_inputs(cython.cast(PapuaKernel, kernel))
        return self.lister.inputs
