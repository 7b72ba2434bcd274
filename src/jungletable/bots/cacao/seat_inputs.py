"""Lists the bags of Cacao's network. Of a hand, they hold only what the kernel knows.

No bag can overflow. The table's has at most 2 + 15 kinds of tile + 2 on the map + 14 huts + 1 = 34
rows. A seat's has 4 + 8 shapes + 3 in hand + 2 on display + 5 temples + 3 waiting = 25, and the
modules add 2 + 14 huts + 4 = 20.
"""

import cython

from jungletable.bots.cacao.input_layout import BAGS, LAYOUT
from jungletable.bots.nn.inputs import TABLE_BAG, Inputs
from jungletable.bots.weight_groups import offsets
from jungletable.games.cacao.modules.hut_tiles import NO_HUT, ROADWORKER
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.tiles import GEMMINE

if not cython.compiled:
    from jungletable.games.cacao.modules.huts import count_longest_line
    from jungletable.games.cacao.rules import bits

PLAYERS, JUNGLE_LEFT, PILE, MAP = offsets(BAGS, "players", "jungle_left", "pile", "map")
SUPPLY, MASK, TURNS, CACAO, BARS = offsets(BAGS, "supply", "mask", "turns", "cacao", "bars")
WATER, SUNS, UNPLAYED, HAND = offsets(BAGS, "water", "suns", "unplayed", "hand")
DISPLAY, TOKENS, TEMPLE, WAITING = offsets(BAGS, "display", "tokens", "temple", "waiting")
HUT, GOLD, LINE, GEMS, HOST = offsets(BAGS, "hut", "gold", "line", "gems", "host")
TABLE = TABLE_BAG
STEP = codes.STEP
WORKERS = tiles.WORKERS


