"""A tree of the moves that follow a position, as one seat knows it. Both searches grow one."""

import cython

from jungletable.bots.expectimax.model import Model
from jungletable.bots.expectimax.nodes import Nodes
from jungletable.core.kernel import Kernel
from jungletable.core.rng import Rng


class GameTree(Nodes):
    def __init__(self, setup: Kernel, model: Model, seed: int) -> None:
        Nodes.__init__(self)
        self.players, self.model, self.rng = setup.players, model, Rng(seed)
        self.root, self.kernel = setup.blank(), setup.blank()
        self.win_reward, self.point_reward = model.win_reward, model.point_reward
        self.iterations = 0  # the positions judged since the start

    def clear(self, kernel: Kernel) -> None:
        self.node_count, self.edge_count, self.iterations = 0, 0, 0
        self.root.copy_from(kernel)
        self.model.skip_chance(self.root)

    def reward(self, node: int, seat: int) -> float:
        reward = self.win_reward * self.values[node * 8 + seat]
        if self.point_reward:
            own, total = self.values[node * 8 + 4 + seat], 0.0
            for other in range(self.players):
                total += self.values[node * 8 + 4 + other]
            reward += self.point_reward * (own - (total - own) / (self.players - 1))
        return reward

    def add_outcomes(self, node: int) -> None:
        count = self.kernel.list_moves(self.model.moves)
        total = 0.0
        for index in range(count):
            total += self.kernel.weight(self.model.moves[index])
        self.firsts[node] = self.edge_count
        for index in range(count):
            move = self.model.moves[index]
            self.add_edge(node, move, 0, self.kernel.weight(move) / total)

    def add_choices(self, node: int, count: int, window: float) -> None:
        """Adds the moves that the model has listed, if within `window` of their shape's best."""
        if not cython.compiled:
            tops = [0.0] * 8
        self.set_hand(node, self.model.hidden_hand(self.kernel))
        for shape in range(8):
            tops[shape] = -1e9
        for index in range(count):
            shape = self.model.shapes[index]
            tops[shape] = max(tops[shape], self.model.priors[index])
        self.firsts[node] = self.edge_count
        for index in range(count):
            shape = self.model.shapes[index]
            if self.model.priors[index] >= tops[shape] - window:
                self.add_edge(node, self.model.moves[index], shape, self.model.priors[index])

    # Callable from Python.

    def values_of(self, node: int) -> list[float]:
        return [self.values[node * 8 + index] for index in range(8)]

    def reward_of(self, node: int, seat: int) -> float:
        return self.reward(node, seat)
