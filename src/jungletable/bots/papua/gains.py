"""What a move in Papua brings at first sight."""

from collections.abc import Sequence

from jungletable.games.papua.explain.groups import groups
from jungletable.games.papua.rules.codes import POT
from jungletable.games.papua.rules.kernel import PapuaKernel

_WHOLE_WAY = 0.5  # what an islander's way to the canoe seems to be worth, as a chance to win


def gains(kernel: PapuaKernel, lines: Sequence[Sequence[int]]) -> list[dict[str, float]]:
    """`own` is the mover's progress, whoever else gains by it."""
    before = _holdings(kernel, kernel.actor)
    found = (_holdings(kernel.after_move(line[0]), kernel.actor) for line in lines)
    return [{name: after[name] - before[name] for name in before} for after in found]


def _holdings(kernel: PapuaKernel, seat: int) -> dict[str, float]:
    pieces, grouped = kernel.pieces(), groups(kernel)
    ways = [sum((space / kernel.track.canoe) ** 2 for space in spaces) for spaces in pieces]
    own = pieces.pop(seat)
    return {
        "own": _WHOLE_WAY * ways[seat],
        "gift": _WHOLE_WAY * (sum(ways) - ways[seat]) / (kernel.players - 1),
        "hits": sum(spaces.count(POT) for spaces in pieces),
        "company": sum(space in group for space in own for group in grouped),
    }
