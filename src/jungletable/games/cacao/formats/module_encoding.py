"""The encoding of a game with modules: one shape for every mix, and a column a worker square."""

import cython

from jungletable.core.encoder import Encoder
from jungletable.core.kernel import Kernel
from jungletable.games.cacao.formats.module_actions import ACTIONS, OUTCOMES, SQUARES
from jungletable.games.cacao.modules.box import MODULES
from jungletable.games.cacao.modules.gems import IN_SUPPLY, MASKS
from jungletable.games.cacao.modules.hut_tiles import NO_HUT
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.codes import BUILDING, FILLING, TAKING, WORKING
from jungletable.games.cacao.rules.tiles import GEMMINE

if not cython.compiled:
    from jungletable.games.cacao.formats.module_actions import action_number, keep_number
    from jungletable.games.cacao.modules import stock_bits as field
    from jungletable.games.cacao.modules.gems import count_colour
    from jungletable.games.cacao.rules import bits

STEP = codes.STEP
WORKERS = tiles.WORKERS
# By jungle tile: the plane that shows it, and the value in that plane.
KIND = (0, *(tiles.KINDS.index(tile.kind) for tile in tiles.JUNGLE[1:]))
AMOUNT = (0, *(max(tile.yields, 1) for tile in tiles.JUNGLE[1:]))
MASK_KIND = tuple([sorted(set(MASKS)).index(worth) for worth in MASKS])

COLUMNS = SQUARES
# Planes. Those before FREE are lists of facts, and in the others a column is a square.
TABLE, FACE_UP, SEATS = range(3)
RESULTS = SEATS + 4
FREE, X, Y, OVERBUILT, NEW, EMPEROR, IN_LINE, OWNER = range(RESULTS + 4, RESULTS + 12)
SIDES = OWNER + 4  # from here on they are repeated for north, east, south and west
CREW, PENDING, OPEN, FILLED, FACING = range(5)
GEMS = FACING + len(tiles.KINDS)
SIDE_PLANES = GEMS + 4
TILE_WIDTH = GEMMINE + 4  # the columns of a face-up tile


class ModuleEncoder(Encoder):
    def __init__(self, setup: ModuleKernel) -> None:
        Encoder.__init__(self, setup, SIDES + 4 * SIDE_PLANES, COLUMNS, ACTIONS)
        self.outcomes = OUTCOMES
        box = setup.box
        self.options = [*[name in box.modules for name in MODULES], box.big, setup.manual]

    def fits(self, kernel: Kernel) -> bool:
        board = cython.cast(ModuleKernel, kernel).board
        count = board.free_count + board.covered_count
        for seat in range(4):
            count += board.coverable_count[seat]
        return count <= COLUMNS

    def action_of(self, kernel: Kernel, move: int) -> int:
        return action_number(cython.cast(ModuleKernel, kernel), move)

    def legal_move(self, kernel: Kernel, action: int) -> int:
        for index in range(kernel.list_moves(self.moves)):
            if self.action_of(kernel, self.moves[index]) == action:
                return self.moves[index]
        return -1

    def fill(self, kernel: Kernel, seat: int, out: bytearray, at: int) -> None:
        self.fill_facts(cython.cast(ModuleKernel, kernel), seat, out, at)
        self.fill_squares(cython.cast(ModuleKernel, kernel), seat, out, at)

    def fill_facts(self, kernel: ModuleKernel, seat: int, out: bytearray, at: int) -> None:
        self.fill_table(kernel, seat, out, at + TABLE * COLUMNS)
        row = at + FACE_UP * COLUMNS
        for index in range(kernel.display_size):
            fill_tile(kernel.display[index], out, row + index * TILE_WIDTH)
        for index in range(kernel.map.size):
            fill_tile(kernel.map.tiles[index], out, row + (2 + index) * TILE_WIDTH)
        if kernel.gems.loading:
            out[row + 4 * TILE_WIDTH] = 1
            fill_gems(kernel.gems.loading - GEMMINE, out, row + 4 * TILE_WIDTH + 1, 1)
        for place in range(kernel.players):
            fill_seat(kernel, (seat + place) % kernel.players, out, at + (SEATS + place) * COLUMNS)
        if kernel.phase == WORKING and not kernel.manual:
            for index in range(kernel.planner.result_count):
                result = kernel.planner.results[index]
                number = keep_number((kernel.keep_move(result) >> bits.WHAT_SHIFT) & bits.WHAT_MASK)
                out[at + RESULTS * COLUMNS + number] = min(result >> field.GOLD, 255)

    def fill_table(self, kernel: ModuleKernel, seat: int, out: bytearray, at: int) -> None:
        for index in range(10):
            out[at + index] = self.options[index]
        out[at + 10 + kernel.phase] = 1
        for shape in range(bits.SHAPES):
            out[at + 20 + shape] = kernel.hand[seat * bits.SHAPES + shape]
        for tile in range(1, bits.TILE_CODES):
            out[at + 27 + tile] = kernel.pile[tile]
        for colour in range(4):
            out[at + 43 + colour] = kernel.gems.cart[colour]
        fill_masks(kernel, IN_SUPPLY, out, at + 47)
        for hut in range(NO_HUT):
            out[at + 51 + hut] = kernel.huts.supply[hut]
        out[at + 65] = kernel.emperor.square & bits.X_MASK
        out[at + 66] = kernel.emperor.square >> bits.Y_SHIFT
        out[at + 67] = kernel.harvested if kernel.phase == WORKING else 0

    def fill_squares(self, kernel: ModuleKernel, seat: int, out: bytearray, at: int) -> None:
        column = min(kernel.board.free_count, COLUMNS)
        for index in range(column):
            fill_square(kernel, kernel.board.free[index], seat, out, at + index)
        for place in range(kernel.players):
            owner = (seat + place) % kernel.players
            count = min(kernel.board.coverable_count[owner], COLUMNS - column)
            for index in range(owner * bits.SEAT_TILES, owner * bits.SEAT_TILES + count):
                fill_square(kernel, kernel.board.coverable[index], seat, out, at + column)
                column += 1
        for index in range(min(kernel.board.covered_count, COLUMNS - column)):
            fill_square(kernel, kernel.board.covered[index], seat, out, at + column + index)


