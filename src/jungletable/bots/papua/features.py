"""Facts about each islander that both of Papua's evaluations use."""

import cython

from jungletable.bots.guide import Guide
from jungletable.bots.papua.heuristic_weights import ZONES
from jungletable.core.kernel import Kernel
from jungletable.core.move import OVER
from jungletable.games.papua.rules.codes import ISLANDERS
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import bit, highest, lowest, window

SET_BITS = tuple(min(3, bin(bits).count("1")) for bits in range(64))


class Survey(Guide):
    """A guide that rates a move by judging the position after it."""

    def __init__(self, weights: list[float], table: PapuaKernel) -> None:
        Guide.__init__(self, weights)
        self.trial = table.blank()
        self.first_round = lowest(self.trial.track.rounds)
        self.last_round = highest(self.trial.track.rounds)
        self.grouped = 0
        self.mobile = 0
        self.temperature = 0.02
        self.exploration = 0.1
        self.candidates = 6

    def survey(self, kernel: PapuaKernel) -> None:
        walkers = kernel.taken & kernel.track.rounds
        self.grouped = 0
        for seat in range(kernel.players):
            own = kernel.held[seat] & walkers
            rivals = walkers ^ own
            self.grouped |= own & (rivals << 1 | rivals >> 1)
        for _ in range(ISLANDERS - 1):
            self.grouped |= (self.grouped << 1 | self.grouped >> 1) & walkers
        self.mobile = self.grouped | kernel.taken & kernel.track.squares

    def is_grouped(self, space: int) -> bool:
        return self.grouped & bit(space) != 0

    def zone_of(self, space: int) -> float:
        """From 0 on the first round space to just under ZONES on the last."""
        return (space - self.first_round) * 1.0 * ZONES / (self.last_round - self.first_round + 1)

    def count_behind(self, space: int) -> int:
        """Up to three islanders that can move and are within a roll behind, but not next to it."""
        return SET_BITS[window(self.mobile << 6, space) & 31]

    def count_ahead(self, spaces: int, space: int) -> int:
        return SET_BITS[window(spaces, space + 1) & 63]

    def rate(self, kernel: Kernel, count: int) -> None:
        for index in range(count):
            self.trial.copy_public(kernel)
            self.trial.apply(self.moves[index])
            self.judge(self.trial)
            self.ratings[index] = self.rewards[kernel.turn]

    def judge(self, kernel: Kernel) -> None:
        if kernel.actor == OVER:
            self.share_out_win(kernel)
        else:
            self.survey(cython.cast(PapuaKernel, kernel))
            self.weigh(cython.cast(PapuaKernel, kernel))
            self.soften_chances(kernel.players)
        for seat in range(kernel.players):
            self.rewards[seat] = self.chances[seat]

    def weigh(self, kernel: PapuaKernel) -> None:
        """Leaves each seat's strength in `chances`."""
