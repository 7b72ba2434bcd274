"""The store's five places, which cacao and bars share. `stock_bits.py` describes a stock."""

import cython

from jungletable.games.cacao.rules.tiles import STORE_SIZE

if not cython.compiled:
    from jungletable.games.cacao.modules import stock_bits as field

FARMERS_HARVEST = 4


def room_in(stock: int) -> int:
    return STORE_SIZE - field.cacao_of(stock) - field.bars_of(stock)


def harvest(stock: int, cacao: int) -> int:
    stored = min(cacao, room_in(stock))
    counted = min(stored, FARMERS_HARVEST + 1 - field.harvested_of(stock))
    return stock + stored + (counted << field.HARVESTED)


def sell(stock: int, cacao: int, price: int) -> int:
    return stock - cacao + ((cacao * price) << field.GOLD)


def farmers_cacao(stock: int) -> int:
    """Returns the cacao that a farmer adds when the work ends with this stock."""
    harvested = field.harvested_of(stock)
    return 1 if harvested == FARMERS_HARVEST and room_in(stock) else 0
