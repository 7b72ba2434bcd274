"""Works out a node's value from its children."""

import cython

from jungletable.bots.expectimax.game_tree import GameTree
from jungletable.bots.expectimax.model import Model
from jungletable.bots.expectimax.settings import Settings
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE

if not cython.compiled:
    from jungletable.bots.expectimax.hands import chance_of_none

# A node's flags: the network has judged it; every line below it reaches the end of the game.
FLAGS = 1, 2
ESTIMATED, SOLVED = FLAGS


class Backup(GameTree):
    """The base class of `Tree`."""

    def __init__(self, setup: Kernel, model: Model, settings: Settings, seed: int) -> None:
        GameTree.__init__(self, setup, model, seed)
        if not cython.compiled:
            self.sums = [0.0] * 8
        self.damping = settings.damping

    def update(self, node: int) -> None:
        for index in range(8):
            self.sums[index] = 0.0
        if self.actors[node] == CHANCE:
            self.average_outcomes(node)
        else:
            self.average_hands(node)
        solved = SOLVED
        for edge in range(self.firsts[node], self.stops[node]):
            solved &= self.flags[self.children[edge]] if self.children[edge] else 0
            if not solved:
                break
        self.flags[node] |= solved
        share = 0.0
        if self.flags[node] == ESTIMATED and self.actors[node] != CHANCE:
            # The best of the few moves tried so far is less than the best of all.
            share = self.damping / (self.damping + self.visits[node])
        for index in range(8):
            self.sums[index] *= 1 - share
        self.add(self.estimates, node, share)
        for index in range(8):
            self.values[node * 8 + index] = self.sums[index]

    def add(self, source: list[float], node: int, weight: float) -> None:
        for index in range(8):
            self.sums[index] += weight * source[node * 8 + index]

    def average_outcomes(self, node: int) -> None:
        """While some outcomes are untried, the others only correct the node's own estimate.

        Their mean would mostly measure their luck.
        """
        covered, is_complete = 0.0, True
        for edge in range(self.firsts[node], self.stops[node]):
            if self.children[edge]:
                covered += self.priors[edge]
            else:
                is_complete = False
        corrects = not is_complete and (self.flags[node] & ESTIMATED) != 0
        if corrects:
            self.add(self.estimates, node, 1.0)
            covered = (1 + covered) / 2
        for edge in range(self.firsts[node], self.stops[node]):
            child = self.children[edge]
            if child and (not corrects or self.flags[child] & ESTIMATED):
                self.add(self.values, child, self.priors[edge] / covered)
                if corrects:
                    self.add(self.estimates, child, -self.priors[edge] / covered)

    def average_hands(self, node: int) -> None:
        """The mover plays the best move that its hand allows, whichever hand that is."""
        if not cython.compiled:
            bests, rewards = [0] * 8, [0.0] * 8
        for shape in range(8):
            bests[shape] = 0
        for edge in range(self.firsts[node], self.stops[node]):
            child, shape = self.children[edge], self.edge_shapes[edge]
            if child:
                reward = self.reward(child, self.actors[node])
                if not bests[shape] or reward > rewards[shape]:
                    bests[shape], rewards[shape] = child, reward
        hand, seen, left = self.hand_of(node), 0, 1.0
        while left > 0:
            top = -1
            for shape in range(8):
                if bests[shape] and (top < 0 or rewards[shape] > rewards[top]):
                    top = shape
            if top < 0:
                break
            seen |= 1 << top
            rest = chance_of_none(hand, seen) if hand else 0.0
            self.add(self.values, bests[top], left - rest)
            bests[top], left = 0, rest
        for index in range(8):
            self.sums[index] /= 1 - left
