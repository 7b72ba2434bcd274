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
            self.free = [0] * 112
            self.temples = [0] * 5
            self.coverable = [0] * 44  # 11 for each seat: its tiles that are not overbuilt
            self.coverable_count = [0] * 4
            self.covered = [0] * 44
        self.covered_count = 0
        self.free_count = 0
        self.temple_count = 0

    def copy_from(self, other: "Board") -> None:
        self.cells[:] = other.cells
        self.free[:] = other.free
        self.temples[:] = other.temples
        self.coverable[:] = other.coverable
        self.coverable_count[:] = other.coverable_count
        self.covered[:] = other.covered
        self.covered_count = other.covered_count
        self.free_count = other.free_count
        self.temple_count = other.temple_count

    def lay_jungle(self, square: int, tile: int) -> None:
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
        self.cells[square] = seat << bits.OWNER_SHIFT | way
        self.coverable[seat * 11 + self.coverable_count[seat]] = square
        self.coverable_count[seat] += 1

    def cover(self, square: int, seat: int, way: int) -> None:
        self.cells[square] = bits.OVERBUILT | seat << bits.OWNER_SHIFT | way
        self.covered[self.covered_count] = square
        self.covered_count += 1
        index = seat * 11
        while self.coverable[index] != square:
            index += 1
        self.coverable_count[seat] -= 1
        self.coverable[index] = self.coverable[seat * 11 + self.coverable_count[seat]]

    def open_sides(self, square: int) -> int:
        """Returns a bit for each side whose empty neighbour touches another worker tile."""
        north, east, south, west = square - bits.ROW, square + 1, square + bits.ROW, square - 1
        north_east, north_west = self.cells[north + 1], self.cells[north - 1]
        south_east, south_west = self.cells[south + 1], self.cells[south - 1]
        return (
            self.is_open(north, north_east | north_west | self.cells[north - bits.ROW])
            | self.is_open(east, north_east | south_east | self.cells[east + 1]) << 1
            | self.is_open(south, south_east | south_west | self.cells[south + bits.ROW]) << 2
            | self.is_open(west, north_west | south_west | self.cells[west - 1]) << 3
        )

    def is_open(self, square: int, neighbours: int) -> int:
        return (self.cells[square] == 0) & (neighbours & bits.CELL_MASK != 0)

    def count_facing(self, square: int, counts: list[int]) -> None:
        for seat in range(4):
            counts[seat] = 0
        for side in range(4):
            cell = self.cells[square + STEP[side]]
            counts[cell >> bits.OWNER_SHIFT & bits.OWNER_MASK] += WORKERS[
                (cell & bits.CELL_MASK) * 4 + (side ^ 2)
            ]

    def sort_lists(self) -> None:
        sort_range(self.free, 0, self.free_count)
        sort_range(self.covered, 0, self.covered_count)
        sort_range(self.temples, 0, self.temple_count)
        for seat in range(4):
            sort_range(self.coverable, seat * 11, seat * 11 + self.coverable_count[seat])

    # Callable from Python. The caller must check the squares and the counts.

    def put_jungle(self, square: int, tile: int) -> None:
        self.lay_jungle(square, tile)
        self.sort_lists()

    def put_workers(self, square: int, seat: int, way: int, overbuilt: bool) -> None:
        self.lay_workers(square, seat, way)
        if overbuilt:
            self.cover(square, seat, way)
        self.sort_lists()

    def tile_at(self, square: int) -> int:
        """Returns the jungle tile or the way on a square, or 0 if the square is empty."""
        return self.cells[square] & bits.CELL_MASK

    def owner_at(self, square: int) -> int:
        return self.cells[square] >> bits.OWNER_SHIFT & bits.OWNER_MASK

    def laid(self) -> list[int]:
        return [square for square in range(bits.SQUARES) if self.cells[square] & bits.CELL_MASK]

    def written(
        self, name: Callable[[int], str], jungle_names: Sequence[str], way_names: Sequence[str]
    ) -> tuple[Json, Json]:
        """Returns a position's `jungle` and `workers`. Compiled, since servers call it often."""
        jungle, workers = {}, {}
        for square in range(bits.SQUARES):
            cell = self.cells[square]
            if cell & bits.CELL_MASK == 0:
                continue
            if (square ^ square >> bits.Y_SHIFT) & 1:
                workers[name(square)] = {
                    "seat": cell >> bits.OWNER_SHIFT & bits.OWNER_MASK,
                    "edges": way_names[cell & bits.CELL_MASK],
                    "overbuilt": cell & bits.OVERBUILT != 0,
                }
            else:
                jungle[name(square)] = jungle_names[cell & bits.CELL_MASK]
        return jungle, workers

    def temple_squares(self) -> list[int]:
        return [self.temples[index] for index in range(self.temple_count)]

    def open_squares(self, square: int) -> list[int]:
        return [square + STEP[side] for side in range(4) if self.open_sides(square) >> side & 1]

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
