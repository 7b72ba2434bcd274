"""Lists the items of Cacao's network: for each seat, each square that it could play on.

They come in the kernel's order of placements: the free squares, and then the seat's own tiles.
"""

import cython

from jungletable.bots.cacao.input_layout import ITEMS
from jungletable.bots.cacao.seat_inputs import SeatInputs
from jungletable.bots.weight_groups import offsets
from jungletable.games.cacao.modules.hut_tiles import ROADWORKER, SHAMAN
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.tiles import (
    CHOCMARKET,
    GEMMINE,
    KITCHEN,
    LAST_MARKET,
    SUN,
    TEMPLE,
    WATER,
    WATERING,
)

if not cython.compiled:
    from jungletable.games.cacao.modules.gems import count_colour, count_gems
    from jungletable.games.cacao.rules import bits

LAID, TEMPLE_RACE, MINE, REPLACED = offsets(ITEMS, "laid", "temple", "mine", "replaced")
FILL, EMPTY, OPPOSITE, KIND, FILLS = offsets(ITEMS, "fill", "empty", "opposite", "kind", "fills")
TO_FILL = 16  # stands for the tile on a side that would be filled
OVERBUILDING_NEAR = 3  # with no more jungle tiles left, a seat's own tiles are items too
STEP = codes.STEP
WORKERS = tiles.WORKERS


class SquareInputs(SeatInputs):
    def __init__(self, setup: CacaoKernel) -> None:
        SeatInputs.__init__(self, setup)
        if not cython.compiled:
            self.sides = [0] * 4
            self.states = [0] * 16  # by tile: the part of a village that decides its worth

    def list_inputs(self, kernel: CacaoKernel) -> None:
        self.list_bags(kernel)
        at = 0
        for seat in range(kernel.players):
            if kernel.hand_size[seat]:
                self.note_states(kernel, seat)
                for index in range(kernel.board.free_count):
                    self.list_square(kernel, seat, kernel.board.free[index], at)
                    at += 12
                for index in range(self.count_overbuilds(kernel, seat)):
                    square = kernel.board.coverable[seat * bits.SEAT_TILES + index]
                    self.list_square(kernel, seat, square, at)
                    at += 12
            self.inputs.item_ends[seat + 1] = at

    def count_overbuilds(self, kernel: CacaoKernel, seat: int) -> int:
        if self.jungle_left > OVERBUILDING_NEAR:
            return 0
        if kernel.sun[seat] or (
            self.has_modules and cython.cast(ModuleKernel, kernel).huts.owns(seat, SHAMAN)
        ):
            return kernel.board.coverable_count[seat]
        return 0

    def note_states(self, kernel: CacaoKernel, seat: int) -> None:
        bars = min(cython.cast(ModuleKernel, kernel).bars[seat], 3) if self.has_modules else 0
        for tile in range(1, LAST_MARKET + 1):
            self.states[tile] = bars * 6 + kernel.cacao[seat]
        self.states[KITCHEN], self.states[CHOCMARKET] = self.states[1], self.states[1]
        self.states[WATER] = kernel.water[seat]
        self.states[WATERING] = kernel.water[seat] + (9 if kernel.cacao[seat] > 2 else 0)
        self.states[SUN] = kernel.sun[seat]

    def list_square(self, kernel: CacaoKernel, seat: int, square: int, at: int) -> None:
        way = kernel.board.cells[square] & bits.CELL_MASK
        opened = kernel.board.open_sides(square) if self.jungle_left and not way else 0
        fills = 0
        for side in range(4):
            jungle, row = square + STEP[side], at + 2 * side
            self.sides[side] = kernel.board.cells[jungle]
            if self.sides[side]:
                self.list_laid(kernel, seat, jungle, WORKERS[way * 4 + side] if way else -1, row)
            elif (opened >> side) & 1:
                fills += 1
                self.sides[side] = TO_FILL
                self.list_fill(kernel, seat, jungle, row)
            else:
                beside = min(max(kernel.board.count_free(jungle) - 1, 0), 3)
                self.inputs.items[row] = EMPTY + min((self.jungle_left + 2) // 3, 3) * 4 + beside
                self.inputs.items[row + 1] = 0
        for side in range(2):
            low = min(self.sides[side], self.sides[side + 2])
            high = max(self.sides[side], self.sides[side + 2])
            self.inputs.items[at + 8 + side] = OPPOSITE + low * 17 + high
        kind = (8 if self.jungle_left else 4) if way else 0
        if self.has_modules:
            kind += self.module_kind(cython.cast(ModuleKernel, kernel), seat, square)
        self.inputs.items[at + 10] = KIND + kind
        place = (seat - kernel.turn + kernel.players) % kernel.players
        self.inputs.items[at + 11] = FILLS + (fills * 5 + min(self.jungle_left, 4)) * 4 + place

    def list_laid(
        self, kernel: CacaoKernel, seat: int, jungle: int, replaced: int, at: int
    ) -> None:
        """`replaced` is the workers on this side of a tile to overbuild, or -1."""
        tile = kernel.board.cells[jungle]
        self.inputs.items[at] = LAID + tile * 24 + self.states[tile]
        self.inputs.items[at + 1] = REPLACED + tile * 5 + replaced if replaced >= 0 else 0
        if tile == TEMPLE:
            self.scan_temple(kernel, jungle, seat)
            own = self.facing[seat] - max(replaced, 0)
            lead = min(max(own - self.most, -4), 3) + 4
            self.inputs.items[at] = LAID + TEMPLE * 24 + lead + 8 * min(self.room, 2)
            if replaced >= 0:
                self.inputs.items[at] = self.inputs.items[at + 1]
            race = (min(own, 4) * 5 + min(self.most, 4)) * 3 + min(self.second, 2)
            self.inputs.items[at + 1] = TEMPLE_RACE + race * 4 + min(self.room, 3)
        elif tile == GEMMINE:
            self.list_mine(cython.cast(ModuleKernel, kernel), seat, jungle, at)

    def list_mine(self, kernel: ModuleKernel, seat: int, jungle: int, at: int) -> None:
        handful = kernel.gems.on_mine(jungle)
        lacking, colours = 0, 0
        for colour in range(4):
            if kernel.gems.held[seat * 4 + colour]:
                colours += 1
            elif count_colour(handful, colour):
                lacking += 1
        self.inputs.items[at] = LAID + GEMMINE * 24 + count_gems(handful)
        self.inputs.items[at + 1] = MINE + lacking * 4 + min(colours, 3)

    def list_fill(self, kernel: CacaoKernel, seat: int, jungle: int, at: int) -> None:
        kernel.board.count_facing(jungle, self.facing)
        own = self.facing[seat]
        rivals = self.facing[0] + self.facing[1] + self.facing[2] + self.facing[3] - own
        moves_next = seat == kernel.turn
        for slot in range(2):
            tile = min(kernel.display[slot], GEMMINE) if slot < kernel.display_size else 0
            workers = min(own, 3) * 4 + min(rivals, 3)
            self.inputs.items[at + slot] = FILL + (moves_next * 16 + tile) * 16 + workers

    def module_kind(self, kernel: ModuleKernel, seat: int, square: int) -> int:
        kind = 2 * kernel.emperor.is_in_line(square)
        if kernel.huts.owns(seat, ROADWORKER):
            lined = 0
            for index in range(kernel.board.coverable_count[seat]):
                differs = square ^ kernel.board.coverable[seat * bits.SEAT_TILES + index]
                lined += (differs & bits.X_MASK) == 0 or (differs >> bits.Y_SHIFT) == 0
            kind += lined > 1
        return kind
