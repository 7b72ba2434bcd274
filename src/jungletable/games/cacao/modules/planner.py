"""Finds the stocks that a seat's edges can lead to, in any order, and keeps the undominated."""

import cython

from jungletable.games.cacao.rules import tiles
from jungletable.games.cacao.rules.tiles import (
    CHOCMARKET,
    FIRST_MARKET,
    KITCHEN,
    LAST_MARKET,
    LAST_WATER_STEP,
    MARKET2,
    WATER,
    WATERING,
)

if not cython.compiled:
    from jungletable.games.cacao.modules import stock_bits as field
    from jungletable.games.cacao.modules.chocolate import cook, list_sales, sell_chocolate
    from jungletable.games.cacao.modules.store import (
        FARMERS_HARVEST,
        farmers_cacao,
        harvest,
        room_in,
        sell,
    )
    from jungletable.games.cacao.modules.watering import irrigate, most_steps_back
    from jungletable.games.cacao.rules import bits
    from jungletable.games.cacao.rules.board import sort_range

YIELD = tiles.YIELD
CRIERS_PRICE = 3
FEW_EDGES = 3  # up to this many, trying every order is quicker than remembering what was tried
STOPPED = 1 << 14  # in place of the edges done, for a stock that was tried as a result
MAX_SLOTS_SHIFT = 14
HASH_FACTOR = 2654435761


def changes_stock(tile: int) -> bool:
    """Returns whether the order of work matters at this tile."""
    return tile <= LAST_MARKET or tile == WATER or WATERING <= tile <= CHOCMARKET


def list_uses(tile: int, workers: int, stock: int, out: list[int]) -> int:
    """Writes each use of an edge that faces no gem mine, the fullest first and 0 last."""
    if tile == CHOCMARKET:
        return list_sales(stock, workers, out)
    most = max(workers, 1)  # an edge with no workers is active only at a tree
    if tile == WATERING:
        most = most_steps_back(stock, workers)
    elif tile == KITCHEN or FIRST_MARKET <= tile <= LAST_MARKET:
        most = min(workers, field.cacao_of(stock))
    for index in range(most + 1):
        out[index] = most - index
    return most + 1


def count_acting(use: int) -> int:
    return (use & field.USED_MASK) + (use >> field.SOLD_BARS_SHIFT)


def stock_after(tile: int, use: int, stock: int, has_crier: bool) -> int:
    if tile < FIRST_MARKET:
        return harvest(stock, use * YIELD[tile])
    if tile <= LAST_MARKET:
        return sell(stock, use, CRIERS_PRICE if has_crier and tile == MARKET2 else YIELD[tile])
    if tile == WATER:
        steps = min(use, LAST_WATER_STEP - field.water_of(stock))
        return stock + (steps << field.WATER)
    if tile == WATERING:
        return irrigate(stock, use)
    return cook(stock, use) if tile == KITCHEN else sell_chocolate(stock, use)


def dominates(stock: int, other: int) -> bool:
    """Returns whether a stock matches or beats another in gold, cacao, bars and water."""
    return (
        ((stock >> field.GOLD) >= (other >> field.GOLD))
        & (field.cacao_of(stock) >= field.cacao_of(other))
        & (field.bars_of(stock) >= field.bars_of(other))
        & (field.water_of(stock) >= field.water_of(other))
    )


def key_of(done: int, stock: int) -> int:
    """A state of the search is the edges done, and the stock without its gold."""
    without_gold = stock & ((1 << field.GOLD) - 1)
    return (done << field.GOLD) | without_gold


