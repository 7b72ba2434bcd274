"""The part of the heuristic for modules that values what a seat holds and gains, in points."""

import cython

from jungletable.bots.cacao.modules.heuristic_weights import FIELD_BITS, LAYOUT, SHIFTS
from jungletable.bots.policy import Policy
from jungletable.bots.weight_groups import offsets
from jungletable.games.cacao.modules import chocolate, hut_tiles
from jungletable.games.cacao.modules.hut_tiles import CRIER, FARMER, FOUNTAIN, SHAMAN, TRADER
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.tiles import (
    CHOCMARKET,
    LAST_WATER_STEP,
    MAX_SUNS,
    STORE_SIZE,
    WATERING,
)

if not cython.compiled:
    from jungletable.games.cacao.modules.gems import count_colour

STEP = codes.STEP
WATER_VALUES = tiles.WATER_VALUES
COST = tuple([hut.cost for hut in hut_tiles.HUTS])
BAR_PRICE = chocolate.PRICES[1]
FIELD_MASK = (1 << FIELD_BITS) - 1
_, SELL2, SELL3, SELL4, STEPS, SUNS, STEPS_BACK, COOKS, BAR_SELLERS = SHIFTS.values()
CACAO, CACAO_LATE, WATER_STEP, SUN_TOKEN = offsets(LAYOUT, "cacao", "cacao_late", "water", "sun")
BAR, BAR_LATE, STEP_TO_SPEND, GEM_SET = offsets(LAYOUT, "bar", "bar_late", "watering", "gems")
TOKEN, HUT, HUT_COST = offsets(LAYOUT, "token", "hut", "hut_cost")


