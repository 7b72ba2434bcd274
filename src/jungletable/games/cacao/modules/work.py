"""The work phase with modules. An owner first trades, and then takes gems."""

import cython

from jungletable.games.cacao.modules import hut_tiles
from jungletable.games.cacao.modules.gems import Gems
from jungletable.games.cacao.modules.hut_tiles import CRIER, FOREMAN
from jungletable.games.cacao.modules.huts import Huts
from jungletable.games.cacao.modules.planner import Planner
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.codes import (
    FARMER,
    KEEP,
    TAKE,
    TAKING,
    USE,
    USE_BARS,
    USE_GEMS,
    WORKING,
)
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.tiles import (
    CHOCMARKET,
    FIRST_MARKET,
    GEMMINE,
    MAX_SUNS,
    SUN,
    TREE,
    WATER,
    WATERING,
)

if not cython.compiled:
    from jungletable.games.cacao.modules import stock_bits as field
    from jungletable.games.cacao.modules.gems import count_gems, list_handfuls, only_handful
    from jungletable.games.cacao.modules.planner import changes_stock, list_uses, stock_after
    from jungletable.games.cacao.modules.store import farmers_cacao
    from jungletable.games.cacao.modules.tree import add_empty_edges, tree_gold
    from jungletable.games.cacao.rules import bits

STEP = codes.STEP
YIELD = tiles.YIELD
FARMERS_HUT = hut_tiles.FARMER


