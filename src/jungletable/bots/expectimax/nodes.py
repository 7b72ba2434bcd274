"""The arrays that hold a search tree. They start small and double as the search goes on."""

import cython

if not cython.compiled:
    from jungletable.bots.nn.vectors import as_floats, as_ints

MAX_NODES, MAX_EDGES = 1 << 20, 1 << 22  # 160 MB, which a search fills in about five seconds
# Enough to reach the end of a turn: under 64 nodes, of which one lists placements.
SPARE_NODES, SPARE_EDGES = 128, 16384


class Nodes:
    """The base class of `GameTree`. Node 0 is the root, so a child of 0 is one not yet made."""

    def __init__(self) -> None:
        self.buffers: dict[str, bytearray] = {}
        self.node_count, self.edge_count = 0, 0
        self.node_capacity, self.edge_capacity = 0, 0
        self.make_room()

    def has_room(self) -> bool:
        return (
            self.node_count + SPARE_NODES < self.node_capacity
            and self.edge_count + SPARE_EDGES < self.edge_capacity
        )

    def make_room(self) -> bool:
        """Grows the arrays that are getting full, and returns False if the tree is at its limit."""
        if self.node_count + 16 * SPARE_NODES > self.node_capacity:
            size = self.node_capacity = min(max(2 * self.node_capacity, 4096), MAX_NODES)
            self.parents = as_ints(self.grown("parents", size))
            self.moves = as_ints(self.grown("moves", size))
            self.actors = as_ints(self.grown("actors", size))
            self.visits = as_ints(self.grown("visits", size))
            self.flags = as_ints(self.grown("flags", size))
            self.firsts = as_ints(self.grown("firsts", size))  # a node's edges run from here
            self.stops = as_ints(self.grown("stops", size))  # to here
            self.hands = as_ints(self.grown("hands", 2 * size))
            self.values = as_floats(self.grown("values", 8 * size))  # see `Model.values`
            self.estimates = as_floats(self.grown("estimates", 8 * size))  # before any search
        if self.edge_count + 2 * SPARE_EDGES > self.edge_capacity:
            size = self.edge_capacity = min(max(2 * self.edge_capacity, 3 * SPARE_EDGES), MAX_EDGES)
            self.edge_moves = as_ints(self.grown("edge_moves", size))
            self.edge_shapes = as_ints(self.grown("edge_shapes", size))
            self.children = as_ints(self.grown("children", size))
            self.priors = as_floats(self.grown("priors", size))  # of a chance move, its odds
        return self.has_room()

    def grown(self, name: str, length: int) -> bytearray:
        if len(buffer := self.buffers.get(name, bytearray())) < 4 * length:
            self.buffers[name] = buffer.ljust(4 * length, b"\0")
        return self.buffers[name]

    def add_node(self, parent: int, move: int, actor: int) -> int:
        node = self.node_count
        self.node_count += 1
        self.parents[node], self.moves[node], self.actors[node] = parent, move, actor
        self.visits[node], self.flags[node], self.firsts[node], self.stops[node] = 0, 0, 0, 0
        return node

    def add_edge(self, node: int, move: int, shape: int, prior: float) -> None:
        """Adds an edge to the last node that was opened, keeping the highest priors first."""
        edge = self.edge_count
        self.children[edge] = 0
        self.edge_count += 1
        self.stops[node] = self.edge_count
        while edge > self.firsts[node] and self.priors[edge - 1] < prior:
            self.edge_moves[edge] = self.edge_moves[edge - 1]
            self.edge_shapes[edge] = self.edge_shapes[edge - 1]
            self.priors[edge] = self.priors[edge - 1]
            edge -= 1
        self.edge_moves[edge], self.edge_shapes[edge], self.priors[edge] = move, shape, prior

    def set_hand(self, node: int, hand: int) -> None:
        self.hands[2 * node], self.hands[2 * node + 1] = hand & 0x7FFFFFFF, hand >> 31

    def hand_of(self, node: int) -> int:
        low, high = self.hands[2 * node], self.hands[2 * node + 1]
        return (high << 31) | low
