"""Each seat's gold, cacao, suns and water, and how its workers change them."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.board import Board
from jungletable.games.cacao.rules.codes import KEEP, USE
from jungletable.games.cacao.rules.tiles import (
    FIRST_MARKET,
    LAST_MARKET,
    LAST_WATER_STEP,
    MAX_SUNS,
    STORE_SIZE,
    SUN,
    TEMPLE,
    WATER,
)

if not cython.compiled:
    from jungletable.games.cacao.rules import bits
    from jungletable.games.cacao.rules.temples import temple_prize
    from jungletable.games.cacao.rules.trade import plan_trade

STEP = codes.STEP
WATER_VALUES = tiles.WATER_VALUES
WORKERS = tiles.WORKERS
YIELD = tiles.YIELD


class Villages(Kernel):
    """The base class of `CacaoKernel`, which holds the work phase and the scoring."""

    def __init__(self, players: int, manual: bool) -> None:
        if not cython.compiled:
            self.gold, self.cacao, self.sun, self.water = [0] * 4, [0] * 4, [0] * 4, [0] * 4
            self.filled = [0] * 4
            self.edges = [0] * 16
            self.gold_if_kept = [0] * 6
        self.journal = None
        self.players = players
        self.manual = manual
        self.board = Board()
        self.placed = (
            0  # the square of this turn's worker tile; `filled` has its new jungle squares
        )
        self.filled_count = 0
        self.edge_count = 0  # how many edges the seat to move has still to work

    def copy_villages(self, other: "Villages") -> None:
        self.board.copy_from(other.board)
        self.gold[:] = other.gold
        self.cacao[:] = other.cacao
        self.sun[:] = other.sun
        self.water[:] = other.water
        self.filled[:] = other.filled
        self.edges[:] = other.edges
        self.gold_if_kept[:] = other.gold_if_kept
        self.placed = other.placed
        self.filled_count = other.filled_count
        self.edge_count = other.edge_count

    def gather_edges(self, seat: int) -> None:
        """Lists the seat's edges that this turn activates, in `edges`."""
        self.edge_count = 0
        if seat == self.turn:
            for side in range(4):
                self.add_edge(self.placed, side, self.board.cells[self.placed + STEP[side]])
        for index in range(self.filled_count):
            jungle = self.filled[index]
            for side in range(4):
                square = jungle - STEP[side]
                owner = bits.owner_of(self.board.cells[square])
                if (owner == seat) & (square != self.placed):
                    self.add_edge(square, side, self.board.cells[jungle])

    def add_edge(self, square: int, side: int, tile: int) -> None:
        workers = WORKERS[(self.board.cells[square] & bits.CELL_MASK) * 4 + side]
        edge = (
            (tile << bits.TILE_SHIFT) | (workers << bits.WORKERS_SHIFT) | (side << bits.SIDE_SHIFT)
        )
        self.edges[self.edge_count] = edge | square
        self.edge_count += (workers != 0) & (tile != 0) & (tile != TEMPLE)

    def drop_edge(self, index: int) -> None:
        self.edge_count -= 1
        for later in range(index, self.edge_count):
            self.edges[later] = self.edges[later + 1]

    def must_choose(self, seat: int) -> bool:
        """Does the seat's work that needs no choice, and returns whether a choice is left."""
        self.gather_edges(seat)
        if self.manual or self.edge_count == 0:
            return self.edge_count > 0
        return self.work_unasked(seat)

    def work_unasked(self, seat: int) -> bool:
        trading = 0
        for index in range(self.edge_count):
            edge = self.edges[index]
            if bits.tile_of(edge) > LAST_MARKET:
                self.work_edge(seat, edge, bits.workers_of(edge))
            else:
                self.edges[trading] = edge
                trading += 1
        self.edge_count = trading
        if trading == 0:
            return False
        plan_trade(self.edges, trading, self.cacao[seat], self.gold_if_kept)
        results = 0
        only = 0
        for kept in range(STORE_SIZE + 1):
            reached = self.gold_if_kept[kept] >= 0
            results += reached
            only += reached * kept
        if results == 1:
            self.keep(seat, only)
        return results > 1

    def list_work(self, seat: int, out: list[int]) -> int:
        count = 0
        if not self.manual:
            for kept in range(STORE_SIZE + 1):
                out[count] = bits.move_of(KEEP, kept)
                count += self.gold_if_kept[kept] >= 0
            return count
        for index in range(self.edge_count):
            edge = self.edges[index]
            use = (USE << bits.VERB_SHIFT) | (edge & bits.SIDE_AND_SQUARE_MASK)
            for workers in range(self.usable(edge, self.cacao[seat]) + 1):
                out[count] = use | (workers << bits.WORKERS_SHIFT)
                count += 1
        return count

    def usable(self, edge: int, cacao: int) -> int:
        tile, workers = bits.tile_of(edge), bits.workers_of(edge)
        return min(workers, cacao) if FIRST_MARKET <= tile <= LAST_MARKET else workers

    def use(self, seat: int, move: int) -> None:
        index = 0
        while (self.edges[index] & bits.SIDE_AND_SQUARE_MASK) != (move & bits.SIDE_AND_SQUARE_MASK):
            index += 1
        self.work_edge(seat, self.edges[index], bits.workers_of(move))
        self.drop_edge(index)

    def work_edge(self, seat: int, edge: int, workers: int) -> None:
        tile = bits.tile_of(edge)
        amount = workers * YIELD[tile]
        gained = amount
        if tile < FIRST_MARKET:
            gained = min(amount, STORE_SIZE - self.cacao[seat])
            self.cacao[seat] += gained
        elif tile == WATER:
            gained = min(amount, LAST_WATER_STEP - self.water[seat])
            self.water[seat] += gained
        elif tile == SUN:
            gained = min(amount, MAX_SUNS - self.sun[seat])
            self.sun[seat] += gained
        else:
            self.gold[seat] += amount
            if tile <= LAST_MARKET:
                self.cacao[seat] -= workers
        if self.journal is not None:
            self.note(USE, seat, edge, workers, gained, amount - gained)

    def keep(self, seat: int, kept: int) -> None:
        final_gold = self.gold[seat] + self.gold_if_kept[kept]
        if self.journal is not None:
            while self.edge_count:
                self.work_towards(seat, final_gold, kept)
        self.gold[seat] = final_gold
        self.cacao[seat] = kept
        self.edge_count = 0

    def work_towards(self, seat: int, final_gold: int, kept: int) -> None:
        """Works one edge that keeps this result reachable, so that the journal lists each edge."""
        if not cython.compiled:
            rest, gold = [0] * 16, [0] * 6
        for index in range(self.edge_count):
            edge = self.edges[index]
            for other in range(self.edge_count - 1):
                rest[other] = self.edges[other + (other >= index)]
            tile = bits.tile_of(edge)
            for workers in range(self.usable(edge, self.cacao[seat]), -1, -1):
                cacao, earned = self.cacao[seat] - workers, workers * YIELD[tile]
                if tile < FIRST_MARKET:
                    cacao, earned = min(self.cacao[seat] + earned, STORE_SIZE), 0
                plan_trade(rest, self.edge_count - 1, cacao, gold)
                if gold[kept] >= 0 and self.gold[seat] + earned + gold[kept] == final_gold:
                    self.work_edge(seat, edge, workers)
                    self.drop_edge(index)
                    return

    def temple_gold(self, seat: int) -> int:
        if not cython.compiled:
            workers = [0] * 4
        total = 0
        for index in range(self.board.temple_count):
            self.board.count_facing(self.board.temples[index], workers)
            total += temple_prize(workers, seat)
        return total

    def score(self, seat: int) -> int:
        own = self.gold[seat] + self.sun[seat] + WATER_VALUES[self.water[seat]]
        return own + self.temple_gold(seat)

    def winner_bits(self) -> int:
        winners = 0
        best = -1000
        for seat in range(self.players):
            rank = self.score(seat) * 8 + self.cacao[seat]  # cacao breaks a tie
            if rank > best:
                best = rank
                winners = 0
            if rank == best:
                winners |= 1 << seat
        return winners

    # Callable from Python.

    def active_edges(self, seat: int) -> list[int]:
        """Returns all of a seat's active edges, worked or not. Overwrites the pending edges."""
        self.gather_edges(seat)
        return self.pending_edges()

    def pending_edges(self) -> list[int]:
        return [self.edges[index] for index in range(self.edge_count)]

    def ask(self, seat: int, edges: list[int]) -> None:
        """Gives the move to a seat, with these edges still to work."""
        self.actor = seat
        self.edge_count = len(edges)
        for index, edge in enumerate(edges):
            self.edges[index] = edge
        if not self.manual:
            plan_trade(self.edges, self.edge_count, self.cacao[seat], self.gold_if_kept)
