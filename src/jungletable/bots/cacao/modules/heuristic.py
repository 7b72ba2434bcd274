"""The hand-written policy for modules, which rates each move in points with tuned weights."""

import cython

from jungletable.bots.cacao.modules.heuristic_weights import LAYOUT
from jungletable.bots.cacao.modules.square_values import SquareValues
from jungletable.bots.weight_groups import offsets
from jungletable.core.kernel import Kernel
from jungletable.games.cacao.modules.hut_tiles import FOREMAN, NO_HUT, SHAMAN
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.codes import (
    BUILD,
    FILL,
    FILLING,
    KEEP,
    MAP,
    OVERBUILD,
    PLACING,
    TAKE,
    USE_GEMS,
)
from jungletable.games.cacao.rules.tiles import TEMPLE

if not cython.compiled:
    from jungletable.games.cacao.modules import stock_bits as field
    from jungletable.games.cacao.rules import bits

SAVING, OVERBUILDING, EMPEROR = offsets(LAYOUT, "saving", "overbuilding", "emperor")
SHAPE_OF_WAY = tiles.SHAPE_OF_WAY
STEP = codes.STEP
WORKERS = tiles.WORKERS


class ModuleHeuristic(SquareValues):
    def __init__(self, weights: list[float]) -> None:
        SquareValues.__init__(self, weights)
        if not cython.compiled:
            self.crews = [0] * 4  # the workers who act on each side of the tile being rated

    def rate(self, kernel: Kernel, count: int) -> None:
        self.rate_moves(cython.cast(ModuleKernel, kernel), count)

    def rate_moves(self, kernel: ModuleKernel, count: int) -> None:
        self.tabulate(kernel, kernel.phase == PLACING)
        self.list_choices(kernel)
        if kernel.phase == FILLING:
            self.scan_sides(kernel, kernel.placed, kernel.open)
        index = 0
        while index < count:
            if kernel.phase == PLACING:
                index = self.rate_square(kernel, index, count)
            else:
                self.ratings[index] = self.rate_choice(kernel, self.moves[index])
                index += 1

    def rate_choice(self, kernel: ModuleKernel, move: int) -> float:
        verb, what = bits.verb_of(move), bits.what_of(move)
        seat = kernel.actor
        if verb in (FILL, MAP):
            return self.rate_fill(kernel, verb, what, move & bits.SQUARE_MASK)
        if verb == KEEP:
            result = kernel.result_of(move)
            cacao, bars = field.cacao_of(result), field.bars_of(result)
            water = self.water[seat * 9 + field.water_of(result)]
            return (result >> field.GOLD) + self.store[seat * 36 + bars * 6 + cacao] + water
        if verb == TAKE:
            return self.handful_worth(kernel, seat, what, 6)
        if verb == USE_GEMS:
            return self.handful_worth(
                kernel, seat, (move >> bits.WORKERS_SHIFT) & field.USE_MASK, 4
            )
        if verb == BUILD and what != NO_HUT:
            return kernel.huts.gain(kernel, seat, what) + self.hut_promise(seat, what)
        return 0.0  # `sensible_moves` chooses among the other uses by hand

    def rate_square(self, kernel: ModuleKernel, index: int, count: int) -> int:
        """Rates the moves from `index` on that share a square, and returns the next index."""
        square, seat = self.moves[index] & bits.SQUARE_MASK, kernel.turn
        left = self.left[seat]
        opened = kernel.board.open_sides(square) if kernel.display_size else 0
        base = self.scan_sides(kernel, square, opened) + self.emperor_worth(kernel, square)
        if bits.verb_of(self.moves[index]) == OVERBUILD:
            if not kernel.huts.owns(seat, SHAMAN):
                slot = seat * 4 + kernel.sun[seat]
                base -= self.suns[slot] - self.suns[slot - 1]
            if left:
                base += self.weights[OVERBUILDING] + min(left, 5) * self.weights[OVERBUILDING + 1]
        while index < count and (self.moves[index] & bits.SQUARE_MASK) == square:
            way = bits.what_of(self.moves[index])
            saving = self.weights[SAVING + SHAPE_OF_WAY[way]] * min(left, 5)
            self.ratings[index] = base - saving + self.way_worth(kernel, square, way, opened, -1)
            index += 1
        return index

    def emperor_worth(self, kernel: ModuleKernel, square: int) -> float:
        if not kernel.emperor.is_in_line(square):
            return 0.0
        if not self.left[kernel.turn]:
            return 1.0
        worth = self.weights[EMPEROR] + self.weights[EMPEROR + 1] / (kernel.players - 1)
        if kernel.emperor.host(kernel) != kernel.turn:
            worth += self.weights[EMPEROR + 2] / (kernel.players - 1)
        return worth

    def rate_fill(self, kernel: ModuleKernel, verb: int, tile: int, square: int) -> float:
        """Rates a fill, assuming the best use of the other tiles afterwards."""
        choice = kernel.display_size if verb == MAP else 0
        if self.choices[choice] != tile:
            choice += 1
        side = 0
        while kernel.placed + STEP[side] != square:
            side += 1
        way = kernel.board.cells[kernel.placed] & bits.CELL_MASK
        return self.way_worth(
            kernel, kernel.placed, way, kernel.open ^ (1 << side), side * 4 + choice
        )

    def way_worth(
        self, kernel: ModuleKernel, square: int, way: int, opened: int, laid: int
    ) -> float:
        """Rates a tile with these sides still open. `laid` is the slot of a chosen fill, or -1."""
        has_foreman = kernel.huts.owns(kernel.turn, FOREMAN)
        gains = 0
        worth = 0.0
        for side in range(4):
            workers = WORKERS[way * 4 + side]
            if has_foreman and workers == 3 and kernel.board.cells[square + STEP[side]] != TEMPLE:
                workers = 4
            self.crews[side] = workers
            if not (opened >> side) & 1:
                slot = laid if (laid >> 2) == side else side * 4
                gains += self.each_worker[slot] * workers + self.older[slot]
                worth += self.extra[slot * 5 + workers]
        return worth + self.best_filling(kernel, opened, 0 if laid < 0 else 1 << (laid & 3), gains)

    def best_filling(self, kernel: ModuleKernel, opened: int, used: int, gains: int) -> float:
        """Returns the value of the best fills of these sides, from the choices not yet `used`."""
        if not opened:
            return self.gains_worth(kernel, kernel.turn, gains)
        side = 0
        while not (opened >> side) & 1:
            side += 1
        rest, workers = opened ^ (1 << side), self.crews[side]
        on_display = kernel.display_size - count_bits(used & ((1 << kernel.display_size) - 1))
        has_token = kernel.map.tokens[kernel.turn] > count_bits(used >> kernel.display_size)
        best = -1000.0
        if count_bits(opened) > on_display:  # this square can be the one left for the pile
            best = self.best_filling(kernel, rest, used, gains)
        for choice in range(self.choice_count if has_token else kernel.display_size):
            if not (used >> choice) & 1:
                slot = side * 4 + choice
                more = gains + self.each_worker[slot] * workers + self.older[slot]
                worth = self.best_filling(kernel, rest, used | (1 << choice), more)
                best = max(best, worth + self.extra[slot * 5 + workers])
        return best


def count_bits(four: int) -> int:
    return (four & 1) + ((four >> 1) & 1) + ((four >> 2) & 1) + (four >> 3)
