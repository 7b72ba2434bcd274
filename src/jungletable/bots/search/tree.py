"""The compiled search, for any game: simulations below each candidate move, in a growing tree.

Each simulation makes up the secrets afresh. A node stands for what its mover knows: the choices
so far, the chance moves that everyone saw, and the mover's own secret.
"""

import cython

from jungletable.bots.guide import Guide
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER

if not cython.compiled:
    from math import exp, sqrt

MAX_NODES = 32768  # when the tree is full it stops growing, and simulations go on
MAX_EDGES = 131072
MAX_DEPTH = 64
BRANCHES = 8  # the best-rated moves that a node keeps
RIPE = 8  # visits of an edge before nodes grow below it
NONE = -1


class Tree:
    def __init__(self) -> None:
        if not cython.compiled:
            self.node_key, self.node_next = [0] * MAX_NODES, [0] * MAX_NODES
            self.node_first, self.node_edges = [0] * MAX_NODES, [0] * MAX_NODES
            self.node_visits = [0] * MAX_NODES
            self.move, self.child, self.visits = (
                [0] * MAX_EDGES,
                [0] * MAX_EDGES,
                [0] * MAX_EDGES,
            )
            self.prior, self.total = [0.0] * MAX_EDGES, [0.0] * MAX_EDGES
            self.path, self.path_seat = [0] * MAX_DEPTH, [0] * MAX_DEPTH
            self.sums = [0.0] * 14
        self.luck = ChanceStreams(0)

    def plant(self, root: Kernel, moves: list[int], guide: Guide, seed: int) -> None:
        """Starts anew, with an edge for each of these legal moves."""
        self.root, self.work, self.guide, self.seed = root, root.blank(), guide, seed
        self.node_count = 0
        self.edge_count = 0
        for move in moves:
            self.add_edge(move, 1.0)

    def sample(self, edge: int, count: int) -> list[float]:
        """Simulates below a root edge, and gives the sums of what the guide found.

        They are the mover's reward and its square, six chances and six scores. The n-th
        simulation of every root edge has the same secrets, draws and rolls.
        """
        self.sums = [0.0] * 14
        with cython.nogil:
            for _ in range(count):
                self.simulate(edge)
        return self.sums

    def simulate(self, edge: int) -> None:
        self.luck.restart(self.seed, self.visits[edge])
        if self.guide.even_luck:
            self.luck.spread_evenly()
        self.work.copy_from(self.root)
        self.work.guess_secrets(self.luck.rng)
        depth = 0
        while edge != NONE:
            self.path[depth], self.path_seat[depth] = edge, self.work.actor
            depth += 1
            self.work.apply(self.move[edge])
            self.work.simplify()
            key = self.pass_chance()
            if self.work.actor == OVER or depth == MAX_DEPTH or not self.guide.deepens:
                break
            edge = self.descend(edge, key)
        number = self.visits[self.path[0]]
        rivals = ~(1 << self.root.actor)
        self.guide.careless_seats = rivals if number % 4 < self.guide.careless_quarters else 0
        self.guide.estimate(self.work, self.luck, self.guide.reach(number))
        for index in range(depth):
            self.visits[self.path[index]] += 1
            self.total[self.path[index]] += self.guide.rewards[self.path_seat[index]]
        reward = self.guide.rewards[self.root.actor]
        self.sums[0] += reward
        self.sums[1] += reward * reward
        for seat in range(self.root.players):
            self.sums[2 + seat] += self.guide.chances[seat]
            self.sums[8 + seat] += self.guide.scores[seat]

    def pass_chance(self) -> int:
        """Plays the chance moves that are due, and gives a key for what the next mover has seen."""
        key = 0
        while self.work.actor == CHANCE:
            move = self.luck.outcome(self.work)
            if not self.work.deals_secret():
                key = (key * 31 + move + (move >> 12)) & 0x3FFFFF
            self.work.apply(move)
        return key * 256 + (0 if self.work.actor == OVER else self.work.secret(self.work.actor))

    def descend(self, edge: int, key: int) -> int:
        node = self.child[edge]
        while node != NONE and self.node_key[node] != key:
            node = self.node_next[node]
        if node == NONE:
            if self.visits[edge] >= RIPE and self.node_count < MAX_NODES:
                self.add_node(edge, key)
            return NONE
        self.node_visits[node] += 1
        if self.node_visits[node] < RIPE:
            return NONE  # rating its moves would cost more than so few visits repay
        if self.node_edges[node] == 0:
            if self.edge_count + BRANCHES > MAX_EDGES:
                return NONE
            self.branch(node)
        return self.select(node)

    def select(self, node: int) -> int:
        """The best sum of mean reward and curiosity. An edge not yet tried counts as the first."""
        first = self.node_first[node]
        if self.visits[first] == 0:
            return first
        curiosity = self.guide.exploration * sqrt(self.node_visits[node] - RIPE)
        best, best_urge = first, -1e9
        for edge in range(first, first + self.node_edges[node]):
            tried = edge if self.visits[edge] else first
            # The first edge's mean is mixed in, so that one unlucky try buries no move.
            mean = (self.total[tried] + self.total[first] / self.visits[first]) / (
                self.visits[tried] + 1
            )
            urge = mean + curiosity * self.prior[edge] / (1 + self.visits[edge])
            if urge > best_urge:
                best, best_urge = edge, urge
        return best

    def add_node(self, edge: int, key: int) -> None:
        node = self.node_count
        self.node_count += 1
        self.node_key[node], self.node_next[node] = key, self.child[edge]
        self.node_visits[node], self.node_edges[node] = 0, 0
        self.child[edge] = node

    def branch(self, node: int) -> None:
        count = self.work.list_moves(self.guide.moves)
        self.guide.rate(self.work, count)
        self.node_first[node] = self.edge_count
        top = 0.0
        for place in range(min(count, BRANCHES)):
            best = self.guide.best_index(count)
            if place == 0:
                top = self.guide.ratings[best]
            prior = exp((self.guide.ratings[best] - top) / self.guide.temperature)
            if prior < 0.03:
                break
            self.add_edge(self.guide.moves[best], prior)
            self.node_edges[node] += 1
            self.guide.ratings[best] = -1e9

    def add_edge(self, move: int, prior: float) -> None:
        edge = self.edge_count
        self.edge_count += 1
        self.move[edge], self.prior[edge], self.child[edge] = move, prior, NONE
        self.visits[edge], self.total[edge] = 0, 0.0
