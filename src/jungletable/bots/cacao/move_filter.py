"""The moves that rivals and `expert` choose among. None wastes a gain or misses a win."""

from jungletable.bots.cacao.greedy import branches, greedy_values
from jungletable.core.move import CHANCE
from jungletable.games.cacao.formats.notation import pack_use
from jungletable.games.cacao.rules import codes
from jungletable.games.cacao.rules.kernel import CacaoKernel


def sensible_moves(kernel: CacaoKernel) -> list[int]:
    by_hand = kernel.manual and kernel.phase == codes.WORKING
    moves = _steps_of_auto(kernel) if by_hand else kernel.moves()
    if kernel.hand_size[(kernel.turn + 1) % kernel.players]:
        return moves
    return [best_last_move(kernel, moves)]


def _steps_of_auto(kernel: CacaoKernel) -> list[int]:
    """Returns the first `use` move towards each result that automatic work would offer."""
    if (unasked := first_use(kernel, None)) is not None:
        return [unasked]
    uses = (first_use(kernel, keep) for keep in kernel.clone().simplified().moves())
    return list(dict.fromkeys(use for use in uses if use is not None))


def first_use(kernel: CacaoKernel, keep: int | None) -> int | None:
    """Returns the first `use` that automatic work makes, unasked or for this `keep`."""
    auto = kernel.clone()
    auto.journal = []
    auto.simplified()
    if keep is not None:
        auto.play(keep)
    for kind, seat, edge, use, _, _ in auto.journal:
        if (kind, seat) == (codes.USE, kernel.actor):
            square, side, _, tile = codes.unpack_edge(edge)
            return pack_use(square, side, tile, use)
    return None


def best_last_move(kernel: CacaoKernel, moves: list[int]) -> int:
    """Solves the last turn of the game."""
    shares = {move: _win_share(kernel.after_move(move), kernel.actor) for move in moves}
    leads = greedy_values(kernel)
    return max(moves, key=lambda move: (shares[move], leads[move]))


def _win_share(kernel: CacaoKernel, seat: int) -> float:
    """Returns the seat's share of the win after the last turn, if its rivals oppose it."""
    if (winners := kernel.winners()) is not None:
        return (seat in winners) / len(winners)
    odds = branches(kernel)
    shares = {move: _win_share(kernel.after_move(move), seat) for move in odds}
    if kernel.actor == CHANCE:
        return sum(shares[move] * n for move, n in odds.items()) / sum(odds.values())
    return max(shares.values()) if kernel.actor == seat else min(shares.values())
