"""How to play Cacao well: what the bots know about this game."""

from pathlib import Path

from jungletable.bots.cacao import features
from jungletable.bots.cacao.greedy import greedy_values
from jungletable.bots.cacao.heuristic import Rating
from jungletable.bots.cacao.heuristic_weights import LAYOUT
from jungletable.bots.cacao.move_filter import sensible_moves
from jungletable.bots.cacao.network_evaluator import Learned
from jungletable.bots.game_ai import GameAI
from jungletable.bots.guide import Guide
from jungletable.bots.nn.network import Network
from jungletable.core.chance_streams import ChanceStreams
from jungletable.games.cacao.rules.kernel import CacaoKernel

_FAR_AHEAD = (0.8, 0.9, 0.96)  # win chances


class CacaoAI(GameAI[CacaoKernel]):
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    greedy_slip = 0.7
    rating_slip = 1.5

    def greedy_values(self, kernel: CacaoKernel) -> dict[int, float]:
        return greedy_values(kernel)

    def sensible_moves(self, kernel: CacaoKernel) -> list[int]:
        return sensible_moves(kernel)

    def careless_quarters(self, kernel: CacaoKernel, guide: Guide) -> int:
        """A lone rival punishes every risk, so it is underrated only once it is far behind."""
        if kernel.players > 2:
            return 1
        chance = guide.foreseen(kernel.sample(0).simplified(), ChanceStreams(0), 1)[kernel.actor]
        return sum(chance > least for least in _FAR_AHEAD)

    def rating_guide(self, table: CacaoKernel, weights: list[float]) -> Guide:
        return Rating(weights)

    def network_guide(self, table: CacaoKernel, network: Network) -> Guide:
        return Learned(self.rating_weights(), network, table)

    def network_name(self, table: CacaoKernel) -> str:
        return f"{table.players}-players"

    def input_count(self, table: CacaoKernel) -> int:
        return features.input_count(table.players)
