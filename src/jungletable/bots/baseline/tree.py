"""Information-set Monte Carlo tree search below each candidate move, for any game.

Each simulation starts from a new determinization of the hidden tiles. A node stands for what
its mover knows: the moves so far, the public chance outcomes and the mover's own secret.
"""

import threading

import cython

from jungletable.bots.agent import Agent
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER

if not cython.compiled:
    from math import exp, sqrt

MAX_NODES = 32768  # a full tree stops growing, and the simulations continue
MAX_EDGES = 131072
MAX_DEPTH = 64
BRANCHES = 8  # the most moves that a node keeps
EXPAND_AFTER = 8  # visits before an edge gets a node, and before a node gets edges
NONE = -1
WORD, MULTIPLIER = 0xFFFFFFFFFFFFFFFF, 0x9E3779B97F4A7C15
_trees = threading.local()


def thread_tree() -> "Tree":
    """Returns this thread's tree, which is reused because it takes 4 MB."""
    if not hasattr(_trees, "tree"):
        _trees.tree = Tree()
    tree: Tree = _trees.tree
    return tree


def mixed(key: int, number: int) -> int:
    """Hashes a number into a key. 64 bits, since a collision would play another node's moves."""
    key = ((key + number + 1) * MULTIPLIER) & WORD
    return key ^ (key >> 32)


class Tree:
    def __init__(self) -> None:
        if not cython.compiled:
            self.node_key, self.node_next = [0] * MAX_NODES, [0] * MAX_NODES
            self.node_first, self.node_edges = [0] * MAX_NODES, [0] * MAX_NODES
            self.node_visits = [0] * MAX_NODES
            self.move, self.child, self.visits = [0] * MAX_EDGES, [0] * MAX_EDGES, [0] * MAX_EDGES
            self.prior, self.total = [0.0] * MAX_EDGES, [0.0] * MAX_EDGES
            self.path, self.path_seat = [0] * MAX_DEPTH, [0] * MAX_DEPTH
        self.streams = ChanceStreams(0)

    def reset(self, root: Kernel, moves: list[int], agent: Agent, seed: int) -> None:
        """Empties the tree, and adds a root edge for each of these legal moves."""
        self.root, self.work, self.agent, self.seed = root, root.blank(), agent, seed
        self.policy, self.evaluator = agent.policy, agent.evaluator
        self.node_count, self.edge_count = 0, 0
        for move in moves:
            self.add_edge(move, 1.0)

    def sample(self, edge: int, count: int) -> tuple[float, float]:
        """Simulates a root edge, and returns the sums of the mover's rewards and their squares.

        Simulation n of every root edge has the same hands, draws and rolls (common random numbers).
        """
        settings = self.agent.settings  # copied, because the GIL is released below
        self.horizon, self.stratified = settings.horizon, settings.stratified
        self.grows_tree, self.temperature = settings.grows_tree, settings.temperature
        self.exploration = settings.exploration
        self.rewards, self.squares = 0.0, 0.0
        with cython.nogil:
            for _ in range(count):
                self.simulate(edge)
        return self.rewards, self.squares

    def simulate(self, edge: int) -> None:
        self.streams.restart(self.seed, self.visits[edge])
        if self.stratified:
            self.streams.stratify()
        self.work.copy_from(self.root)
        self.work.determinize(self.streams.rng)
        depth = 0
        while edge != NONE:
            self.path[depth], self.path_seat[depth] = edge, self.work.actor
            depth += 1
            self.work.apply(self.move[edge])
            self.work.simplify()
            key = self.play_chance()
            if self.work.actor == OVER or depth == MAX_DEPTH or not self.grows_tree:
                break
            edge = self.descend(edge, key)
        self.agent.rollout(self.work, self.streams, self.horizon)
        for index in range(depth):
            self.visits[self.path[index]] += 1
            self.total[self.path[index]] += self.evaluator.rewards[self.path_seat[index]]
        reward = self.evaluator.rewards[self.root.actor]
        self.rewards += reward
        self.squares += reward * reward

    def play_chance(self) -> int:
        """Plays the chance moves that are due, and returns a key for what the next mover saw."""
        key = 0
        while self.work.actor == CHANCE:
            move = self.streams.outcome(self.work)
            if not self.work.deals_secret():
                key = mixed(key, move)
            self.work.apply(move)
        return mixed(key, 0 if self.work.actor == OVER else self.work.secret(self.work.actor))

    def descend(self, edge: int, key: int) -> int:
        node = self.child[edge]
        while node != NONE and self.node_key[node] != key:
            node = self.node_next[node]
        if node == NONE:
            if self.visits[edge] >= EXPAND_AFTER and self.node_count < MAX_NODES:
                self.add_node(edge, key)
            return NONE
        self.node_visits[node] += 1
        if self.node_visits[node] < EXPAND_AFTER:
            return NONE  # too few visits to repay the cost of rating its moves
        if self.node_edges[node] == 0:
            if self.edge_count + BRANCHES > MAX_EDGES:
                return NONE
            self.expand(node)
        return self.select(node)

    def select(self, node: int) -> int:
        """Returns the edge with the best PUCT score. Unvisited edges use the first edge's mean."""
        first = self.node_first[node]
        if self.visits[first] == 0:
            return first
        exploration = self.exploration * sqrt(self.node_visits[node] - EXPAND_AFTER)
        best, best_puct = first, -1e9
        for edge in range(first, first + self.node_edges[node]):
            tried = edge if self.visits[edge] else first
            # The first edge's mean is mixed in, so that one bad rollout rules out no move.
            total = self.total[tried] + self.total[first] / self.visits[first]
            mean = total / (self.visits[tried] + 1)
            puct = mean + exploration * self.prior[edge] / (1 + self.visits[edge])
            if puct > best_puct:
                best, best_puct = edge, puct
        return best

    def add_node(self, edge: int, key: int) -> None:
        node = self.node_count
        self.node_count += 1
        self.node_key[node], self.node_next[node] = key, self.child[edge]
        self.node_visits[node], self.node_edges[node] = 0, 0
        self.child[edge] = node

    def expand(self, node: int) -> None:
        count = self.work.list_moves(self.policy.moves)
        self.policy.rate(self.work, count)
        self.node_first[node] = self.edge_count
        top = 0.0
        for place in range(min(count, BRANCHES)):
            best = self.policy.best_index(count)
            if place == 0:
                top = self.policy.ratings[best]
            prior = exp((self.policy.ratings[best] - top) / self.temperature)
            if prior < 0.03:
                break
            self.add_edge(self.policy.moves[best], prior)
            self.node_edges[node] += 1
            self.policy.ratings[best] = -1e9

    def add_edge(self, move: int, prior: float) -> None:
        edge = self.edge_count
        self.edge_count += 1
        self.move[edge], self.prior[edge], self.child[edge] = move, prior, NONE
        self.visits[edge], self.total[edge] = 0, 0.0