class Work(CacaoKernel):
    """The base class of `ModuleKernel`."""

    def __init__(self, players: int, manual: bool) -> None:
        CacaoKernel.__init__(self, players, manual)
        if not cython.compiled:
            self.bars = [0] * 4
        self.gems, self.huts, self.planner = Gems(), Huts(), Planner()
        self.harvested = 0  # by the seat that is working, in this turn
        # A `keep` holds the bars and the water step plus one, or 0 for one that it does not name.
        self.names_bars = False
        self.names_water = False

    def stock_of(self, seat: int) -> int:
        stock = (
            self.cacao[seat] | (self.bars[seat] << field.BARS) | (self.water[seat] << field.WATER)
        )
        return stock | (self.harvested << field.HARVESTED)

    def set_stock(self, seat: int, stock: int) -> None:
        self.gold[seat] += stock >> field.GOLD
        self.cacao[seat] = field.cacao_of(stock)
        self.bars[seat] = field.bars_of(stock)
        self.water[seat] = field.water_of(stock)
        self.harvested = field.harvested_of(stock)

    def gather_work(self, seat: int) -> None:
        self.gather_edges(seat)
        if seat == self.turn and self.huts.owns(seat, FOREMAN):
            for index in range(self.edge_count):
                edge = self.edges[index]
                workers = bits.workers_of(edge)
                if workers == 3 and (edge & bits.SQUARE_MASK) == self.placed:
                    self.edges[index] += 1 << bits.WORKERS_SHIFT
        add_empty_edges(self, seat)
        self.harvested = 0

    def asks_work(self, seat: int) -> bool:
        """Does the seat's work if it leaves no choice. If it does, gives the seat the move."""
        self.phase, self.actor = WORKING, seat
        if self.manual:
            return True
        self.plan(seat)
        if self.planner.result_count > 1:
            return True
        return self.keep_stock(seat, self.planner.results[0])

    # Work by hand.

    def list_by_hand(self, seat: int, out: list[int]) -> int:
        if not cython.compiled:
            uses = [0] * 64
        count = 0
        for index in range(self.edge_count):
            edge = self.edges[index]
            tile, workers = bits.tile_of(edge), bits.workers_of(edge)
            where = edge & bits.SIDE_AND_SQUARE_MASK
            if tile != GEMMINE:
                verb = USE_BARS if tile == CHOCMARKET else USE
                for choice in range(list_uses(tile, workers, self.stock_of(seat), uses)):
                    out[count] = (
                        (verb << bits.VERB_SHIFT) | (uses[choice] << bits.WORKERS_SHIFT) | where
                    )
                    count += 1
                continue
            for size in range(workers, -1, -1):
                verb = USE_GEMS if size else USE
                for choice in range(list_handfuls(self.gems.on_mine(faced(edge)), size, uses)):
                    out[count] = (
                        (verb << bits.VERB_SHIFT) | (uses[choice] << bits.WORKERS_SHIFT) | where
                    )
                    count += 1
        return count

    def use_by_hand(self, seat: int, move: int) -> bool:
        """Works one edge, and returns whether the seat has more."""
        index = 0
        while (self.edges[index] & bits.SIDE_AND_SQUARE_MASK) != (move & bits.SIDE_AND_SQUARE_MASK):
            index += 1
        self.use_edge(seat, self.edges[index], (move >> bits.WORKERS_SHIFT) & field.USE_MASK)
        self.drop_edge(index)
        if self.edge_count == 0:
            self.pay_farmer(seat)
        return self.edge_count > 0

    def use_edge(self, seat: int, edge: int, use: int) -> None:
        tile = bits.tile_of(edge)
        offered = use * YIELD[tile]
        gained = offered
        if changes_stock(tile):
            before = self.stock_of(seat)
            after = stock_after(tile, use, before, self.huts.owns(seat, CRIER))
            self.set_stock(seat, after)
            if tile < FIRST_MARKET or tile == WATERING:
                gained = (after & field.FIELD_MASK) - (before & field.FIELD_MASK)
            elif tile == WATER:
                gained = (after - before) >> field.WATER
            elif after >> field.GOLD:
                gained = offered = after >> field.GOLD
        elif tile == SUN:
            gained = min(use, MAX_SUNS - self.sun[seat])
            self.sun[seat] += gained
        elif tile == GEMMINE:
            gained = offered = count_gems(use)
        else:
            if tile == TREE:
                gained = offered = tree_gold(bits.workers_of(edge), use)
            self.gold[seat] += gained
        if self.journal is not None:
            self.note(USE, seat, edge, use, gained, offered - gained)
        if tile == GEMMINE:
            self.gems.take(self, seat, faced(edge), use)

    def pay_farmer(self, seat: int) -> None:
        if self.huts.owns(seat, FARMERS_HUT) and farmers_cacao(self.stock_of(seat)):
            self.cacao[seat] += 1
            if self.journal is not None:
                self.note(FARMER, seat, 0, 0, 1, 0)

    # Automatic work: the trade.

    def plan(self, seat: int) -> None:
        count = 0
        for index in range(self.edge_count):
            self.planner.edges[count] = self.edges[index]
            count += changes_stock(bits.tile_of(self.edges[index]))
        self.planner.edge_count = count
        self.planner.has_crier = self.huts.owns(seat, CRIER)
        self.planner.has_farmer = self.huts.owns(seat, FARMERS_HUT)
        self.planner.plan(self.stock_of(seat))

    def keep_move(self, result: int) -> int:
        what = field.cacao_of(result)
        if self.names_bars:
            what |= (field.bars_of(result) + 1) << field.BARS
        if self.names_water:
            what |= (field.water_of(result) + 1) << field.WATER
        return bits.move_of(KEEP, what)

    def list_keeps(self, out: list[int]) -> int:
        """Lists the results, the most gold first."""
        count = self.planner.result_count
        for index in range(count):
            out[index] = self.keep_move(self.planner.results[count - 1 - index])
        return count

    def result_of(self, move: int) -> int:
        index = 0
        while self.keep_move(self.planner.results[index]) != move:
            index += 1
        return self.planner.results[index]

    def keep_stock(self, seat: int, result: int) -> bool:
        """Pays the seat for all but its gem mines. Returns whether it has gems to choose."""
        if self.journal is not None:
            self.trade_towards(seat, result)
        else:
            self.set_stock(seat, result)
        mines = 0
        for index in range(self.edge_count):
            edge = self.edges[index]
            if bits.tile_of(edge) == GEMMINE:
                self.edges[mines] = edge
                mines += 1
            elif not changes_stock(bits.tile_of(edge)):
                self.use_edge(seat, edge, max(bits.workers_of(edge), 1))
        self.edge_count = mines
        return mines > 0 and self.asks_gems(seat)

    def trade_towards(self, seat: int, result: int) -> None:
        """Reaches a result edge by edge, so that the journal lists each."""
        self.planner.wanted = result
        self.plan(seat)
        self.planner.wanted = -1
        done = 0
        for step in range(self.planner.route_length):
            index = self.planner.route[step] & 15
            self.use_edge(seat, self.planner.edges[index], self.planner.route[step] >> 4)
            done |= 1 << index
        for index in range(self.planner.edge_count):
            if (done >> index) & 1:
                continue
            # A harvest or a water step with no room is told as lost, and anything else as unused.
            edge = self.planner.edges[index]
            tile, workers = bits.tile_of(edge), bits.workers_of(edge)
            stock = self.stock_of(seat)
            is_gift = tile < FIRST_MARKET or tile == WATER
            is_lost = is_gift and stock_after(tile, workers, stock, False) == stock
            self.use_edge(seat, edge, workers if is_lost else 0)
        self.pay_farmer(seat)

    # Automatic work: the gems. Only edges at gem mines are left.

    def workers_at(self, mine: int) -> int:
        workers = 0
        for index in range(self.edge_count):
            if faced(self.edges[index]) == mine:
                workers += bits.workers_of(self.edges[index])
        return workers

    def asks_gems(self, seat: int) -> bool:
        """Takes the gems that leave no choice, and returns whether a choice is left."""
        for side in range(4):
            mine = self.placed + STEP[side]
            workers = self.workers_at(mine)
            if workers:
                handful = only_handful(self.gems.on_mine(mine), workers)
                if handful >= 0:
                    self.take_gems(seat, mine, handful)
        self.phase = TAKING
        return self.edge_count > 0

    def list_takes(self, out: list[int]) -> int:
        if not cython.compiled:
            handfuls = [0] * 64
        count = 0
        for side in range(4):
            mine = self.placed + STEP[side]
            workers = self.workers_at(mine)
            if workers:
                for choice in range(list_handfuls(self.gems.on_mine(mine), workers, handfuls)):
                    out[count] = bits.move_of(TAKE, handfuls[choice]) | mine
                    count += 1
        return count

    def take_gems(self, seat: int, mine: int, handful: int) -> None:
        self.gems.take_noted(self, seat, mine, handful)
        for index in range(self.edge_count - 1, -1, -1):
            if faced(self.edges[index]) == mine:
                self.drop_edge(index)

    # Callable from Python.

    def active_edges(self, seat: int) -> list[int]:
        self.gather_work(seat)
        return self.pending_edges()

    def ask(self, seat: int, edges: list[int]) -> None:
        self.actor = seat
        self.edge_count = len(edges)
        for index, edge in enumerate(edges):
            self.edges[index] = edge
        if self.phase == WORKING and not self.manual:
            self.plan(seat)

    def has_choice_at(self, mine: int) -> bool:
        return only_handful(self.gems.on_mine(mine), self.workers_at(mine)) < 0


def faced(edge: int) -> int:
    """Returns the jungle square that an edge faces."""
    return (edge & bits.SQUARE_MASK) + STEP[bits.side_of(edge)]
