"""The bot `greedy`: picks the whole turn that most raises its lead over its rivals' mean."""

from heapq import nlargest

from jungletable.core.move import CHANCE
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes
from jungletable.games.cacao.rules.kernel import CacaoKernel

_CACAO_WORTH, _BAR_WORTH = 1.5, 3.5
_OWN_CHOICES = 3  # with modules; more than one, since they decide which huts can be built


def greedy_values(kernel: CacaoKernel) -> dict[int, float]:
    return {move: _leads(kernel.after_move(move))[kernel.actor] for move in kernel.moves()}


def _leads(kernel: CacaoKernel) -> list[float]:
    """Returns each seat's lead after the turn, averaging reveals and choosing greedily."""
    if kernel.phase not in codes.MID_TURN:
        each = worths(kernel)
        return [worth - (sum(each) - worth) / (kernel.players - 1) for worth in each]
    if kernel.actor != CHANCE:
        outcomes = (_leads(kernel.after_move(move)) for move in branches(kernel))
        return max(outcomes, key=lambda leads: leads[kernel.actor])
    odds = branches(kernel)
    reveals = [(count, _leads(kernel.after_move(move))) for move, count in odds.items()]
    return [
        sum(count * leads[seat] for count, leads in reveals) / sum(odds.values())
        for seat in range(kernel.players)
    ]


def worths(kernel: CacaoKernel) -> list[float]:
    bars = kernel.bars if isinstance(kernel, ModuleKernel) else [0] * 4
    stocks = zip(
        kernel.scores(), kernel.cacao, bars, kernel.hand_size, kernel.deck_size, strict=False
    )
    return [
        score + (_CACAO_WORTH * cacao + _BAR_WORTH * bar) * (hand + deck > 0)
        for score, cacao, bar, hand, deck in stocks
    ]


def branches(kernel: CacaoKernel) -> dict[int, int]:
    """Returns the moves to follow within a turn, with their odds if they are chance moves.

    With modules there are too many. Only the likeliest gem is followed, and of an owner's choices
    only those that gain most at once.
    """
    if kernel.actor == CHANCE:
        odds = kernel.weights()
        is_gem = isinstance(kernel, ModuleKernel) and kernel.gems.loading
        return {max(odds, key=odds.__getitem__): 1} if is_gem else odds
    moves, seat = kernel.moves(), kernel.actor
    if isinstance(kernel, ModuleKernel) and kernel.phase in (codes.WORKING, codes.TAKING):
        width = _OWN_CHOICES if seat == kernel.turn else 1
        if len(moves) > width:
            moves = nlargest(width, moves, lambda move: worths(kernel.after_move(move))[seat])
    return dict.fromkeys(moves, 1)
