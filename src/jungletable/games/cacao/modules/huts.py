"""The module `huts`: the supply, who owns which hut, and what each scores at the end.

The crier, farmer, shaman and foreman change a turn, so the turn asks `owns` for them.
"""

import cython

from jungletable.games.cacao.modules import hut_tiles
from jungletable.games.cacao.modules.hut_tiles import (
    BUILDER,
    FOUNTAIN,
    HERMIT,
    MONK,
    NO_HUT,
    ROADWORKER,
    TRADER,
)
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.codes import BUILD
from jungletable.games.cacao.rules.tiles import LAST_WATER_STEP
from jungletable.games.cacao.rules.villages import Villages

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

STEP = codes.STEP
WORKERS = tiles.WORKERS
COST = tuple([hut.cost for hut in hut_tiles.HUTS])
FIXED_BONUS = tuple([hut.bonus for hut in hut_tiles.HUTS])
FACES = tuple([hut_tiles.HUT_NAMES.index(hut) for tile in hut_tiles.FACES for hut in tile])
HUT_TILES = len(hut_tiles.FACES)
FOUNTAIN_BONUS = 4


class Huts:
    def __init__(self) -> None:
        if not cython.compiled:
            self.supply = [0] * NO_HUT  # how many of each hut
            self.owned = [0] * 4  # a bit for each hut of a seat
        self.dealt = HUT_TILES  # how many of the tiles have fallen on a side

    def copy_from(self, other: "Huts") -> None:
        self.supply[:] = other.supply
        self.owned[:] = other.owned
        self.dealt = other.dealt

    def face(self, side: int) -> int:
        """Returns the hut on one side of the next tile to fall."""
        return FACES[self.dealt * 2 + side]

    def deal(self, hut: int) -> bool:
        """Adds a hut to the supply, and returns whether it was the last."""
        self.supply[hut] += 1
        self.dealt += 1
        return self.dealt == HUT_TILES

    def owns(self, seat: int, hut: int) -> bool:
        return ((self.owned[seat] >> hut) & 1) != 0

    def can_build(self, seat: int, gold: int) -> bool:
        for hut in range(NO_HUT):
            if self.supply[hut] and not self.owns(seat, hut):
                return COST[hut] <= gold  # the cheapest comes first
        return False

    def list_builds(self, seat: int, gold: int, out: list[int]) -> int:
        out[0] = bits.move_of(BUILD, NO_HUT)
        count = 1
        for hut in range(NO_HUT):
            if self.supply[hut] and COST[hut] <= gold and not self.owns(seat, hut):
                out[count] = bits.move_of(BUILD, hut)
                count += 1
        return count

    def build(self, seat: int, hut: int) -> int:
        """Gives the seat a hut, and returns its cost."""
        self.supply[hut] -= 1
        self.owned[seat] |= 1 << hut
        return COST[hut]

    def score(self, table: Villages, seat: int) -> int:
        total = 0
        for hut in range(NO_HUT if self.owned[seat] else 0):
            if self.owns(seat, hut):
                total += COST[hut] + self.bonus(table, seat, hut)
        return total

    def bonus(self, table: Villages, seat: int, hut: int) -> int:
        """Returns what a hut would score for the seat now, beyond its cost."""
        if hut == HERMIT:
            return count_idle_workers(table, seat)
        if hut == ROADWORKER:
            return count_longest_line(table, seat)
        if hut == TRADER:
            return table.cacao[seat]
        if hut == MONK:
            return count_temples_faced(table, seat)
        if hut == BUILDER:
            others = 0
            for other in range(NO_HUT):
                others += self.owns(seat, other) & (other != BUILDER)
            return others
        if hut == FOUNTAIN and table.water[seat] == LAST_WATER_STEP:
            return FOUNTAIN_BONUS
        return FIXED_BONUS[hut]

    def gain(self, table: Villages, seat: int, hut: int) -> int:
        """Returns a hut's bonus, with the point that a builder adds if it is still to be built."""
        for_builder = self.owns(seat, BUILDER) and not self.owns(seat, hut)
        return self.bonus(table, seat, hut) + for_builder

    # Callable from Python.

    def gain_of(self, table: Villages, seat: int, hut: int) -> int:
        return self.gain(table, seat, hut)

    def score_of(self, table: Villages, seat: int) -> int:
        return self.score(table, seat)

    def of_seat(self, seat: int) -> list[int]:
        return [hut for hut in range(NO_HUT) if self.owns(seat, hut)]


def count_idle_workers(table: Villages, seat: int) -> int:
    """Counts the seat's workers who face an empty square."""
    if not cython.compiled:
        own = [0] * bits.SEAT_TILES
    idle = 0
    for index in range(table.board.list_own(seat, own)):
        way = table.board.cells[own[index]] & bits.CELL_MASK
        for side in range(4):
            if table.board.cells[own[index] + STEP[side]] == 0:
                idle += WORKERS[way * 4 + side]
    return idle


def count_longest_line(table: Villages, seat: int) -> int:
    """Counts the seat's tiles in the row or column that has most of them."""
    if not cython.compiled:
        own = [0] * bits.SEAT_TILES
    longest = 0
    count = table.board.list_own(seat, own)
    for index in range(count):
        in_row = 0
        in_column = 0
        for other in range(index, count):
            in_row += (own[other] >> bits.Y_SHIFT) == (own[index] >> bits.Y_SHIFT)
            in_column += (own[other] & bits.X_MASK) == (own[index] & bits.X_MASK)
        longest = max(longest, in_row, in_column)
    return longest


def count_temples_faced(table: Villages, seat: int) -> int:
    if not cython.compiled:
        facing = [0] * 4
    faced = 0
    for index in range(table.board.temple_count):
        table.board.count_facing(table.board.temples[index], facing)
        faced += facing[seat] > 0
    return faced