class Planner:
    def __init__(self) -> None:
        if not cython.compiled:
            self.edges = [0] * 16
            self.results = [0] * 190  # a store can be filled in 21 ways, at each of 9 water steps
            self.path, self.route = [0] * 16, [0] * 16  # steps: use << 4 | the edge's index
        self.edge_count = 0
        self.result_count = 0
        self.route_length = 0
        self.has_crier = False
        self.has_farmer = False
        self.wanted = -1  # if this is a result, `plan` leaves the steps to it in `route`
        self.slots = 0

    def copy_from(self, other: "Planner") -> None:
        self.result_count = other.result_count
        for index in range(other.result_count):
            self.results[index] = other.results[index]

    def plan(self, stock: int) -> None:
        """Sets `results`, the most gold last."""
        if not cython.compiled:
            tried = [0] * (2 << MAX_SLOTS_SHIFT if self.edge_count > FEW_EDGES else 0)
        self.result_count, self.route_length, self.slots = 0, -1, 0
        if self.edge_count > FEW_EDGES:
            self.slots = 1 << min(2 * self.edge_count - 1, MAX_SLOTS_SHIFT)
            self.sort_edges()
        for slot in range(self.slots):
            tried[slot * 2] = -1
        self.explore(0, stock, 0, tried)
        if self.result_count > 1:
            sort_range(self.results, 0, self.result_count)

    def sort_edges(self) -> None:
        """Puts the best markets first, so that a state is seldom reached again with more gold."""
        sort_range(self.edges, 0, self.edge_count)
        for index in range(self.edge_count // 2):
            last = self.edge_count - 1 - index
            self.edges[index], self.edges[last] = self.edges[last], self.edges[index]

    def explore(self, done: int, stock: int, depth: int, tried: list[int]) -> None:
        """Stops here, and also goes on with each edge whose bit is not in `done`."""
        if not cython.compiled:
            uses = [0] * 16
        if self.slots and not self.is_new(done, stock, tried):
            return
        if self.slots == 0 or self.is_new(STOPPED, stock, tried):
            self.add_result(stock, depth)
        for index in range(self.edge_count):
            if (done >> index) & 1:
                continue
            tile = bits.tile_of(self.edges[index])
            workers = bits.workers_of(self.edges[index])
            smaller = self.next_smaller(done, index)
            for choice in range(list_uses(tile, workers, stock, uses) - 1):
                use = uses[choice]
                if count_acting(use) <= smaller:
                    continue
                after = stock_after(tile, use, stock, self.has_crier)
                if not self.has_farmer:
                    after &= ~(field.FIELD_MASK << field.HARVESTED)
                if after != stock and not self.is_wasteful(tile, workers, use, stock):
                    self.path[depth] = (use << 4) | index
                    self.explore(done | (1 << index), after, depth + 1, tried)

    def is_wasteful(self, tile: int, workers: int, use: int, stock: int) -> bool:
        """Returns whether another use of the same edge is sure to be at least as good."""
        if tile == WATERING:
            return (use - 1) * YIELD[tile] >= room_in(stock)
        if use == workers or not (tile < FIRST_MARKET or tile == WATER):
            return False
        harvested = field.harvested_of(stock) + use * YIELD[tile]
        return tile == WATER or not self.has_farmer or harvested > FARMERS_HARVEST

    def next_smaller(self, done: int, index: int) -> int:
        """Returns the workers of the next smaller edge that is left at the same kind of tile, or 0.

        What that edge can do is left to it, since keeping the larger one is never worse.
        """
        own, most = self.edges[index] >> bits.WORKERS_SHIFT, 0
        for other in range(self.edge_count):
            edge = self.edges[other] >> bits.WORKERS_SHIFT  # its tile and workers
            is_smaller = edge < own or (edge == own and other < index)
            is_same_tile = (edge ^ own) <= bits.WORKERS_MASK
            if is_smaller and is_same_tile and not (done >> other) & 1:
                most = max(most, edge & bits.WORKERS_MASK)
        return most

    def is_new(self, done: int, stock: int, tried: list[int]) -> bool:
        """Notes a state, and returns whether it was not reached before, even with an edge less."""
        if self.was_tried(done, stock, tried):
            return False
        key = key_of(done, stock)
        slot = self.slot_of(key)
        tried[slot], tried[slot + 1] = key, stock >> field.GOLD
        for index in range(self.edge_count):
            if (done >> index) & 1 and self.was_tried(done ^ (1 << index), stock, tried):
                return False
        return True

    def was_tried(self, done: int, stock: int, tried: list[int]) -> bool:
        """Looks in a hash table for the same state with as much gold. It may forget a state."""
        key = key_of(done, stock)
        slot = self.slot_of(key)
        return tried[slot] == key and tried[slot + 1] >= (stock >> field.GOLD)

    def slot_of(self, key: int) -> int:
        """A slot is two numbers: a key, and the most gold with which it was reached."""
        hashed = (key * HASH_FACTOR) >> (32 - MAX_SLOTS_SHIFT)
        return 2 * (hashed & (self.slots - 1))

    def add_result(self, stock: int, depth: int) -> None:
        if self.has_farmer:
            stock += farmers_cacao(stock)
        stock &= ~(field.FIELD_MASK << field.HARVESTED)
        if stock == self.wanted and self.route_length < 0:
            self.route[:] = self.path
            self.route_length = depth
        kept = 0
        for index in range(self.result_count):
            if dominates(self.results[index], stock):
                return  # and then `stock` has dominated no earlier result either
            self.results[kept] = self.results[index]
            kept += not dominates(stock, self.results[index])
        self.results[kept] = stock
        self.result_count = kept + 1
