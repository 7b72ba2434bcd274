"""Simulates a few plans in turn, and grows a tree of replies below each.

A node's values are the means of its simulations. Each plan is a chain of nodes with one edge.
"""

from collections.abc import Mapping, Sequence

import cython

from jungletable.bots.expectimax.model import Model
from jungletable.bots.mcts.rollouts import Rollouts
from jungletable.bots.mcts.settings import Settings
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER

if not cython.compiled:
    from math import sqrt


class Tree(Rollouts):
    def __init__(self, setup: Kernel, model: Model, settings: Settings, seed: int) -> None:
        Rollouts.__init__(self, setup, model, settings, seed)
        self.exploration, self.prior_visits = settings.exploration, settings.prior_visits
        self.plan_visits = settings.plan_visits
        self.alive: list[int] = []  # the nodes of the plans that `run` simulates

    def simulate(self, plan: int) -> None:
        self.restart(self.visits[plan] - self.plan_visits)
        node = plan
        while self.kernel.actor != OVER:
            if not self.stops[node]:
                if self.model.starts_turn(self.kernel):
                    break
                self.open(node)
            edge = self.pick_outcome(node) if self.kernel.actor == CHANCE else self.pick_move(node)
            self.model.play(self.kernel, self.edge_moves[edge])
            if not self.children[edge]:
                self.children[edge] = self.make_node(node, self.edge_moves[edge])
            node = self.children[edge]
        self.roll_out(node)
        while node:
            self.visits[node] += 1
            for index in range(8):
                mean = self.values[node * 8 + index]
                self.values[node * 8 + index] += (self.result[index] - mean) / self.visits[node]
            node = self.parents[node]

    def make_node(self, parent: int, move: int) -> int:
        node = self.add_node(parent, move, self.kernel.actor)
        self.set_hand(node, 0)
        for index in range(8):
            self.values[node * 8 + index] = 0.0
        return node

    def open(self, node: int) -> None:
        if self.kernel.actor == CHANCE:
            self.add_outcomes(node)
        else:
            self.add_choices(node, self.model.list_choices(self.kernel), self.window)

    def pick_outcome(self, node: int) -> int:
        move, edge = self.streams.outcome(self.kernel), self.firsts[node]
        while self.edge_moves[edge] != move:
            edge += 1
        return edge

    def pick_move(self, node: int) -> int:
        """An untried move is worth the node's mean, less what its prior lacks of the best."""
        shapes, seat = self.sample_hand(self.hand_of(node)), self.kernel.actor
        bonus = self.exploration * sqrt(sqrt(self.visits[node]))
        best, top, offset = -1, 0.0, 0.0
        for edge in range(self.firsts[node], self.stops[node]):
            if not (shapes >> self.edge_shapes[edge]) & 1:
                continue
            if best < 0:
                offset = self.reward(node, seat) - self.priors[edge]
            child, visits = self.children[edge], self.prior_visits
            total = visits * (offset + self.priors[edge])
            if child:
                total += self.visits[child] * self.reward(child, seat)
                visits += self.visits[child]
            urgency = total / visits + bonus / sqrt(visits)
            if best < 0 or urgency > top:
                best, top = edge, urgency
        return best

    # Callable from Python.

    def start(self, kernel: Kernel, plans: Mapping[tuple[int, ...], Sequence[float]]) -> None:
        """Starts a new tree. Each plan comes with its values so far."""
        self.clear(kernel)
        self.make_node(-1, 0)
        self.alive = []
        for line, values in plans.items():
            node = self.make_node(0, 0)
            self.alive.append(node)
            self.visits[node] = self.plan_visits
            for index in range(8):
                self.values[node * 8 + index] = values[index]
            for move in line:
                self.firsts[node] = self.edge_count
                self.add_edge(node, move, 0, 0.0)
                self.children[self.firsts[node]] = self.make_node(node, move)
                node = self.children[self.firsts[node]]

    def run(self, stop: int) -> bool:
        """Every plan gets the same number of simulations, so it may go a little past `stop`."""
        while self.iterations < stop:
            for plan in self.alive:
                if not self.make_room():
                    return False
                with cython.nogil:
                    self.simulate(plan)
        return True