def fill_seat(kernel: ModuleKernel, seat: int, out: bytearray, at: int) -> None:
    out[at], out[at + 1], out[at + 2] = 1, kernel.turn == seat, kernel.actor == seat
    out[at + 3] = min(kernel.gold[seat], 255)
    out[at + 4] = min(kernel.gold[seat] - out[at + 3], 255)
    out[at + 5], out[at + 6] = kernel.cacao[seat], kernel.bars[seat]
    out[at + 7], out[at + 8] = kernel.sun[seat], kernel.water[seat]
    out[at + 9], out[at + 10] = kernel.map.tokens[seat], kernel.temple_gold(seat)
    out[at + 11] = min(kernel.huts.score(kernel, seat), 255)
    out[at + 12] = kernel.hand_size[seat]
    for shape in range(bits.SHAPES):
        out[at + 13 + shape] = kernel.unplayed[seat * bits.SHAPES + shape]
    for colour in range(4):
        out[at + 21 + colour] = kernel.gems.held[seat * 4 + colour]
    fill_masks(kernel, seat, out, at + 25)
    for hut in range(NO_HUT):
        out[at + 29 + hut] = kernel.huts.owns(seat, hut)


def fill_masks(kernel: ModuleKernel, owner: int, out: bytearray, at: int) -> None:
    for mask in range(7):
        out[at + MASK_KIND[mask]] += kernel.gems.mask_owners[mask] == owner


def fill_tile(tile: int, out: bytearray, at: int) -> None:
    out[at + min(tile, GEMMINE) - 1] = 1
    fill_gems(max(0, tile - GEMMINE), out, at + GEMMINE, 1)


def fill_gems(handful: int, out: bytearray, at: int, stride: int) -> None:
    for colour in range(4):
        out[at + colour * stride] = count_colour(handful, colour)


def fill_square(kernel: ModuleKernel, square: int, seat: int, out: bytearray, at: int) -> None:
    cell, opened = kernel.board.cells[square], 0
    out[at + X * COLUMNS], out[at + Y * COLUMNS] = square & bits.X_MASK, square >> bits.Y_SHIFT
    out[at + EMPEROR * COLUMNS] = kernel.emperor.square == square
    out[at + IN_LINE * COLUMNS] = kernel.emperor.is_in_line(square)
    if cell == bits.FREE:
        out[at + FREE * COLUMNS] = 1
        opened = kernel.board.open_sides(square) if kernel.jungle_left() else 0
    else:
        place = bits.owner_of(cell) - seat
        out[at + (OWNER + (place if place >= 0 else place + kernel.players)) * COLUMNS] = 1
        out[at + OVERBUILT * COLUMNS] = (cell >> bits.OVERBUILT_SHIFT) & 1
        if kernel.phase in (FILLING, WORKING, TAKING, BUILDING):
            fill_turn(kernel, square, out, at)
        if kernel.phase == FILLING and square == kernel.placed:
            opened = kernel.open
    for side in range(4):
        row, beside = at + (SIDES + side * SIDE_PLANES) * COLUMNS, square + STEP[side]
        tile = kernel.board.cells[beside]
        out[row + CREW * COLUMNS] = WORKERS[(cell & bits.CELL_MASK) * 4 + side]
        out[row + OPEN * COLUMNS] = (opened >> side) & 1
        out[row + (FACING + KIND[tile]) * COLUMNS] = AMOUNT[tile]
        if tile == GEMMINE:
            fill_gems(kernel.gems.on_mine(beside), out, row + GEMS * COLUMNS, COLUMNS)


def fill_turn(kernel: ModuleKernel, square: int, out: bytearray, at: int) -> None:
    """Writes what the unfinished turn has to do with a worker tile."""
    out[at + NEW * COLUMNS] = square == kernel.placed
    for index in range(kernel.filled_count):
        for side in range(4):
            if square + STEP[side] == kernel.filled[index]:
                out[at + (SIDES + side * SIDE_PLANES + FILLED) * COLUMNS] = 1
    for index in range(kernel.edge_count if kernel.phase in (WORKING, TAKING) else 0):
        edge = kernel.edges[index]
        if (edge & bits.SQUARE_MASK) == square:
            side = bits.side_of(edge)
            workers = max(1, bits.workers_of(edge))
            out[at + (SIDES + side * SIDE_PLANES + PENDING) * COLUMNS] = workers
