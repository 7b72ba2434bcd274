"""The parts of each seat's score, and the workers and prizes at each temple."""

from jungletable.games.cacao.modules.hut_tiles import HUT_NAMES
from jungletable.games.cacao.modules.kernel import ModuleKernel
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
    details = {"parts": parts, "temples": temples, "water_values": list(tiles.WATER_VALUES)}
    if isinstance(kernel, ModuleKernel):
        _add_modules(kernel, details)
    return details


def _add_modules(kernel: ModuleKernel, details: Json) -> None:
    for seat, part in enumerate(details["parts"]):
        if "huts" in kernel.box.modules:
            part["huts"] = kernel.huts.score_of(kernel, seat)
            details.setdefault("hut_bonuses", []).append(_hut_bonuses(kernel, seat))
        if "gems" in kernel.box.modules:
            part["masks"] = sum(kernel.gems.masks_of(seat))
            part["gems"] = sum(kernel.gems.held_by(seat))


def _hut_bonuses(kernel: ModuleKernel, seat: int) -> dict[str, int]:
    """Returns what the seat's huts add beyond their cost, and what each in the supply would."""
    in_supply = [hut for hut, count in enumerate(kernel.huts.supply) if count]
    huts = sorted({*in_supply, *kernel.huts.of_seat(seat)})
    return {HUT_NAMES[hut]: kernel.huts.gain_of(kernel, seat, hut) for hut in huts}
