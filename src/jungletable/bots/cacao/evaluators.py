"""Cacao's evaluators: one takes the scores as they stand, and one asks a network."""

import cython

from jungletable.bots.evaluator import Evaluator
from jungletable.bots.nn.network import MAX_FEATURES, Network
from jungletable.core.kernel import Kernel
from jungletable.core.move import OVER
from jungletable.games.cacao.rules.codes import DRAWING
from jungletable.games.cacao.rules.kernel import CacaoKernel

if not cython.compiled:
    from math import exp

    from jungletable.bots.cacao.features import list_inputs

POINT = 0.02  # the reward for one point of lead, so that a lost or won game is still played well
WIN = 0.2  # the reward for a win
SCORE_SCALE = 10.0  # outputs 0 to 3 are each seat's points still to come, in units of this
SHARPNESS = 0.2  # the logit for one point; output 4 is the logarithm of a factor on it
SCALES = (SCORE_SCALE, SHARPNESS)  # for training, which cannot read C variables


class ScoreEvaluator(Evaluator):
    def evaluate(self, kernel: Kernel) -> None:
        self.split_win(kernel)
        for seat in range(kernel.players):
            self.scores[seat] = kernel.score(seat)
        self.reward_leads(kernel.players)

    def reward_leads(self, players: int) -> None:
        for seat in range(players):
            best = -1000.0
            total = 0.0
            for rival in range(players):
                if rival != seat:
                    best = max(best, self.scores[rival])
                    total += self.scores[rival]
            lead = self.scores[seat] - (best + total / (players - 1)) / 2
            self.rewards[seat] = POINT * lead + WIN * self.chances[seat]


class NetworkEvaluator(ScoreEvaluator):
    def __init__(self, network: Network) -> None:
        ScoreEvaluator.__init__(self)
        self.network = network

    def first_seat(self, kernel: Kernel) -> int:
        if cython.cast(CacaoKernel, kernel).phase == DRAWING:
            return (kernel.turn + 1) % kernel.players
        return kernel.turn

    def list_features(self, kernel: Kernel, out: list[int]) -> int:
        return list_inputs(cython.cast(CacaoKernel, kernel), self.first_seat(kernel), out)

    def evaluate(self, kernel: Kernel) -> None:
        if not cython.compiled:
            features, outputs = [0] * MAX_FEATURES, [0.0] * 8
        if kernel.actor == OVER:
            ScoreEvaluator.evaluate(self, kernel)
            return
        self.network.run(features, self.list_features(kernel, features), outputs)
        first, sharpness = self.first_seat(kernel), SHARPNESS * exp(outputs[4])
        for place in range(kernel.players):
            seat = (first + place) % kernel.players
            self.scores[seat] = kernel.score(seat) + SCORE_SCALE * outputs[place]
            self.chances[seat] = sharpness * self.scores[seat]
        self.softmax(kernel.players)
        self.reward_leads(kernel.players)
