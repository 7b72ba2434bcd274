"""The fixed opponent `greedy`: a win, or else the best lead in the sum of squared spaces."""

from jungletable.games.papua.kernel import PapuaKernel

_WIN = 1e9


def greedy_values(kernel: PapuaKernel) -> dict[int, float]:
    return {move: _lead(kernel.after_move(move), kernel.actor) for move in kernel.moves()}


def _lead(kernel: PapuaKernel, seat: int) -> float:
    if kernel.winners() == [seat]:
        return _WIN
    sums = [sum(space * space for space in spaces) for spaces in kernel.pieces()]
    return sums[seat] - (sum(sums) - sums[seat]) / (kernel.players - 1)
