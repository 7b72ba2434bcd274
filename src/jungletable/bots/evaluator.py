"""The base class of evaluators, which estimate who wins. An evaluator is not thread-safe."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.move import MAX_SEATS

if not cython.compiled:
    from math import exp


def share_of_win(winners: int, seat: int) -> float:
    """`winners` is a bit set of seats."""
    count, rest = 0, winners
    while rest:
        count += 1
        rest &= rest - 1
    return ((winners >> seat) & 1) * 1.0 / count


class Evaluator:
    def __init__(self) -> None:
        if not cython.compiled:
            # For each seat: its win chance, its final score, and what the search maximises.
            self.chances, self.scores = [0.0] * MAX_SEATS, [0.0] * MAX_SEATS
            self.rewards = [0.0] * MAX_SEATS

    def evaluate(self, kernel: Kernel) -> None:
        """Sets `chances`, `scores` and `rewards` for a position between turns or at the end."""

    def split_win(self, kernel: Kernel) -> None:
        """Sets `chances` to each seat's share of the win."""
        winners = kernel.winner_bits()
        for seat in range(kernel.players):
            self.chances[seat] = share_of_win(winners, seat)

    def softmax(self, players: int) -> None:
        """Turns the logits in `chances` into probabilities."""
        highest = self.chances[0]
        for seat in range(1, players):
            highest = max(highest, self.chances[seat])
        total = 0.0
        for seat in range(players):
            self.chances[seat] = exp(self.chances[seat] - highest)
            total += self.chances[seat]
        for seat in range(players):
            self.chances[seat] /= total
