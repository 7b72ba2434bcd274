"""The module `chocolate`: kitchens turn cacao into bars, and chocolate markets buy either."""

from typing import Final

import cython

from jungletable.games.cacao.rules import tiles

if not cython.compiled:
    from jungletable.games.cacao.modules import stock_bits as field

PRICES: Final = (tiles.YIELD[tiles.CHOCMARKET], 7)  # of a cacao and of a bar
CACAO_PRICE, BAR_PRICE = PRICES


def cook(stock: int, cacao: int) -> int:
    return stock - cacao + (cacao << field.BARS)


def list_sales(stock: int, workers: int, out: list[int]) -> int:
    """Writes each use of an edge at a chocolate market, the best first, and returns how many."""
    count = 0
    for bars in range(min(workers, field.bars_of(stock)), -1, -1):
        for cacao in range(min(workers - bars, field.cacao_of(stock)), -1, -1):
            out[count] = (bars << field.SOLD_BARS_SHIFT) | cacao
            count += 1
    return count


def sell_chocolate(stock: int, use: int) -> int:
    cacao, bars = use & field.USED_MASK, use >> field.SOLD_BARS_SHIFT
    gold = cacao * CACAO_PRICE + bars * BAR_PRICE
    return stock - cacao - (bars << field.BARS) + (gold << field.GOLD)
