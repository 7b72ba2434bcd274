"""Cacao's hand-written policy, which rates each move in points with tuned weights."""

import cython

from jungletable.bots.cacao import heuristic_weights
from jungletable.bots.cacao.gain_values import GainValues
from jungletable.bots.cacao.heuristic_weights import LAYOUT
from jungletable.bots.weight_groups import offsets
from jungletable.core.kernel import Kernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.codes import FILLING, OVERBUILD, PLACING
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.tiles import TEMPLE

if not cython.compiled:
    from jungletable.games.cacao.rules import bits
    from jungletable.games.cacao.rules.temples import temple_prize

SAVING, EMPTY, RIVAL, DENIAL = offsets(LAYOUT, "saving", "empty", "rival", "denial")
BLOCKING, LAYING, TEMPLE_LEAD = offsets(LAYOUT, "blocking", "laying", "temple")
OVERBUILDING, EACH_FILL = offsets(LAYOUT, "overbuilding", "filling")
GAINS = heuristic_weights.GAINS
SHAPE_OF_WAY = tiles.SHAPE_OF_WAY
STEP = codes.STEP
WORKERS = tiles.WORKERS


class Heuristic(GainValues):
    def __init__(self, weights: list[float]) -> None:
        GainValues.__init__(self, weights)
        if not cython.compiled:
            # What the square being rated offers. An open side can get either display tile, so the
            # index is side * 2 + choice. The index of `extra` is that * 4 + the side's workers.
            self.each_worker, self.older = [0] * 8, [0] * 8  # packed gains
            self.extra = [0.0] * 32  # points
        self.left = 0  # the mover's tiles after this turn

    def rate(self, kernel: Kernel, count: int) -> None:
        self.rate_moves(cython.cast(CacaoKernel, kernel), count)

    def rate_moves(self, kernel: CacaoKernel, count: int) -> None:
        seat = kernel.actor
        self.left = kernel.hand_size[seat] + kernel.deck_size[seat]
        if kernel.phase == PLACING:
            self.left -= 1
        self.tabulated = 0
        self.tabulate(kernel, seat, self.left)
        index = 0
        while index < count:
            move = self.moves[index]
            if kernel.phase == PLACING:
                index = self.rate_square(kernel, index, count)
                continue
            if kernel.phase == FILLING:
                tile = bits.what_of(move)
                self.ratings[index] = self.rate_fill(kernel, tile, move & bits.SQUARE_MASK)
            elif kernel.manual:
                self.ratings[index] = 0.0  # `sensible_moves` chooses among these instead
            else:
                kept = bits.what_of(move)
                self.ratings[index] = kernel.gold_if_kept[kept] + self.store[seat * 16 + kept]
            index += 1

    def rate_square(self, kernel: CacaoKernel, index: int, count: int) -> int:
        """Rates the moves from `index` on that share a square, and returns the next index."""
        square = self.moves[index] & bits.SQUARE_MASK
        opened = kernel.board.open_sides(square) if kernel.display_size else 0
        base = self.scan_sides(kernel, square, opened)
        if bits.verb_of(self.moves[index]) == OVERBUILD:
            base -= self.sun_worth(kernel.sun[kernel.turn] - 1, self.left)
            if self.left:
                base += self.weights[OVERBUILDING] + self.left * self.weights[OVERBUILDING + 1]
        while index < count and (self.moves[index] & bits.SQUARE_MASK) == square:
            way = bits.what_of(self.moves[index])
            saving = self.weights[SAVING + SHAPE_OF_WAY[way]] * min(self.left, 5)
            self.ratings[index] = base - saving + self.best_filling(kernel, way, opened)
            index += 1
        return index

    def rate_fill(self, kernel: CacaoKernel, tile: int, square: int) -> float:
        """Rates a fill, assuming the best use of the display's other tile afterwards."""
        self.scan_sides(kernel, kernel.placed, kernel.open)
        way = kernel.board.cells[kernel.placed] & bits.CELL_MASK
        choice = 0 if kernel.display[0] == tile else 1
        side = 0
        while kernel.placed + STEP[side] != square:
            side += 1
        return self.best_with(kernel, way, kernel.open, side, choice)

    def best_filling(self, kernel: CacaoKernel, way: int, opened: int) -> float:
        if not opened:
            return self.way_worth(kernel.turn, way, 0, 0)
        best = -1000.0
        for side in range(4):
            if (opened >> side) & 1:
                best = max(best, self.best_with(kernel, way, opened, side, 0))
                if opened == (1 << side) and kernel.display_size == 2:
                    best = max(best, self.best_with(kernel, way, opened, side, 1))
        return best

    def best_with(
        self, kernel: CacaoKernel, way: int, opened: int, side: int, choice: int
    ) -> float:
        rest = opened ^ (1 << side)
        if not rest or kernel.display_size == 1:
            return self.way_worth(kernel.turn, way, rest, choice << side)
        best = -1000.0
        for other in range(4):
            if (rest >> other) & 1:
                choices = (choice << side) | ((1 - choice) << other)
                best = max(best, self.way_worth(kernel.turn, way, rest ^ (1 << other), choices))
        return best

    def way_worth(self, seat: int, way: int, unfilled: int, choices: int) -> float:
        gains = 0
        worth = 0.0
        for side in range(4):
            if not (unfilled >> side) & 1:
                slot, workers = side * 2 + ((choices >> side) & 1), WORKERS[way * 4 + side]
                gains += self.each_worker[slot] * workers + self.older[slot]
                worth += self.extra[slot * 4 + workers]
        return worth + self.gains_worth(seat, gains)

    def scan_sides(self, kernel: CacaoKernel, square: int, opened: int) -> float:
        """Records what each side of a square offers, and returns the value of blocking it."""
        worth = 0.0
        denied = 0
        for side in range(4):
            jungle = square + STEP[side]
            tile = kernel.board.cells[jungle]
            if (opened >> side) & 1:
                for choice in range(kernel.display_size):
                    self.scan_fill(kernel, side, choice, jungle)
                continue
            slot = side * 2
            self.each_worker[slot], self.older[slot] = GAINS[tile], 0
            for workers in range(4):
                self.extra[slot * 4 + workers] = 0.0
            if tile == TEMPLE:
                self.scan_temple(kernel, slot, jungle, True)
            elif tile == 0 and kernel.display_size:
                self.scan_empty(kernel, slot, jungle)
            if tile:
                worth += self.weights[BLOCKING + tile - 1]
                denied += GAINS[tile]
        if kernel.board.cells[square] & bits.CELL_MASK or not self.left:
            return 0.0
        following = kernel.next_seat(kernel.turn)
        return worth + self.weights[DENIAL] * self.rival_worth(kernel, following, denied)

    def scan_empty(self, kernel: CacaoKernel, slot: int, jungle: int) -> None:
        likely = min(kernel.pile_size + kernel.display_size, 6) / 6.0
        if self.weights[EMPTY + 3]:
            likely *= 1.0 + self.weights[EMPTY + 3] * (kernel.board.count_free(jungle) - 1)
        for workers in range(1, 4):
            self.extra[slot * 4 + workers] = likely * self.weights[EMPTY + workers - 1]

    def scan_fill(self, kernel: CacaoKernel, side: int, choice: int, jungle: int) -> None:
        slot, tile = side * 2 + choice, kernel.display[choice]
        self.each_worker[slot], self.older[slot] = GAINS[tile], 0
        worth = self.weights[EACH_FILL + (0 if kernel.pile_size else 1)]
        for around in range(4):
            if around == (side ^ 2):
                continue
            cell = kernel.board.cells[jungle + STEP[around]]
            owner, way = bits.owner_of(cell), cell & bits.CELL_MASK
            gains = GAINS[tile] * WORKERS[way * 4 + (around ^ 2)]
            if way == 0:
                worth += self.weights[LAYING + tile - 1]
            elif owner == kernel.turn:
                self.older[slot] += gains
            elif gains:
                weight = self.weights[RIVAL + (0 if owner == kernel.next_seat(kernel.turn) else 1)]
                worth -= weight * self.rival_worth(kernel, owner, gains) / (kernel.players - 1)
        for workers in range(4):
            self.extra[slot * 4 + workers] = worth
        if tile == TEMPLE:
            self.scan_temple(kernel, slot, jungle, False)

    def scan_temple(self, kernel: CacaoKernel, slot: int, temple: int, laid: bool) -> None:
        if not cython.compiled:
            facing = [0] * 4
        side, seat = slot >> 1, kernel.turn
        kernel.board.count_facing(temple, facing)
        before = self.temple_lead(kernel, facing) if laid else 0.0
        covered = kernel.board.cells[temple - STEP[side]] & bits.CELL_MASK
        facing[seat] -= WORKERS[covered * 4 + side]
        room = 0
        for around in range(4):
            way = kernel.board.cells[temple + STEP[around]] & bits.CELL_MASK
            if around != (side ^ 2) and way == 0:
                room += 1
        room = min(room, min(self.left, 2))
        for workers in range(4):
            gain = self.weights[TEMPLE_LEAD + room] * (self.temple_lead(kernel, facing) - before)
            if self.left:
                gain += self.weights[TEMPLE_LEAD + 3 + room] * workers
            self.extra[slot * 4 + workers] += gain
            facing[seat] += 1

    def temple_lead(self, kernel: CacaoKernel, facing: list[int]) -> float:
        lead = 0.0
        for seat in range(kernel.players):
            prize = temple_prize(facing, seat) * 1.0
            lead += prize if seat == kernel.turn else -prize / (kernel.players - 1)
        return lead
