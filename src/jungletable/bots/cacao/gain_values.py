"""What gains are worth to each seat just now, in points, by the rating's weights."""

import cython

from jungletable.bots.cacao.heuristic_weights import CACAO, CACAO_LATE, SUN_TOKEN, WATER_STEP
from jungletable.bots.guide import Guide
from jungletable.games.cacao.rules import tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.tiles import LAST_WATER_STEP, MAX_SUNS, STORE_SIZE

WATER_VALUES = tiles.WATER_VALUES


class Worth(Guide):
    def __init__(self, weights: list[float]) -> None:
        Guide.__init__(self, weights)
        if not cython.compiled:
            # By seat * 16 + amount: the worth of a store, and of that many more steps or suns.
            self.store, self.steps, self.suns = [0.0] * 64, [0.0] * 64, [0.0] * 64
            self.held = [0] * 4
        self.appraised = 0  # the seats whose tables are up to date, as bits

    def appraise(self, kernel: CacaoKernel, seat: int, left: int) -> None:
        """Fills a seat's tables, for when it has this many tiles left to play."""
        self.appraised |= 1 << seat
        self.held[seat] = kernel.cacao[seat]
        row = seat * 16
        share = self.weights[CACAO_LATE + left] if left < 3 else 1.0
        self.store[row] = 0.0
        for count in range(STORE_SIZE):
            self.store[row + count + 1] = (
                self.store[row + count] + share * self.weights[CACAO + count]
            )
        # Early on every step leads towards the track's rich end, so all count alike.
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
        """One more sun: its point, and an overbuild if a tile is left for it."""
        if held >= MAX_SUNS:
            return 0.0
        if held >= left:
            return 1.0
        return 1.0 + self.weights[SUN_TOKEN + held] - left * self.weights[SUN_TOKEN + 3]

    def haul_worth(self, seat: int, haul: int) -> float:
        row = seat * 16
        worth = (haul >> 24) + self.steps[row + min(haul >> 16 & 15, LAST_WATER_STEP)]
        worth += self.suns[row + min(haul >> 20 & 15, MAX_SUNS)]
        cacao = self.held[seat] + (haul & 15)
        if haul & 0xFFF0:
            for price in range(4, 1, -1):
                for _ in range(min(haul >> (price * 4 - 4) & 15, cacao)):
                    if (
                        cacao <= STORE_SIZE
                        and price < self.store[row + cacao] - self.store[row + cacao - 1]
                    ):
                        break
                    worth += price
                    cacao -= 1
        return worth + self.store[row + min(cacao, STORE_SIZE)] - self.store[row + self.held[seat]]

    def rival_worth(self, kernel: CacaoKernel, seat: int, haul: int) -> float:
        if not self.appraised >> seat & 1:
            self.appraise(kernel, seat, kernel.hand_size[seat] + kernel.deck_size[seat])
        return self.haul_worth(seat, haul)
