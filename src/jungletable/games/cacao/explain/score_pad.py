"""Scores a game played with the physical pieces, using the kernel's scoring."""

from jungletable.games.cacao.explain.standings import standings
from jungletable.games.cacao.formats.position import STOCK
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.temples import temple_prizes
from jungletable.support.fields import Field, Json

_MAX_AT_TEMPLE = 4 * tiles.BASE_CREW


def score(pad: Field) -> Json:
    seats = pad["seats"].items(2, 4)
    players, kernel = len(seats), CacaoKernel(len(seats), False)
    prizes = []
    for temple in pad["temples"].items(0, tiles.JUNGLE_BOX[players][tiles.TEMPLE]):
        workers = [count.integer(0, _MAX_AT_TEMPLE) for count in temple.items(players, players)]
        if sum(workers) > _MAX_AT_TEMPLE:
            raise temple.refuse("cacao.crowded_temple", most=_MAX_AT_TEMPLE)
        prizes.append(temple_prizes(workers))
    for name, most in STOCK.items():
        setattr(kernel, name, [*(seat[name].integer(0, most) for seat in seats), 0, 0][:4])
    details = standings(kernel)
    # This kernel has no temples on its board, so their prizes are added as gold.
    paid = [sum(prize[seat] for prize in prizes) for seat in range(players)]
    kernel.gold = [gold + won for gold, won in zip(kernel.gold, [*paid, 0, 0], strict=False)]
    for part, won in zip(details["parts"], paid, strict=True):
        part["temples"] = won
    kernel.resume(codes.PLACING)  # nobody has a tile, so the game is over
    result = {"scores": kernel.scores(), "winners": kernel.winners(), "prizes": prizes}
    return result | {"details": details, "most_temples": tiles.JUNGLE_BOX[players][tiles.TEMPLE]}
