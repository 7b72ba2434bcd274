"""The policy of `expert`'s rollouts: plays the few best-rated turns and evaluates each."""

import cython

from jungletable.bots.cacao.heuristic import Heuristic
from jungletable.bots.evaluator import Evaluator
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE
from jungletable.games.cacao.rules.codes import PLACING
from jungletable.games.cacao.rules.kernel import CacaoKernel

BREADTH = 4  # how many placements are evaluated
RATING_WEIGHT = 0.006  # what a point of a placement's rating adds to its reward


class Lookahead(Heuristic):
    def __init__(self, weights: list[float], evaluator: Evaluator, setup: CacaoKernel) -> None:
        Heuristic.__init__(self, weights)
        self.evaluator, self.trial = evaluator, setup.blank()
        self.late_breadth = 16 if setup.players == 2 else BREADTH  # for a seat's last two tiles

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
            self.evaluator.evaluate(self.trial)
            reward = self.evaluator.rewards[kernel.turn] + RATING_WEIGHT * ratings[index]
            if reward > best:
                best, best_move = reward, moves[index]
        return best_move

    def shortlist(self, count: int, moves: list[int], ratings: list[float]) -> int:
        """Copies the best-rated moves and their ratings, and returns how many."""
        length = min(count, self.late_breadth if self.left < 2 else BREADTH)
        for place in range(length):
            best = self.best_index(count)
            moves[place], ratings[place] = self.moves[best], self.ratings[best]
            self.ratings[best] = -1000.0
        return length

    def finish_turn(self) -> None:
        while not self.trial.is_between_turns():
            if self.trial.actor == CHANCE:  # a third fill is rare, so reveal any tile
                self.trial.list_moves(self.moves)
                self.trial.apply(self.moves[0])
            else:
                self.trial.apply(self.best_rated(self.trial))
