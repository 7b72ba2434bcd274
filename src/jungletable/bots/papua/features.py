"""The base class of Papua's two evaluators, with the features of an islander that both use."""

import cython

from jungletable.bots.evaluator import Evaluator
from jungletable.bots.papua.heuristic_weights import ZONES
from jungletable.core.kernel import Kernel
from jungletable.core.move import OVER
from jungletable.games.papua.rules.codes import ISLANDERS
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import bit, highest, lowest, window

SET_BITS = tuple(min(3, bin(bits).count("1")) for bits in range(64))


class PapuaEvaluator(Evaluator):
    def __init__(self, setup: PapuaKernel) -> None:
        Evaluator.__init__(self)
        rounds = cython.cast(PapuaKernel, setup).track.rounds
        self.first_round, self.last_round = lowest(rounds), highest(rounds)
        self.grouped = 0  # the spaces of the islanders that are in a group
        self.mobile = 0  # the spaces of the islanders that can move

    def find_groups(self, kernel: PapuaKernel) -> None:
        walkers = kernel.taken & kernel.track.rounds
        self.grouped = 0
        for seat in range(kernel.players):
            own = kernel.held[seat] & walkers
            rivals = walkers ^ own
            self.grouped |= own & ((rivals << 1) | (rivals >> 1))
        for _ in range(ISLANDERS - 1):
            self.grouped |= ((self.grouped << 1) | (self.grouped >> 1)) & walkers
        self.mobile = self.grouped | (kernel.taken & kernel.track.squares)

    def is_grouped(self, space: int) -> bool:
        return (self.grouped & bit(space)) != 0

    def zone_of(self, space: int) -> float:
        """Returns 0 for the first round space, rising to just under ZONES for the last."""
        return (space - self.first_round) * 1.0 * ZONES / (self.last_round - self.first_round + 1)

    def count_behind(self, space: int) -> int:
        """Counts the islanders (up to three) that can move and are 2 to 6 spaces behind."""
        return SET_BITS[window(self.mobile << 6, space) & 31]

    def count_ahead(self, spaces: int, space: int) -> int:
        return SET_BITS[window(spaces, space + 1) & 63]

    def evaluate(self, kernel: Kernel) -> None:
        if kernel.actor == OVER:
            self.split_win(kernel)
        else:
            self.find_groups(cython.cast(PapuaKernel, kernel))
            self.set_logits(cython.cast(PapuaKernel, kernel))
            self.softmax(kernel.players)
        for seat in range(kernel.players):
            self.rewards[seat] = self.chances[seat]

    def set_logits(self, kernel: PapuaKernel) -> None:
        """Writes each seat's logit into `chances`. Each subclass implements this."""
