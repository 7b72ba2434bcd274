"""Finds the owner of each space and the groups of islanders, for explanations and display."""

from itertools import groupby

from jungletable.games.papua.rules.codes import POT
from jungletable.games.papua.rules.kernel import PapuaKernel


def owners(kernel: PapuaKernel) -> dict[int, int]:
    """Returns the seat on each occupied space."""
    pieces = enumerate(kernel.pieces())
    return {space: seat for seat, spaces in pieces for space in spaces if space != POT}


def is_round(kernel: PapuaKernel, space: int) -> bool:
    return POT < space < kernel.track.canoe and kernel.track.letters[space - 1] != "s"


def groups(kernel: PapuaKernel) -> list[range]:
    seats = owners(kernel)
    walkers = sorted(space for space in seats if is_round(kernel, space))
    runs = groupby(enumerate(walkers), lambda pair: pair[1] - pair[0])
    spans = [[space for _, space in run] for _, run in runs]
    return [range(run[0], run[-1] + 1) for run in spans if len({seats[s] for s in run}) > 1]
