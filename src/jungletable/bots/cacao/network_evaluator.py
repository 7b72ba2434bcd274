"""The guide that judges by a network: each seat's points still to come, and how sure they are."""

import cython

from jungletable.bots.cacao.greedy import GREEDY_WEIGHTS
from jungletable.bots.cacao.heuristic import Rating
from jungletable.bots.nn.network import MAX_FEATURES, Network
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.games.cacao.rules.codes import DRAWING, PLACING
from jungletable.games.cacao.rules.kernel import CacaoKernel

if not cython.compiled:
    from math import exp

    from jungletable.bots.cacao.features import list_inputs

SCORE_SCALE = 10.0  # points in one unit of the first four outputs
SHARPNESS = 0.2  # strength for each point, when the fifth output is zero
SCALES = (SCORE_SCALE, SHARPNESS)  # for the training, which cannot see C variables


class Learned(Rating):
    def __init__(self, weights: list[float], network: Network, table: CacaoKernel) -> None:
        Rating.__init__(self, weights)
        self.network = network
        self.trial = table.blank()
        self.breadth = 4  # the best-rated placements that `best_move` judges
        self.late_breadth = 16 if table.players == 2 else 4  # the same for a seat's last two tiles
        self.rating_share = 0.006  # and what a point of their rating then adds to the reward
        self.horizon, self.ramp = max(10, 4 * table.players), 6
        self.deepens, self.even_luck = False, True
        self.careless = Rating(GREEDY_WEIGHTS)
        self.trust = 0.1

    def take_care(self) -> None:
        Rating.take_care(self)
        self.horizon = 100
        self.late_breadth = 16  # with no luck left, one slip would decide every simulation

    def first_seat(self, kernel: Kernel) -> int:
        if cython.cast(CacaoKernel, kernel).phase == DRAWING:
            return (kernel.turn + 1) % kernel.players
        return kernel.turn

    def list_features(self, kernel: Kernel, out: list[int]) -> int:
        return list_inputs(cython.cast(CacaoKernel, kernel), self.first_seat(kernel), out)

    def judge(self, kernel: Kernel) -> None:
        if not cython.compiled:
            features, outputs = [0] * MAX_FEATURES, [0.0] * 8
        if kernel.actor == OVER:
            Rating.judge(self, kernel)
            return
        self.network.run(features, self.list_features(kernel, features), outputs)
        first, sharpness = self.first_seat(kernel), SHARPNESS * exp(outputs[4])
        for place in range(kernel.players):
            seat = (first + place) % kernel.players
            self.scores[seat] = kernel.score(seat) + SCORE_SCALE * outputs[place]
            self.chances[seat] = sharpness * self.scores[seat]
        self.soften_chances(kernel.players)
        self.reward_leads(kernel.players)

    def best_move(self, kernel: Kernel) -> int:
        if not cython.compiled:
            moves, ratings = [0] * 16, [0.0] * 16
        best_move = self.best_rated(kernel)
        if cython.cast(CacaoKernel, kernel).phase != PLACING:
            return best_move
        best = -1000.0
        for index in range(self.shortlist(kernel.list_moves(self.moves), moves, ratings)):
            self.trial.copy_from(kernel)
            self.trial.apply(moves[index])
            self.finish_turn()
            self.judge(self.trial)
            reward = self.rewards[kernel.turn] + self.rating_share * ratings[index]
            if reward > best:
                best, best_move = reward, moves[index]
        return best_move

    def shortlist(self, count: int, moves: list[int], ratings: list[float]) -> int:
        """Copies out the best-rated moves."""
        length = min(count, self.late_breadth if self.left < 2 else self.breadth)
        for place in range(length):
            best = self.best_index(count)
            moves[place], ratings[place] = self.moves[best], self.ratings[best]
            self.ratings[best] = -1000.0
        return length

    def finish_turn(self) -> None:
        while not self.is_between_turns(self.trial):
            if self.trial.actor == CHANCE:  # a third square: rare, so any tile will do
                self.trial.list_moves(self.moves)
                self.trial.apply(self.moves[0])
            else:
                self.trial.apply(self.best_rated(self.trial))
