"""The bot `greedy`: picks the whole turn that most raises its lead over its rivals' mean."""

from jungletable.bots.cacao.heuristic_weights import LAYOUT
from jungletable.bots.nn.weights import flatten
from jungletable.core.move import CHANCE
from jungletable.games.cacao.rules import codes
from jungletable.games.cacao.rules.kernel import CacaoKernel

_CACAO_WORTH = 1.5
# With these weights the heuristic plays nearly like `greedy`, and is fast enough for rollouts.
_COUNTED: dict[str, list[float]] = {
    "cacao": [_CACAO_WORTH] * 5,
    "cacao_late": [0, 1, 1],
    "rival": [1, 1],
    "temple": [1, 1, 1, 0, 0, 0],
}
GREEDY_WEIGHTS = flatten({name: [0.0] * size for name, size in LAYOUT.items()} | _COUNTED, LAYOUT)


def greedy_values(kernel: CacaoKernel) -> dict[int, float]:
    return {move: _leads(kernel.after_move(move))[kernel.actor] for move in kernel.moves()}


def _leads(kernel: CacaoKernel) -> list[float]:
    """Returns each seat's lead after the turn, averaging reveals and choosing greedily."""
    if kernel.phase not in (codes.FILLING, codes.WORKING):
        stocks = zip(
            kernel.scores(), kernel.cacao, kernel.hand_size, kernel.deck_size, strict=False
        )
        worths = [
            score + _CACAO_WORTH * cacao * (hand + deck > 0) for score, cacao, hand, deck in stocks
        ]
        return [worth - (sum(worths) - worth) / (kernel.players - 1) for worth in worths]
    if kernel.actor != CHANCE:
        outcomes = (_leads(kernel.after_move(move)) for move in kernel.moves())
        return max(outcomes, key=lambda leads: leads[kernel.actor])
    reveals = [(count, _leads(kernel.after_move(move))) for move, count in kernel.weights().items()]
    return [
        sum(count * leads[seat] for count, leads in reveals) / kernel.pile_size
        for seat in range(kernel.players)
    ]
