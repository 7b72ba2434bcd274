"""A rough estimate of who wins a game with modules, from the heuristic's values."""

import cython

from jungletable.bots.cacao.evaluators import ScoreEvaluator
from jungletable.bots.cacao.modules.gain_values import GainValues
from jungletable.bots.cacao.modules.heuristic_weights import LAYOUT
from jungletable.bots.weight_groups import offsets
from jungletable.core.kernel import Kernel
from jungletable.core.move import OVER
from jungletable.games.cacao.modules.hut_tiles import NO_HUT
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import tiles

if not cython.compiled:
    from math import sqrt

    from jungletable.games.cacao.rules import bits

(SAVING,) = offsets(LAYOUT, "saving")
WATER_VALUES = tiles.WATER_VALUES
TURN_WORTH = 6.0  # points that a tile still to be played adds
SPREAD, SPREAD_PER_TILE = 4.0, 3.0  # a lead of the square root of these points is one logit


class ModuleEvaluator(ScoreEvaluator):
    def __init__(self, weights: list[float]) -> None:
        ScoreEvaluator.__init__(self)
        self.values = GainValues(weights)

    def evaluate(self, kernel: Kernel) -> None:
        if kernel.actor == OVER:
            ScoreEvaluator.evaluate(self, kernel)
        else:
            self.estimate(cython.cast(ModuleKernel, kernel))

    def estimate(self, kernel: ModuleKernel) -> None:
        self.values.tabulate(kernel, False)
        left = 0.0
        for seat in range(kernel.players):
            self.scores[seat] = kernel.score(seat) + self.promise(kernel, seat)
            left += 1.0 * self.values.left[seat] / kernel.players
        for seat in range(kernel.players):
            self.chances[seat] = self.scores[seat] / sqrt(SPREAD + SPREAD_PER_TILE * left)
        self.softmax(kernel.players)
        self.reward_leads(kernel.players)

    def promise(self, kernel: ModuleKernel, seat: int) -> float:
        """Returns the points that a seat can still expect."""
        if not cython.compiled:
            gems = [0] * 4
        left = self.values.left[seat]
        worth = self.values.stock_worth(kernel, seat) + left * TURN_WORTH
        worth -= kernel.sun[seat] + WATER_VALUES[kernel.water[seat]] - WATER_VALUES[0]
        for colour in range(4):
            gems[colour] = kernel.gems.held[seat * 4 + colour]
            worth -= gems[colour]
        worth += self.values.gems_worth(kernel, seat, gems)
        worth += kernel.map.tokens[seat] * self.values.token_worth(kernel, seat)
        for hut in range(NO_HUT if kernel.huts.owned[seat] else 0):
            if kernel.huts.owns(seat, hut):
                worth += self.values.hut_promise(seat, hut)
        for shape in range(bits.SHAPES):
            saved = self.values.weights[SAVING + shape] - self.values.weights[SAVING + 1]
            worth += kernel.unplayed[seat * bits.SHAPES + shape] * saved * min(left - 1, 5)
        return worth
