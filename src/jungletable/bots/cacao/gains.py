"""What a plan for a turn of Cacao brings at first sight."""

from collections.abc import Sequence

from jungletable.bots.cacao.greedy import worths
from jungletable.games.cacao.explain.usual_answers import finish_work
from jungletable.games.cacao.rules.kernel import CacaoKernel


def gains(kernel: CacaoKernel, lines: Sequence[Sequence[int]]) -> list[dict[str, float]]:
    """`own` is in points, and leaves out what the rivals get. That is `gift`."""
    before = _holdings(kernel, kernel.actor)
    found = (_holdings(_after(kernel, line), kernel.actor) for line in lines)
    return [{name: after[name] - before[name] for name in before} for after in found]


def _after(kernel: CacaoKernel, line: Sequence[int]) -> CacaoKernel:
    after = kernel.after_move(line[0]).simplified()
    for move in line[1:]:
        if move not in after.moves():  # the search fixes the gems of a mine that is revealed
            break
        after.play(move)
    finish_work(after)
    return after


def _holdings(kernel: CacaoKernel, seat: int) -> dict[str, float]:
    each, board = worths(kernel), kernel.board
    facing = [board.facing(square) for square in board.temple_squares()]
    return {
        "own": each[seat],
        "gift": (sum(each) - each[seat]) / (kernel.players - 1),
        "gold": kernel.gold[seat],
        "cacao": kernel.cacao[seat],
        "water": kernel.water[seat],
        "temples": sum(workers[seat] for workers in facing),
    }
