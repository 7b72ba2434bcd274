"""Papua's evaluator that asks a network. Seats are numbered from the next to roll."""

import cython

from jungletable.bots.nn.network import MAX_FEATURES, Network
from jungletable.bots.papua.features import PapuaEvaluator
from jungletable.bots.papua.heuristic_weights import ZONES
from jungletable.core.kernel import Kernel
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import lowest

# Input 0 is on under family rules. Each seat then has two inputs per space (alone, in a group),
# and SURROUNDINGS inputs that describe an islander's zone and the islanders near it.
SURROUNDINGS = (ZONES + 1) * 16


def input_count(setup: PapuaKernel) -> int:
    return 1 + setup.players * (2 * setup.track.canoe + SURROUNDINGS)


class NetworkEvaluator(PapuaEvaluator):
    def __init__(self, network: Network, setup: PapuaKernel) -> None:
        PapuaEvaluator.__init__(self, setup)
        self.network = network

    def list_features(self, kernel: Kernel, out: list[int]) -> int:
        self.find_groups(cython.cast(PapuaKernel, kernel))
        return self.list_inputs(cython.cast(PapuaKernel, kernel), out)

    def list_inputs(self, kernel: PapuaKernel, out: list[int]) -> int:
        out[0] = 0
        count = 1 if kernel.family else 0
        spaces = 2 * kernel.track.canoe
        for place in range(kernel.players):
            base = 1 + place * (spaces + SURROUNDINGS)
            rest = kernel.held[(kernel.turn + place) % kernel.players]
            while rest:
                space = lowest(rest)
                rest &= rest - 1
                grouped = 1 if self.is_grouped(space) else 0
                out[count] = base + space * 2 + grouped
                count += 1
                if space >= self.first_round:
                    zone = int(min(self.zone_of(space), ZONES))
                    ahead = min(self.count_ahead(kernel.taken & ~self.grouped, space), 1)
                    near = self.count_behind(space) * 4 + ahead * 2 + grouped
                    out[count] = base + spaces + zone * 16 + near
                    count += 1
        return count

    def set_logits(self, kernel: PapuaKernel) -> None:
        if not cython.compiled:
            features, outputs = [0] * MAX_FEATURES, [0.0] * 8
        self.network.run(features, self.list_inputs(kernel, features), outputs)
        for place in range(kernel.players):
            self.chances[(kernel.turn + place) % kernel.players] = outputs[place]
