"""The tiles in play. Lists of free squares and temples spare the kernel a scan of the grid."""

from collections.abc import Callable, Sequence

import cython

from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.tiles import TEMPLE
from jungletable.support.fields import Json

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

# Tables are assigned, not imported, so that they become C arrays.
STEP = codes.STEP
WORKERS = tiles.WORKERS


class Board:
    def __init__(self) -> None:
        if not cython.compiled:
            self.cells = [0] * bits.SQUARES
            self.free = [0] * 180
            self.temples = [0] * 5
            self.coverable = [0] * 60  # by seat * SEAT_TILES: its tiles that are not overbuilt
            self.coverable_count = [0] * 4
            self.covered = [0] * 60
        self.start, self.stop = bits.SQUARES, 0  # all cells outside this range are empty
        self.covered_count = 0
        self.free_count = 0
        self.temple_count = 0

    def copy_from(self, other: "Board") -> None:
        start, stop = min(self.start, other.start), max(self.stop, other.stop)
        if cython.compiled:
            for square in range(start, stop):
                self.cells[square] = other.cells[square]
        else:
            self.cells[start:stop] = other.cells[start:stop]
        self.start, self.stop = other.start, other.stop
        for index in range(other.free_count):
            self.free[index] = other.free[index]
        self.temples[:] = other.temples
        self.coverable[:] = other.coverable
        self.coverable_count[:] = other.coverable_count
        for index in range(other.covered_count):
            self.covered[index] = other.covered[index]
        self.covered_count = other.covered_count
        self.free_count = other.free_count
        self.temple_count = other.temple_count

    def widen(self, square: int) -> None:
        """Widens the range of used cells to hold a square and its neighbours."""
        self.start = min(self.start, square - bits.ROW)
        self.stop = max(self.stop, square + bits.ROW + 1)

    def lay_jungle(self, square: int, tile: int) -> None:
        self.widen(square)
        self.cells[square] = tile
        if tile == TEMPLE:
            self.temples[self.temple_count] = square
            self.temple_count += 1
        for side in range(4):
            beside = square + STEP[side]
            if self.cells[beside] == 0:
                self.cells[beside] = bits.FREE
                self.free[self.free_count] = beside
                self.free_count += 1

    def lay_workers(self, square: int, seat: int, way: int) -> None:
        if self.cells[square] == bits.FREE:
            index = 0
            while self.free[index] != square:
                index += 1
            self.free_count -= 1
            self.free[index] = self.free[self.free_count]
        self.cells[square] = (seat << bits.OWNER_SHIFT) | way
        self.coverable[seat * bits.SEAT_TILES + self.coverable_count[seat]] = square
        self.coverable_count[seat] += 1

    def cover(self, square: int, seat: int, way: int) -> None:
        self.cells[square] = bits.OVERBUILT | (seat << bits.OWNER_SHIFT) | way
        self.covered[self.covered_count] = square
        self.covered_count += 1
        index = seat * bits.SEAT_TILES
        while self.coverable[index] != square:
            index += 1
        self.coverable_count[seat] -= 1
        self.coverable[index] = self.coverable[seat * bits.SEAT_TILES + self.coverable_count[seat]]

    def open_sides(self, square: int) -> int:
        """Returns a bit for each side whose empty neighbour touches another worker tile."""
        north, east, south, west = square - bits.ROW, square + 1, square + bits.ROW, square - 1
        north_east, north_west = self.cells[north + 1], self.cells[north - 1]
        south_east, south_west = self.cells[south + 1], self.cells[south - 1]
        return (
            self.is_open(north, north_east | north_west | self.cells[north - bits.ROW])
            | (self.is_open(east, north_east | south_east | self.cells[east + 1]) << 1)
            | (self.is_open(south, south_east | south_west | self.cells[south + bits.ROW]) << 2)
            | (self.is_open(west, north_west | south_west | self.cells[west - 1]) << 3)
        )

    def is_open(self, square: int, neighbours: int) -> int:
        return (self.cells[square] == 0) & ((neighbours & bits.CELL_MASK) != 0)

    def count_facing(self, square: int, counts: list[int]) -> None:
        for seat in range(4):
            counts[seat] = 0
        for side in range(4):
            cell = self.cells[square + STEP[side]]
            counts[bits.owner_of(cell)] += WORKERS[(cell & bits.CELL_MASK) * 4 + (side ^ 2)]

    def count_free(self, square: int) -> int:
        """Returns how many free squares lie beside a jungle square."""
        count = 0
        for side in range(4):
            count += self.cells[square + STEP[side]] == bits.FREE
        return count

    def list_own(self, seat: int, out: list[int]) -> int:
        """Writes the squares of a seat's worker tiles, and returns how many there are."""
        count = self.coverable_count[seat]
        for index in range(count):
            out[index] = self.coverable[seat * bits.SEAT_TILES + index]
        for index in range(self.covered_count):
            if bits.owner_of(self.cells[self.covered[index]]) == seat:
                out[count] = self.covered[index]
                count += 1
        return count

    def sort_lists(self) -> None:
        sort_range(self.free, 0, self.free_count)
        sort_range(self.covered, 0, self.covered_count)
        sort_range(self.temples, 0, self.temple_count)
        for seat in range(4):
            first = seat * bits.SEAT_TILES
            sort_range(self.coverable, first, first + self.coverable_count[seat])

    # Callable from Python. The caller must check the squares and the counts.

    def put_jungle(self, square: int, tile: int) -> None:
        self.lay_jungle(square, tile)
        self.sort_lists()

    def put_workers(self, square: int, seat: int, way: int, overbuilt: bool) -> None:
        self.widen(square)
        self.lay_workers(square, seat, way)
        if overbuilt:
            self.cover(square, seat, way)
        self.sort_lists()

    def tile_at(self, square: int) -> int:
        """Returns the jungle tile or the way on a square, or 0 if the square is empty."""
        return self.cells[square] & bits.CELL_MASK

    def owner_at(self, square: int) -> int:
        return bits.owner_of(self.cells[square])

    def laid(self) -> list[int]:
        return [at for at in range(self.start, self.stop) if self.cells[at] & bits.CELL_MASK]

    def written(
        self, name: Callable[[int], str], jungle_names: Sequence[str], way_names: Sequence[str]
    ) -> tuple[Json, Json]:
        """Returns a position's `jungle` and `workers`. Compiled, since servers call it often."""
        jungle, workers = {}, {}
        for square in range(self.start, self.stop):
            cell = self.cells[square]
            if (cell & bits.CELL_MASK) == 0:
                continue
            if (square ^ (square >> bits.Y_SHIFT)) & 1:
                workers[name(square)] = {
                    "seat": bits.owner_of(cell),
                    "edges": way_names[cell & bits.CELL_MASK],
                    "overbuilt": (cell & bits.OVERBUILT) != 0,
                }
            else:
                jungle[name(square)] = jungle_names[cell & bits.CELL_MASK]
        return jungle, workers

    def temple_squares(self) -> list[int]:
        return [self.temples[index] for index in range(self.temple_count)]

    def open_squares(self, square: int) -> list[int]:
        return [square + STEP[side] for side in range(4) if (self.open_sides(square) >> side) & 1]

    def facing(self, square: int) -> list[int]:
        """Returns how many of each seat's workers face a jungle square."""
        if not cython.compiled:
            counts = [0] * 4
        self.count_facing(square, counts)
        return counts


def sort_range(items: list[int], start: int, stop: int) -> None:
    for index in range(start + 1, stop):
        item = items[index]
        place = index
        while place > start and items[place - 1] > item:
            items[place] = items[place - 1]
            place -= 1
        items[place] = item
