"""The part of the heuristic that values cacao, water steps and suns, in points."""

import cython

from jungletable.bots.cacao.heuristic_weights import GAIN_SHIFTS, LAYOUT
from jungletable.bots.policy import Policy
from jungletable.bots.weight_groups import offsets
from jungletable.games.cacao.rules import tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.tiles import LAST_WATER_STEP, MAX_SUNS, STORE_SIZE

WATER_VALUES = tiles.WATER_VALUES
WATER_SHIFT, SUN_SHIFT, GOLD_SHIFT = GAIN_SHIFTS
FIELD_MASK, SELLERS_MASK = 0xF, 0xFFF0
CACAO, CACAO_LATE, WATER_STEP, SUN_TOKEN = offsets(LAYOUT, "cacao", "cacao_late", "water", "sun")


class GainValues(Policy):
    def __init__(self, weights: list[float]) -> None:
        Policy.__init__(self)
        self.weights = [*weights, *[0.0] * (64 - len(weights))]
        if not cython.compiled:
            # Indexed by seat * 16 + amount: the value of that much cacao, or more steps or suns.
            self.store, self.steps, self.suns = [0.0] * 64, [0.0] * 64, [0.0] * 64
            self.held = [0] * 4
        self.tabulated = 0  # a bit for each seat whose rows are up to date

    def tabulate(self, kernel: CacaoKernel, seat: int, left: int) -> None:
        """Fills a seat's rows, given how many tiles the seat has left to play."""
        self.tabulated |= 1 << seat
        self.held[seat] = kernel.cacao[seat]
        row = seat * 16
        share = self.weights[CACAO_LATE + left] if left < 3 else 1.0
        self.store[row] = 0.0
        for count in range(STORE_SIZE):
            gain = share * self.weights[CACAO + count]
            self.store[row + count + 1] = self.store[row + count] + gain
        # Early on, every step leads towards the valuable end of the track, so all count alike.
        early = min(1.0, left * self.weights[WATER_STEP + 1])
        self.steps[row] = 0.0
        for count in range(LAST_WATER_STEP):
            step = kernel.water[seat] + count
            gain = 0.0
            if step < LAST_WATER_STEP:
                gain = early * (self.weights[WATER_STEP] + step * self.weights[WATER_STEP + 2])
                gain += (1.0 - early) * (WATER_VALUES[step + 1] - WATER_VALUES[step])
            self.steps[row + count + 1] = self.steps[row + count] + gain
        self.suns[row] = 0.0
        for count in range(MAX_SUNS):
            self.suns[row + count + 1] = self.suns[row + count]
            self.suns[row + count + 1] += self.sun_worth(kernel.sun[seat] + count, left)

    def sun_worth(self, held: int, left: int) -> float:
        """Returns the value of one more sun: a point, plus an overbuild if a tile is left."""
        if held >= MAX_SUNS:
            return 0.0
        if held >= left:
            return 1.0
        return 1.0 + self.weights[SUN_TOKEN + held] - left * self.weights[SUN_TOKEN + 3]

    def gains_worth(self, seat: int, gains: int) -> float:
        row = seat * 16
        steps = min((gains >> WATER_SHIFT) & FIELD_MASK, LAST_WATER_STEP)
        worth = (gains >> GOLD_SHIFT) + self.steps[row + steps]
        worth += self.suns[row + min((gains >> SUN_SHIFT) & FIELD_MASK, MAX_SUNS)]
        cacao = self.held[seat] + (gains & FIELD_MASK)
        if gains & SELLERS_MASK:
            for price in range(4, 1, -1):
                sellers = (gains >> (4 * (price - 1))) & FIELD_MASK
                for _ in range(min(sellers, cacao)):
                    slot = row + cacao
                    if cacao <= STORE_SIZE and price < self.store[slot] - self.store[slot - 1]:
                        break  # keeping this cacao is worth more
                    worth += price
                    cacao -= 1
        return worth + self.store[row + min(cacao, STORE_SIZE)] - self.store[row + self.held[seat]]

    def rival_worth(self, kernel: CacaoKernel, seat: int, gains: int) -> float:
        if not (self.tabulated >> seat) & 1:
            self.tabulate(kernel, seat, kernel.hand_size[seat] + kernel.deck_size[seat])
        return self.gains_worth(seat, gains)
