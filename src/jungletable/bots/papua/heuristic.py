"""Papua's hand-written evaluator: a weighted sum over the islanders, which fits any board."""

import cython

from jungletable.bots.papua.features import PapuaEvaluator
from jungletable.bots.papua.heuristic_weights import LAYOUT
from jungletable.bots.weight_groups import offsets
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import bit, highest

PROGRESS, GROUPED, COMPANY, THREAT = offsets(LAYOUT, "progress", "grouped", "company", "threat")
TARGET, OPENING, CLOSING = offsets(LAYOUT, "target", "opening", "closing")
RANK, TEMPO, GROUND = offsets(LAYOUT, "rank", "tempo", "ground")


class Heuristic(PapuaEvaluator):
    def __init__(self, weights: list[float], setup: PapuaKernel) -> None:
        PapuaEvaluator.__init__(self, setup)
        self.weights = [*weights, *[0.0] * (64 - len(weights))]

    def set_logits(self, kernel: PapuaKernel) -> None:
        for place in range(kernel.players):
            seat = (kernel.turn + place) % kernel.players
            rest = kernel.held[seat]
            strength = 0.0
            rank = 0
            while rest:
                space = highest(rest)
                rest ^= bit(space)
                share = self.weights[RANK + rank - 1] if rank else 1.0
                if rank and space > self.last_round:
                    share = self.weights[CLOSING + 3]
                strength += share * self.islander_worth(kernel, space)
                rank += 1
            self.chances[seat] = strength * (1.0 - place * self.weights[TEMPO])

    def islander_worth(self, kernel: PapuaKernel, space: int) -> float:
        if space < self.first_round:
            return self.weights[OPENING] + self.weights[OPENING + 1] * 6 * space / self.first_round
        behind = self.count_behind(space)
        if space > self.last_round:
            worth = self.weights[CLOSING] + behind * self.weights[CLOSING + 2]
            return worth + (self.weights[CLOSING + 1] if kernel.track.canoe - space > 6 else 0.0)
        along = self.zone_of(space)
        zone = int(along)
        worth = self.weights[PROGRESS + zone] * (zone + 1 - along)
        worth += self.weights[PROGRESS + zone + 1] * (along - zone)
        if not self.is_grouped(space):
            return worth + behind * self.weights[COMPANY + zone]
        worth += self.weights[GROUPED + zone] + behind * self.weights[THREAT + zone]
        if self.count_ahead(kernel.taken & ~self.grouped, space):
            worth += self.weights[TARGET + zone]
        if self.count_ahead(kernel.track.gods, space):
            worth += self.weights[GROUND] * along
        cannibals = self.count_ahead(kernel.track.cannibals, space)
        return worth + self.weights[GROUND + 1] * along * cannibals
