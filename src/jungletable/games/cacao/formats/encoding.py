"""Cacao's encoding for learning. The board is unbounded, so each column is one worker square.

The squares where a tile can be placed come first, and an action names a square by its column.
"""

import cython

from jungletable.core.encoder import Encoder
from jungletable.core.kernel import Kernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.codes import (
    FILL,
    FILLING,
    KEEP,
    OVERBUILD,
    PLACE,
    REVEAL,
    USE,
    WORKING,
)
from jungletable.games.cacao.rules.kernel import CacaoKernel

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

STEP = codes.STEP
WORKERS = tiles.WORKERS
# By jungle tile: the plane that shows it, and the value in that plane.
KIND = (0, *(tiles.KINDS.index(tile.kind) for tile in tiles.JUNGLE[1:]))
AMOUNT = (0, *(max(tile.yields, 1) for tile in tiles.JUNGLE[1:]))

# Columns. A game starts with 6 free squares, and each of 26 fills adds two at the most.
OWN = 58  # the first column of the tiles that the seat could overbuild
OTHERS = OWN + 11
COLUMNS = OTHERS + 31
# Planes. Those from SIDES on are repeated for north, east, south and west.
TABLE, FREE, X, Y, OVERBUILT, NEW, OWNER = range(7)
SIDES = OWNER + 4
ORIGIN = 32  # the value of 0 in the planes X and Y
CREW, PENDING, OPEN, FACING = range(4)
SIDE_PLANES = FACING + 6
# Where each kind of action starts. The placements come first.
WAYS = 13  # for each column up to OTHERS
FILLS = OTHERS * WAYS
KEEPS = FILLS + 10 * 4  # each jungle tile, on each side
USES = KEEPS + 6  # 0 to 5 cacao
ACTIONS = USES + 5 * 16  # the new tile and its four neighbours: each side, with 0 to 3 workers


