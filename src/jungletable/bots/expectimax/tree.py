"""Grows a search tree, one line at a time, where it is most likely to change the choice.

The kernel at the root holds only what one seat knows, and no hidden tile is ever guessed. A
choice lists the moves of every hand that the mover might hold, and `backup.py` weighs them.
"""

from collections.abc import Collection

import cython

from jungletable.bots.expectimax.backup import FLAGS, Backup
from jungletable.bots.expectimax.model import Model
from jungletable.bots.expectimax.settings import Settings
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER

if not cython.compiled:
    from math import sqrt

    from jungletable.bots.expectimax.hands import chance_of_none, sample_shapes

ESTIMATED, SOLVED = FLAGS
ANY_SHAPE = 255
UNTRIED_HANDS = 0.15  # a new node tries moves until at most this share of the hands has none


class Tree(Backup):
    def __init__(self, setup: Kernel, model: Model, settings: Settings, seed: int) -> None:
        Backup.__init__(self, setup, model, settings, seed)
        self.at = -1  # the node whose position `kernel` holds
        self.exploration, self.widening = settings.exploration, settings.widening
        self.window, self.max_window = settings.window, settings.max_window
        self.root_width, self.full_width = settings.root_width, settings.full_width

    def go_to(self, node: int) -> None:
        if node == self.at:
            return
        if node == 0:
            self.kernel.copy_from(self.root)
        else:
            self.go_to(self.parents[node])
            self.model.play(self.kernel, self.moves[node])
        self.at = node

    # Making nodes.

    def make_node(self, parent: int, move: int) -> int:
        """Adds the position in `kernel`. In mid-turn, also adds a line to the end of the turn."""
        node = self.at = self.add_node(parent, move, self.kernel.actor)
        if self.model.estimate(self.kernel):
            self.iterations += 1
            self.flags[node] = ESTIMATED | (SOLVED if self.kernel.actor == OVER else 0)
            for index in range(8):
                self.estimates[node * 8 + index] = self.model.values[index]
                self.values[node * 8 + index] = self.model.values[index]
        elif node:
            self.open(node)
            self.update(node)
        return node

    def make_root(self, kernel: Kernel) -> None:
        self.clear(kernel)
        self.at = -1
        self.go_to(0)
        self.make_node(-1, 0)

    def try_edge(self, node: int, edge: int) -> None:
        self.go_to(node)
        self.model.play(self.kernel, self.edge_moves[edge])
        self.children[edge] = self.make_node(node, self.edge_moves[edge])

    def list_choices(self, node: int, window: float, noise: float) -> None:
        count = self.model.list_choices(self.kernel)
        if noise:
            for index in range(count):
                self.model.priors[index] = self.model.priors[index] + noise * self.rng.uniform()
        self.add_choices(node, count, window)

    def try_first(self, node: int) -> None:
        """Tries enough of a new node's edges to give it a value."""
        seen = 0
        for edge in range(self.firsts[node], self.stops[node]):
            if seen and not self.has_room():
                return
            if self.full_width or not seen:
                wanted = True
            elif self.actors[node] == CHANCE:
                wanted = not self.flags[node] & ESTIMATED
            elif node == 0:
                wanted = edge - self.firsts[node] < self.root_width
            else:
                wanted = False
            if not wanted and self.actors[node] != CHANCE and self.hand_of(node):
                is_new = not (seen >> self.edge_shapes[edge]) & 1
                wanted = is_new and chance_of_none(self.hand_of(node), seen) > UNTRIED_HANDS
            if wanted:
                seen |= 1 << self.edge_shapes[edge]
                self.try_edge(node, edge)

    def open(self, node: int) -> None:
        self.go_to(node)
        if self.actors[node] == CHANCE:
            self.add_outcomes(node)
        else:
            self.list_choices(node, self.max_window, 0.0)
        self.try_first(node)

    # Choosing the line to grow.

    def pick_outcome(self, node: int) -> int:
        best, top = -1, 0.0
        for edge in range(self.firsts[node], self.stops[node]):
            child = self.children[edge]
            if not child or not self.flags[child] & SOLVED:
                urgency = self.priors[edge] / (self.visits[child] + 2 if child else 1)
                if urgency > top:
                    best, top = edge, urgency
        return best

    def pick_choice(self, node: int, shapes: int) -> int:
        """Returns an edge for a hand of these shapes, or -1 if all of them are solved."""
        root = sqrt(self.visits[node] + 1.0)
        growth = sqrt(root)
        best, untried, rank, top, floor = -1, -1, 0, -1e9, 0.0
        for edge in range(self.firsts[node], self.stops[node]):
            if not (shapes >> self.edge_shapes[edge]) & 1:
                continue
            if rank == 0:
                floor = self.priors[edge] - self.window * growth
            child = self.children[edge]
            if not child:
                if rank <= self.widening * root and self.priors[edge] >= floor:
                    return edge
                untried = edge if untried < 0 else untried
            elif not self.flags[child] & SOLVED:
                urgency = self.reward(child, self.actors[node])
                urgency += self.exploration * growth / sqrt(self.visits[child] + 1.0)
                if urgency > top:
                    best, top = edge, urgency
            rank += 1
        return best if best >= 0 else untried

    def descend(self) -> None:
        node = 0
        while self.stops[node]:
            if self.actors[node] == CHANCE:
                edge = self.pick_outcome(node)
            else:
                shapes = ANY_SHAPE
                if self.hand_of(node):
                    shapes = sample_shapes(self.hand_of(node), self.rng)
                edge = self.pick_choice(node, shapes)
                if edge < 0:
                    edge = self.pick_choice(node, ANY_SHAPE)
            if not self.children[edge]:
                self.try_edge(node, edge)
                break
            node = self.children[edge]
        if not self.stops[node]:
            self.open(node)
        while node >= 0:
            self.visits[node] += 1
            self.update(node)
            node = self.parents[node]

    def search(self, stop: int) -> None:
        while self.iterations < stop and self.has_room() and not self.flags[0] & SOLVED:
            self.descend()

    # Callable from Python.

    def start(
        self, kernel: Kernel, moves: Collection[int] | None = None, noise: float = 0.0
    ) -> None:
        """Starts a new tree. `moves` limits the root's choices, and `noise` shuffles them."""
        self.make_root(kernel)
        if self.root.actor == OVER:
            return
        if self.root.actor == CHANCE:
            self.add_outcomes(0)
        else:
            self.list_choices(0, 1e9, noise)
        if moves is not None:
            kept = 0
            for edge in range(self.edge_count):
                if self.edge_moves[edge] in moves:
                    self.edge_moves[kept] = self.edge_moves[edge]
                    self.edge_shapes[kept] = self.edge_shapes[edge]
                    self.priors[kept] = self.priors[edge]
                    kept += 1
            self.edge_count, self.stops[0] = kept, kept
        self.try_first(0)
        self.visits[0] = 1
        self.update(0)

    def estimate(self, kernel: Kernel) -> list[float]:
        """Returns a position's values with no search beyond the end of the turn."""
        self.make_root(kernel)
        if not self.flags[0] & ESTIMATED:
            self.start(kernel)
        return self.values_of(0)

    def run(self, stop: int) -> bool:
        """Searches until `iterations` reaches `stop`, and returns whether it could go on."""
        while self.make_room() and not self.flags[0] & SOLVED:
            if self.iterations >= stop:
                return True
            with cython.nogil:
                self.search(stop)
        return False

    def is_solved(self, node: int) -> bool:
        return (self.flags[node] & SOLVED) != 0

    def ends_turn(self, node: int) -> bool:
        return (self.flags[node] & ESTIMATED) != 0

    def children_of(self, node: int) -> dict[int, int]:
        """Returns the node after each move that has been tried."""
        found = {}
        for edge in range(self.firsts[node], self.stops[node]):
            if self.children[edge]:
                found[self.edge_moves[edge]] = self.children[edge]
        return found

    def plans(self) -> dict[tuple[int, ...], int]:
        """Returns the node after each row of moves tried, up to the end of the mover's part."""
        found = {}
        lines: list[tuple[tuple[int, ...], int]] = [((), 0)]
        for line, node in lines:
            if node and (self.actors[node] != self.actors[0] or self.ends_turn(node)):
                found[line] = node
            else:
                for move, child in self.children_of(node).items():
                    lines.append(((*line, move), child))
        return found

    def best_of(self, node: int) -> tuple[int, int]:
        """Returns the best move at a choice, and the node after it."""
        best, top = 0, -1e9
        for edge in range(self.firsts[node], self.stops[node]):
            child = self.children[edge]
            if child:
                reward = self.reward(child, self.actors[node])
                if reward > top:
                    best, top = child, reward
        return self.moves[best], best
