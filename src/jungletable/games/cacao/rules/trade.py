"""Finds the most gold for each amount of cacao kept, over all orders of harvests and sales."""

import cython

from jungletable.games.cacao.rules import tiles
from jungletable.games.cacao.rules.tiles import FIRST_MARKET, LAST_MARKET, STORE_SIZE

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

YIELD = tiles.YIELD
UNREACHED = -1


def plan_trade(edges: list[int], count: int, cacao: int, gold: list[int]) -> None:
    """Sets `gold[k]` to the best gold when keeping k cacao, or UNREACHED if that is dominated."""
    for kept in range(STORE_SIZE + 1):
        gold[kept] = UNREACHED
    harvest = 0
    sellers = 0
    for index in range(count):
        tile = bits.tile_of(edges[index])
        workers = bits.workers_of(edges[index])
        if tile < FIRST_MARKET:
            harvest += workers * YIELD[tile]
        else:
            sellers += workers
    if cacao + harvest > STORE_SIZE and sellers:
        try_every_order(edges, count, cacao, gold)
        return
    # Nothing is gained by selling early, so harvest first and sell at the best price first.
    kept = min(cacao + harvest, STORE_SIZE)
    gold[kept] = 0
    if sellers == 0:
        return
    for market in range(LAST_MARKET, FIRST_MARKET - 1, -1):
        for index in range(count):
            if bits.tile_of(edges[index]) == market:
                for _ in range(min(bits.workers_of(edges[index]), kept)):
                    gold[kept - 1] = gold[kept] + YIELD[market]
                    kept -= 1


def try_every_order(edges: list[int], count: int, cacao: int, gold: list[int]) -> None:
    """Dynamic programming: `best[done * 6 + store]` is the most gold after the edges `done`."""
    if not cython.compiled:
        best = [0] * (6 << count)
    for slot in range(6 << count):
        best[slot] = UNREACHED
    best[cacao] = 0
    everything = (1 << count) - 1
    for done in range(everything):
        for store in range(STORE_SIZE + 1):
            earned = best[done * 6 + store]
            if earned == UNREACHED:
                continue
            for index in range(count):
                if (done >> index) & 1:
                    continue
                tile = bits.tile_of(edges[index])
                workers = bits.workers_of(edges[index])
                row = (done | (1 << index)) * 6
                if tile < FIRST_MARKET:
                    slot = row + min(store + workers * YIELD[tile], STORE_SIZE)
                    best[slot] = max(best[slot], earned)
                    continue
                for sold in range(min(workers, store) + 1):
                    slot = row + store - sold
                    best[slot] = max(best[slot], earned + sold * YIELD[tile])
    to_beat = UNREACHED
    for kept in range(STORE_SIZE, -1, -1):
        if best[everything * 6 + kept] > to_beat:
            to_beat = best[everything * 6 + kept]
            gold[kept] = to_beat