class CacaoEncoder(Encoder):
    def __init__(self, setup: CacaoKernel) -> None:
        Encoder.__init__(self, setup, SIDES + 4 * SIDE_PLANES, COLUMNS, ACTIONS)
        self.outcomes = 14
        self.column = 0  # where the last square was found; the next lookup starts there

    def fits(self, kernel: Kernel) -> bool:
        return cython.cast(CacaoKernel, kernel).board.free_count <= OWN

    def fill(self, kernel: Kernel, seat: int, out: bytearray, at: int) -> None:
        self.fill_table(cython.cast(CacaoKernel, kernel), seat, out, at + TABLE * COLUMNS)
        self.fill_squares(cython.cast(CacaoKernel, kernel), seat, out, at)

    def fill_table(self, kernel: CacaoKernel, seat: int, out: bytearray, at: int) -> None:
        for place in range(kernel.players):
            owner, row = (seat + place) % kernel.players, at + place * 12
            out[row], out[row + 1] = min(kernel.gold[owner], 255), kernel.cacao[owner]
            out[row + 2], out[row + 3] = kernel.sun[owner], kernel.water[owner]
            out[row + 4], out[row + 5] = kernel.temple_gold(owner), kernel.hand_size[owner]
            for shape in range(4):
                out[row + 6 + shape] = kernel.unplayed[owner * bits.SHAPES + shape]
            out[row + 10], out[row + 11] = kernel.turn == owner, kernel.actor == owner
        for shape in range(4):
            out[at + 48 + shape] = kernel.hand[seat * bits.SHAPES + shape]
        for tile in range(1, bits.BASE_TILE_CODES):
            out[at + 51 + tile] = kernel.pile[tile]
        for index in range(kernel.display_size):
            out[at + 61 + kernel.display[index]] += 1
        out[at + 72 + kernel.phase] = 1
        if kernel.phase == WORKING and not kernel.manual:
            for kept in range(6):
                out[at + 79 + kept] = max(0, kernel.gold_if_kept[kept])

    def fill_squares(self, kernel: CacaoKernel, seat: int, out: bytearray, at: int) -> None:
        for index in range(kernel.board.free_count):
            self.fill_square(kernel, kernel.board.free[index], seat, out, at + index)
        column = OWN
        for place in range(kernel.players):
            owner = (seat + place) % kernel.players
            count = min(kernel.board.coverable_count[owner], COLUMNS - column)
            for index in range(owner * bits.SEAT_TILES, owner * bits.SEAT_TILES + count):
                self.fill_square(kernel, kernel.board.coverable[index], seat, out, at + column)
                column += 1
            column = max(column, OTHERS)
        for index in range(min(kernel.board.covered_count, COLUMNS - column)):
            self.fill_square(kernel, kernel.board.covered[index], seat, out, at + column + index)

    def fill_square(
        self, kernel: CacaoKernel, square: int, seat: int, out: bytearray, at: int
    ) -> None:
        cell, opened = kernel.board.cells[square], 0
        way = cell & bits.CELL_MASK
        out[at + X * COLUMNS] = (square & bits.X_MASK) - bits.CENTRE + ORIGIN
        out[at + Y * COLUMNS] = (square >> bits.Y_SHIFT) - bits.CENTRE + ORIGIN
        if way == 0:
            out[at + FREE * COLUMNS] = 1
            opened = kernel.board.open_sides(square) if kernel.display_size else 0
        else:
            place = bits.owner_of(cell) - seat
            out[at + (OWNER + (place if place >= 0 else place + kernel.players)) * COLUMNS] = 1
            out[at + OVERBUILT * COLUMNS] = (cell >> bits.OVERBUILT_SHIFT) & 1
            if square == kernel.placed and (kernel.phase == FILLING or kernel.phase == WORKING):
                out[at + NEW * COLUMNS] = 1
                opened = kernel.open if kernel.phase == FILLING else 0
            for index in range(kernel.edge_count if kernel.phase == WORKING else 0):
                if (kernel.edges[index] & bits.SQUARE_MASK) == square:
                    side = bits.side_of(kernel.edges[index])
                    out[at + (SIDES + side * SIDE_PLANES + PENDING) * COLUMNS] = 1
        for side in range(4):
            row = at + (SIDES + side * SIDE_PLANES) * COLUMNS
            tile = kernel.board.cells[square + STEP[side]]
            out[row + CREW * COLUMNS] = WORKERS[way * 4 + side]
            out[row + OPEN * COLUMNS] = (opened >> side) & 1
            out[row + (FACING + KIND[tile]) * COLUMNS] = AMOUNT[tile]

    def action_of(self, kernel: Kernel, move: int) -> int:
        verb, what = bits.verb_of(move), bits.what_of(move)
        return self.number(cython.cast(CacaoKernel, kernel), verb, what, move & bits.SQUARE_MASK)

    def number(self, kernel: CacaoKernel, verb: int, what: int, square: int) -> int:
        if verb in (PLACE, OVERBUILD):
            while self.square_at(kernel, self.column) != square:
                self.column = self.column + 1 if self.column + 1 < OTHERS else 0
            return self.column * WAYS + what - 1
        if verb == FILL:
            return FILLS + (what - 1) * 4 + side_towards(square - kernel.placed)
        if verb == USE:
            # An edge is the new tile's own, or faces the jungle on one of the new tile's sides.
            side, workers = what & bits.SIDE_MASK, what >> (bits.WORKERS_SHIFT - bits.SIDE_SHIFT)
            beside = square + STEP[side] - kernel.placed
            group = 0 if square == kernel.placed else 1 + side_towards(beside)
            return USES + group * 16 + side * 4 + workers
        if verb == KEEP:
            return KEEPS + what
        return 3 + what if verb == REVEAL else what

    def square_at(self, kernel: CacaoKernel, column: int) -> int:
        """Returns a column's square, or 0 if the column is empty."""
        if column < OWN:
            return kernel.board.free[column] if column < kernel.board.free_count else 0
        if column - OWN < kernel.board.coverable_count[kernel.turn]:
            return kernel.board.coverable[kernel.turn * bits.SEAT_TILES + column - OWN]
        return 0

    def move_of(self, kernel: Kernel, action: int) -> int:
        placed = cython.cast(CacaoKernel, kernel).placed
        if action < FILLS:
            square = self.square_at(cython.cast(CacaoKernel, kernel), action // WAYS)
            verb = PLACE if action < OWN * WAYS else OVERBUILD
            return bits.move_of(verb, action % WAYS + 1) | square
        if action < KEEPS:
            tile, side = (action - FILLS) // 4 + 1, (action - FILLS) % 4
            return bits.move_of(FILL, tile) | (placed + STEP[side])
        if action < USES:
            return bits.move_of(KEEP, action - KEEPS)
        group, side, workers = (action - USES) // 16, (action - USES) // 4 % 4, (action - USES) % 4
        if group == side + 1:
            return -1  # that would be the new tile's own edge again
        square = placed + STEP[group - 1] - STEP[side] if group else placed
        edge = (workers << bits.WORKERS_SHIFT) | (side << bits.SIDE_SHIFT) | square
        return (USE << bits.VERB_SHIFT) | edge


def side_towards(step: int) -> int:
    side = 0
    while STEP[side] != step:
        side += 1
    return side
