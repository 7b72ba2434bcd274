"""A game's knowledge of good play, as the search needs it. A guide serves one thread."""

from collections.abc import Sequence

import cython

from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, MAX_MOVES, MAX_SEATS, OVER

if not cython.compiled:
    from math import exp


class Guide:
    def __init__(self, weights: Sequence[float]) -> None:
        if not cython.compiled:
            self.moves, self.ratings = [0] * MAX_MOVES, [0.0] * MAX_MOVES
            # What `judge` found for each seat. The search seeks the highest reward.
            self.chances = [0.0] * MAX_SEATS
            self.scores = [0.0] * MAX_SEATS
            self.rewards = [0.0] * MAX_SEATS
        self.weights = [*weights, *[0.0] * (64 - len(weights))]
        self.horizon = 1  # the most turns that a simulation plays before it judges
        self.ramp = 0  # if set, a move's simulations start at 2 turns, and add one after this many
        self.deepens = True  # whether a search grows a tree of the replies
        self.even_luck = False  # whether it spreads the draws and rolls evenly
        self.temperature = 1.0  # the gap in rating that makes a move e times as likely
        self.exploration = 0.0  # in rewards
        self.trust = 0.0  # what a point of rating weighs against the sum of a move's rewards
        self.candidates = 1  # how many of the best-rated moves a search looks at
        self.window = 0.0  # and how far below the best rating they may be
        # Rivals are not perfect: in this many of four simulations, they play by `careless`.
        self.careless: Guide | None = None
        self.careless_quarters = 0
        self.careless_seats = 0  # as bits, in the simulation that is under way

    # What a game fills in.

    def rate(self, kernel: Kernel, count: int) -> None:
        """Sets `ratings` for the first of `moves`. Only their differences mean anything."""

    def judge(self, kernel: Kernel) -> None:
        """Sets `chances`, `scores` and `rewards`, between two turns or at the end."""

    def is_between_turns(self, kernel: Kernel) -> bool:
        """Whether the choice just made ended a turn."""
        return True

    def list_features(self, kernel: Kernel, out: list[int]) -> int:
        """The inputs of a network that are on, between two turns."""
        return 0

    def first_seat(self, kernel: Kernel) -> int:
        """The seat from which a network counts the others: the next to play."""
        return kernel.turn

    def take_care(self) -> None:
        """For study, where the figures are shown: slower simulations that err less."""
        self.deepens, self.even_luck = False, True

    # Shared by all games.

    def best_rated(self, kernel: Kernel) -> int:
        count = kernel.list_moves(self.moves)
        if count > 1:
            self.rate(kernel, count)
        return self.moves[self.best_index(count)]

    def best_index(self, count: int) -> int:
        best, top = 0, self.ratings[0]
        for index in range(1, count):
            if self.ratings[index] > top:
                best, top = index, self.ratings[index]
        return best

    def best_move(self, kernel: Kernel) -> int:
        """The move that this guide makes without a search."""
        return self.best_rated(kernel)

    def reach(self, visits: int) -> int:
        """A short look ahead is less noisy, and a long one less biased."""
        return min(self.horizon, 2 + visits // self.ramp) if self.ramp else self.horizon

    def estimate(self, kernel: Kernel, luck: ChanceStreams, horizon: int) -> None:
        """Plays on for this many turns, or with 0 to the end of this one, and judges."""
        turns = 0
        while kernel.actor != OVER and (turns < horizon or not self.is_between_turns(kernel)):
            if kernel.actor == CHANCE:
                kernel.apply(luck.outcome(kernel))
                continue
            if self.careless is not None and self.careless_seats >> kernel.actor & 1:
                kernel.apply(self.careless.best_rated(kernel))
            else:
                kernel.apply(self.best_move(kernel))
            if self.is_between_turns(kernel):
                turns += 1
        self.judge(kernel)

    def share_out_win(self, kernel: Kernel) -> None:
        winners = kernel.winner_bits()
        count = 0
        for seat in range(kernel.players):
            count += winners >> seat & 1
        for seat in range(kernel.players):
            self.chances[seat] = (winners >> seat & 1) * 1.0 / count

    def soften_chances(self, players: int) -> None:
        """Turns strengths, left in `chances`, into chances."""
        strongest = self.chances[0]
        for seat in range(1, players):
            strongest = max(strongest, self.chances[seat])
        total = 0.0
        for seat in range(players):
            self.chances[seat] = exp(self.chances[seat] - strongest)
            total += self.chances[seat]
        for seat in range(players):
            self.chances[seat] /= total

    def rated(self, kernel: Kernel) -> dict[int, float]:
        """The way in from Python: the rating of each legal move."""
        count = kernel.list_moves(self.moves)
        self.rate(kernel, count)
        return {self.moves[index]: self.ratings[index] for index in range(count)}

    def foreseen(self, kernel: Kernel, luck: ChanceStreams, turns: int) -> list[float]:
        """The way in from Python: each seat's chance to win by `estimate`, which plays on."""
        self.estimate(kernel, luck, turns)
        return [self.chances[seat] for seat in range(kernel.players)]

    def pick(self, kernel: Kernel) -> int:
        """The way in from Python: `best_move`."""
        return self.best_move(kernel)
