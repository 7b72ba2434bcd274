"""The module `watering`: a worker moves the water carrier back a step, for four cacao."""

import cython

from jungletable.games.cacao.rules import tiles

if not cython.compiled:
    from jungletable.games.cacao.modules import stock_bits as field
    from jungletable.games.cacao.modules.store import harvest

CACAO_PER_STEP = tiles.YIELD[tiles.WATERING]


def most_steps_back(stock: int, workers: int) -> int:
    return min(workers, field.water_of(stock))


def irrigate(stock: int, steps: int) -> int:
    return harvest(stock - (steps << field.WATER), steps * CACAO_PER_STEP)
