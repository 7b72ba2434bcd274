"""The parts of each seat's score, and the workers and prizes at each temple."""

from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.temples import temple_prizes
from jungletable.support.fields import Json


def standings(kernel: CacaoKernel) -> Json:
    board = kernel.board
    temples = {}
    for square in board.temple_squares():
        workers = board.facing(square)[: kernel.players]
        temples[codes.square_name(square)] = {"workers": workers, "gold": temple_prizes(workers)}
    parts = [
        {
            "gold": kernel.gold[seat],
            "temples": sum(temple["gold"][seat] for temple in temples.values()),
            "sun": kernel.sun[seat],
            "water": tiles.WATER_VALUES[kernel.water[seat]],
        }
        for seat in range(kernel.players)
    ]
    return {"parts": parts, "temples": temples, "water_values": list(tiles.WATER_VALUES)}