class SeatInputs:
    """The base class of `SquareInputs`."""

    def __init__(self, setup: CacaoKernel) -> None:
        if not cython.compiled:
            self.facing = [0] * 4
        self.inputs = Inputs(LAYOUT.item_size)
        self.has_modules = isinstance(setup, ModuleKernel)
        self.jungle_left = 0
        self.most, self.second, self.room = 0, 0, 0  # see `scan_temple`

    def list_bags(self, kernel: CacaoKernel) -> None:
        self.inputs.clear()
        self.jungle_left = kernel.pile_size + kernel.display_size
        players = (kernel.players - 2) * 2
        if self.has_modules:
            self.jungle_left += cython.cast(ModuleKernel, kernel).map.size
            players += cython.cast(ModuleKernel, kernel).emperor.square != 0
            self.list_modules(cython.cast(ModuleKernel, kernel))
        self.inputs.add(TABLE, PLAYERS + players)
        self.inputs.add(TABLE, JUNGLE_LEFT + min(self.jungle_left, 31))
        for tile in range(1, bits.TILE_CODES):
            if kernel.pile[tile]:
                self.inputs.add(TABLE, PILE + tile * 8 + min(kernel.pile[tile], 7))
        for seat in range(kernel.players):
            self.list_seat(kernel, seat)

    def list_seat(self, kernel: CacaoKernel, seat: int) -> None:
        left = kernel.hand_size[seat] + kernel.deck_size[seat]
        place = (seat - kernel.turn + kernel.players) % kernel.players
        self.inputs.add(seat, TURNS + ((kernel.players - 2) * 4 + place) * 16 + left)
        self.inputs.add(seat, CACAO + kernel.cacao[seat] * 8 + min(left, 7))
        self.inputs.add(seat, WATER + kernel.water[seat] * 8 + min(left, 7))
        self.inputs.add(seat, SUNS + kernel.sun[seat] * 12 + min(self.jungle_left, 11))
        for shape in range(bits.SHAPES):
            slot = seat * bits.SHAPES + shape
            if kernel.unplayed[slot]:
                self.inputs.add(seat, UNPLAYED + shape * 6 + min(kernel.unplayed[slot], 5))
                known = kernel.hand[slot] if kernel.deck_size[seat] else kernel.unplayed[slot]
                if known:
                    self.inputs.add(seat, HAND + shape * 3 + min(known, 3) - 1)
        moves_next = place == 0
        for slot in range(kernel.display_size):
            self.inputs.add(seat, DISPLAY + moves_next * 16 + min(kernel.display[slot], GEMMINE))
        for slot in range(kernel.board.temple_count):
            self.scan_temple(kernel, kernel.board.temples[slot], seat)
            race = (min(self.facing[seat], 6) * 7 + min(self.most, 6)) * 3 + min(self.second, 2)
            self.inputs.add(seat, TEMPLE + race * 3 + min(self.room, 2))
        if self.jungle_left:
            self.list_waiting(kernel, seat)

    def list_waiting(self, kernel: CacaoKernel, seat: int) -> None:
        """Lists the seat's workers who face an empty square."""
        if not cython.compiled:
            own, waiting = [0] * bits.SEAT_TILES, [0] * 3
        waiting[0], waiting[1], waiting[2] = 0, 0, 0
        for index in range(kernel.board.list_own(seat, own)):
            way = kernel.board.cells[own[index]] & bits.CELL_MASK
            for side in range(4):
                if kernel.board.cells[own[index] + STEP[side]] == 0:
                    kind = min(kernel.board.count_free(own[index] + STEP[side]), 2)
                    waiting[kind] += WORKERS[way * 4 + side]
        for kind in range(3):
            self.inputs.add(seat, WAITING + kind * 12 + min(waiting[kind], 11))

    def list_modules(self, kernel: ModuleKernel) -> None:
        for place in range(kernel.map.size):
            self.inputs.add(TABLE, MAP + place * 16 + min(kernel.map.tiles[place], GEMMINE))
        for_sale = False
        for hut in range(NO_HUT):
            if kernel.huts.supply[hut]:
                for_sale = True
                self.inputs.add(TABLE, SUPPLY + hut)
        if kernel.gems.next_mask():
            self.inputs.add(TABLE, MASK + kernel.gems.next_mask())
        if kernel.emperor.host(kernel) >= 0:
            self.inputs.add(kernel.emperor.host(kernel), HOST)
        for seat in range(kernel.players):
            left = kernel.hand_size[seat] + kernel.deck_size[seat]
            if kernel.bars[seat]:
                self.inputs.add(seat, BARS + kernel.bars[seat] * 8 + min(left, 7))
            if kernel.map.tokens[seat]:
                self.inputs.add(seat, TOKENS + kernel.map.tokens[seat])
            stage = min((left + 1) // 3, 2)
            for hut in range(NO_HUT if kernel.huts.owned[seat] else 0):
                if kernel.huts.owns(seat, hut):
                    self.inputs.add(seat, HUT + hut * 3 + stage)
            if for_sale:
                self.inputs.add(seat, GOLD + min(kernel.gold[seat], 25))
            if kernel.huts.supply[ROADWORKER] or kernel.huts.owns(seat, ROADWORKER):
                self.inputs.add(seat, LINE + min(count_longest_line(kernel, seat), 7))
            colours, gems = 0, 0
            for colour in range(4):
                colours += kernel.gems.held[seat * 4 + colour] > 0
                gems += kernel.gems.held[seat * 4 + colour]
            if gems:
                self.inputs.add(seat, GEMS + min(colours, 3) * 8 + min(gems, 7))

    def scan_temple(self, kernel: CacaoKernel, square: int, seat: int) -> None:
        """Sets `facing`, the two highest counts among the rivals, and the sides still empty."""
        kernel.board.count_facing(square, self.facing)
        self.most, self.second = 0, 0
        for rival in range(kernel.players):
            if rival != seat:
                self.second = max(self.second, min(self.most, self.facing[rival]))
                self.most = max(self.most, self.facing[rival])
        self.room = kernel.board.count_free(square)