class GainValues(Policy):
    def __init__(self, weights: list[float]) -> None:
        Policy.__init__(self)
        self.weights = [*weights, *[0.0] * (128 - len(weights))]
        if not cython.compiled:
            self.store = [0.0] * 144  # by seat * 36 + bars * 6 + cacao
            self.water, self.suns = [0.0] * 36, [0.0] * 16  # by seat * 9 + step; seat * 4 + suns
            self.left = [0] * 4  # each seat's tiles after this turn
        self.has_buyer = False
        self.has_watering = False

    def tabulate(self, kernel: ModuleKernel, placing: bool) -> None:
        """Fills the tables. If `placing`, the seat whose turn it is has one tile less."""
        self.has_buyer = kernel.names_bars and is_in_reach(kernel, CHOCMARKET)
        self.has_watering = kernel.names_water and is_in_reach(kernel, WATERING)
        for seat in range(kernel.players):
            self.left[seat] = kernel.hand_size[seat] + kernel.deck_size[seat]
            if placing and seat == kernel.turn:
                self.left[seat] -= 1
            self.tabulate_store(kernel, seat, self.left[seat])
            self.tabulate_water(kernel, seat, self.left[seat])
            self.tabulate_suns(kernel, seat, self.left[seat])

    def tabulate_store(self, kernel: ModuleKernel, seat: int, left: int) -> None:
        share = self.weights[CACAO_LATE + left] if left < 3 else 1.0
        bar_share = self.weights[BAR_LATE + left] if left < 3 else 1.0
        if not self.has_buyer:
            bar_share *= self.weights[BAR + 2]
        least = 1.0 if kernel.huts.owns(seat, TRADER) else -1.0
        bars_worth = 0.0
        for bars in range(STORE_SIZE + 1 if kernel.names_bars else 1):
            row = seat * 36 + bars * 6
            self.store[row] = bars_worth
            for cacao in range(STORE_SIZE - bars):
                gain = max(least, share * self.weights[CACAO + bars + cacao])
                self.store[row + cacao + 1] = self.store[row + cacao] + gain
            bars_worth += bar_share * (self.weights[BAR] - bars * self.weights[BAR + 1])

    def tabulate_water(self, kernel: ModuleKernel, seat: int, left: int) -> None:
        # Early on, every step leads towards the valuable end of the track, so all count alike.
        early, row = min(1.0, left * self.weights[WATER_STEP + 1]), seat * 9
        alike = self.weights[WATER_STEP] + (self.weights[STEP_TO_SPEND] if self.has_watering else 0)
        self.water[row] = 0.0
        for step in range(LAST_WATER_STEP):
            gain = early * (alike + step * self.weights[WATER_STEP + 2])
            gain += (1.0 - early) * (WATER_VALUES[step + 1] - WATER_VALUES[step])
            self.water[row + step + 1] = self.water[row + step] + gain
        if kernel.huts.owns(seat, FOUNTAIN):
            self.water[row + LAST_WATER_STEP] += 4

    def tabulate_suns(self, kernel: ModuleKernel, seat: int, left: int) -> None:
        self.suns[seat * 4] = 0.0
        for held in range(MAX_SUNS):
            gain = 1.0
            if held < left and not kernel.huts.owns(seat, SHAMAN):
                gain += max(
                    0.0, self.weights[SUN_TOKEN + held] - left * self.weights[SUN_TOKEN + 3]
                )
            self.suns[seat * 4 + held + 1] = self.suns[seat * 4 + held] + gain

    def stock_worth(self, kernel: ModuleKernel, seat: int) -> float:
        worth = self.store[seat * 36 + kernel.bars[seat] * 6 + kernel.cacao[seat]]
        return (
            worth
            + self.water[seat * 9 + kernel.water[seat]]
            + self.suns[seat * 4 + kernel.sun[seat]]
        )

    def gains_worth(self, kernel: ModuleKernel, seat: int, gains: int) -> float:
        if not gains:
            return 0.0
        suns = min(kernel.sun[seat] + ((gains >> SUNS) & FIELD_MASK), MAX_SUNS)
        reached = kernel.water[seat] + ((gains >> STEPS) & FIELD_MASK)
        best = -1000.0
        for back in range(min((gains >> STEPS_BACK) & FIELD_MASK, reached, 2) + 1):
            harvest = min((gains & FIELD_MASK) + back * 4, STORE_SIZE)
            if harvest == 4 and kernel.huts.owns(seat, FARMER):
                harvest = 5
            cacao = kernel.cacao[seat] + harvest
            worth = self.sales_worth(kernel, seat, gains, cacao, 0)
            if (gains >> COOKS) & FIELD_MASK:
                cooked = min((gains >> COOKS) & FIELD_MASK, cacao, STORE_SIZE - kernel.bars[seat])
                worth = max(worth, self.sales_worth(kernel, seat, gains, cacao - cooked, cooked))
            best = max(best, worth + self.water[seat * 9 + min(reached - back, LAST_WATER_STEP)])
        return best + self.suns[seat * 4 + suns] - self.stock_worth(kernel, seat)

    def sales_worth(
        self, kernel: ModuleKernel, seat: int, gains: int, cacao: int, cooked: int
    ) -> float:
        """Returns the gold and the store's value after selling what is better sold than kept."""
        bars = kernel.bars[seat] + cooked
        sold = min((gains >> BAR_SELLERS) & FIELD_MASK, bars)
        row, room = seat * 36 + (bars - sold) * 6, STORE_SIZE - bars + sold
        worth = 1.0 * sold * BAR_PRICE
        at_two = (gains >> SELL2) & FIELD_MASK
        at_three = ((gains >> SELL3) & FIELD_MASK) + ((gains >> BAR_SELLERS) & FIELD_MASK) - sold
        at_four = (gains >> SELL4) & FIELD_MASK
        for seller in range(min(at_four + at_three + at_two, cacao)):
            price = 4 if seller < at_four else 3
            if seller >= at_four + at_three and not kernel.huts.owns(seat, CRIER):
                price = 2
            if cacao <= room and price < self.store[row + cacao] - self.store[row + cacao - 1]:
                break
            worth += price
            cacao -= 1
        return worth + self.store[row + min(cacao, room)]

    def gems_worth(self, kernel: ModuleKernel, seat: int, held: list[int]) -> float:
        """Returns the value of holding these gems, with the masks that they earn or promise."""
        worth = 1.0 * (held[0] + held[1] + held[2] + held[3])
        extra = 1.0 * max(kernel.gems.next_mask() - 4, 0)
        share = min(self.left[seat], 3) / 3.0
        for layer in range(2):
            colours = 0
            for colour in range(4):
                colours += held[colour] > layer
            if colours == 4:
                worth += extra
            elif colours:
                worth += extra * share * self.weights[GEM_SET + colours - 1]
                share *= self.weights[GEM_SET + 3]
        return worth

    def handful_worth(self, kernel: ModuleKernel, seat: int, handful: int, most: int) -> float:
        """Returns the value of taking up to `most` gems of a handful, the most needed first."""
        if not cython.compiled:
            held, offered = [0] * 4, [0] * 4
        for colour in range(4):
            held[colour] = kernel.gems.held[seat * 4 + colour]
            offered[colour] = count_colour(handful, colour)
        before = self.gems_worth(kernel, seat, held)
        for _ in range(most):
            best = -1
            for colour in range(4):
                if offered[colour] and (best < 0 or held[colour] < held[best]):
                    best = colour
            if best >= 0:
                offered[best] -= 1
                held[best] += 1
        return self.gems_worth(kernel, seat, held) - before

    def token_worth(self, kernel: ModuleKernel, seat: int) -> float:
        chances = min(self.left[seat], kernel.jungle_left() // kernel.players, 6)
        return self.weights[TOKEN] + chances * self.weights[TOKEN + 1] if chances else 0.0

    def hut_promise(self, seat: int, hut: int) -> float:
        """Returns what a hut will still add, less what tying up its cost forgoes."""
        return min(self.left[seat], 8) * (
            self.weights[HUT + hut] - COST[hut] * self.weights[HUT_COST]
        )


def is_in_reach(kernel: ModuleKernel, tile: int) -> bool:
    """Returns whether a tile of this kind is still to be laid, or has a free square beside it."""
    if kernel.pile[tile]:
        return True
    for index in range(kernel.display_size):
        if kernel.display[index] == tile:
            return True
    for index in range(kernel.map.size):
        if kernel.map.tiles[index] == tile:
            return True
    for index in range(kernel.board.free_count):
        for side in range(4):
            if kernel.board.cells[kernel.board.free[index] + STEP[side]] == tile:
                return True
    return False
