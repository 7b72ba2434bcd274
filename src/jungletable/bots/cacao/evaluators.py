"""Cacao's evaluator for rollouts, which takes the scores as they stand."""

from jungletable.bots.evaluator import Evaluator
from jungletable.core.kernel import Kernel

POINT = 0.02  # the reward for one point of lead, so that a lost or won game is still played well
WIN = 0.2  # the reward for a win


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
