"""Plays on from a leaf with the network's policy, and averages the network's values on the way."""

import cython

from jungletable.bots.expectimax.game_tree import GameTree
from jungletable.bots.expectimax.model import Model
from jungletable.bots.mcts.settings import Settings
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER

if not cython.compiled:
    from jungletable.bots.expectimax.hands import sample_shapes

ANY_SHAPE = 255


class Rollouts(GameTree):
    """The base class of `Tree`."""

    def __init__(self, setup: Kernel, model: Model, settings: Settings, seed: int) -> None:
        GameTree.__init__(self, setup, model, seed)
        if not cython.compiled:
            self.result = [0.0] * 8
        self.horizon, self.td_lambda = settings.horizon, settings.td_lambda
        self.window = settings.window
        self.streams, self.seed = ChanceStreams(0), seed % (1 << 63)
        self.number, self.turns = 0, 0  # of the simulation, and the hands that it has sampled

    def restart(self, number: int) -> None:
        """Simulations of the same number meet the same reveals and hands, whatever is played."""
        self.kernel.copy_from(self.root)
        self.number, self.turns = number, 0
        self.streams.restart(self.seed, number)
        self.streams.stratify()

    def sample_hand(self, hand: int) -> int:
        if not hand:
            return ANY_SHAPE
        self.turns += 1
        self.rng.restart(self.seed + self.turns, self.number)
        return sample_shapes(hand, self.rng)

    def roll_out(self, leaf: int) -> None:
        """Sets `result` to the λ-return from the start of a turn, and adds the leaf's edges."""
        for index in range(8):
            self.result[index] = 0.0
        left = 1.0
        for turn in range(self.horizon):
            if self.kernel.actor == OVER:
                break
            count = self.model.list_choices(self.kernel)
            if turn == 0:
                self.add_choices(leaf, count, self.window)
            self.count_values(left * (1 - self.td_lambda))
            left *= self.td_lambda
            self.play_best(count)
            self.finish_turn()
        self.model.estimate(self.kernel)
        self.count_values(left)

    def count_values(self, weight: float) -> None:
        self.iterations += 1
        for index in range(8):
            self.result[index] += weight * self.model.values[index]

    def finish_turn(self) -> None:
        while self.kernel.actor != OVER and not self.model.starts_turn(self.kernel):
            if self.kernel.actor == CHANCE:
                self.model.play(self.kernel, self.streams.outcome(self.kernel))
            else:
                self.play_best(self.model.list_choices(self.kernel))

    def play_best(self, count: int) -> None:
        shapes, best = self.sample_hand(self.model.hidden_hand(self.kernel)), -1
        for index in range(count):
            is_held = (shapes >> self.model.shapes[index]) & 1
            if is_held and (best < 0 or self.model.priors[index] > self.model.priors[best]):
                best = index
        self.model.play(self.kernel, self.model.moves[best])
