"""The moves that bots from `easy` up choose among. None wastes a gain or misses a win."""

from jungletable.bots.cacao.greedy import greedy_values
from jungletable.core.move import CHANCE
from jungletable.games.cacao.formats.notation import pack_use
from jungletable.games.cacao.rules import codes
from jungletable.games.cacao.rules.kernel import CacaoKernel


def sensible_moves(kernel: CacaoKernel) -> list[int]:
    by_hand = kernel.manual and kernel.phase == codes.WORKING
    moves = _steps_of_auto(kernel) if by_hand else kernel.moves()
    if kernel.hand_size[(kernel.turn + 1) % kernel.players]:
        return moves
    # The last turn of the game is solved exactly.
    shares = {move: _win_share(kernel.after_move(move), kernel.actor) for move in moves}
    leads = greedy_values(kernel)
    return [max(moves, key=lambda move: (shares[move], leads[move]))]


def _steps_of_auto(kernel: CacaoKernel) -> list[int]:
    """Returns the first `use` move towards each result that automatic work would offer."""
    seat = kernel.actor
    auto = kernel.clone()
    auto.journal = []
    auto.simplified()
    journals = [auto.journal]
    if not auto.journal:
        journals = []
        for keep in auto.moves():
            kept = auto.clone()
            kept.journal = []
            kept.play(keep)
            journals.append(kept.journal)
    firsts = (next(entry for entry in journal if entry[1] == seat) for journal in journals)
    uses = []
    for _, _, edge, workers, _, _ in firsts:
        square, side, _, tile = codes.unpack_edge(edge)
        uses.append(pack_use(square, side, tile, workers))
    return list(dict.fromkeys(uses))


def _win_share(kernel: CacaoKernel, seat: int) -> float:
    """Returns the seat's share of the win after the last turn, if its rivals oppose it."""
    if (winners := kernel.winners()) is not None:
        return (seat in winners) / len(winners)
    shares = {move: _win_share(kernel.after_move(move), seat) for move in kernel.moves()}
    if kernel.actor == CHANCE:
        return sum(shares[move] * n for move, n in kernel.weights().items()) / kernel.pile_size
    return max(shares.values()) if kernel.actor == seat else min(shares.values())
