"""How to play Cacao well: what the bots know about this game."""

from pathlib import Path

from jungletable.core.guide import Guide
from jungletable.core.network import Network
from jungletable.core.skill import Skill
from jungletable.games.cacao.kernel import CacaoKernel
from jungletable.games.cacao.play import features
from jungletable.games.cacao.play.greedy import greedy_values
from jungletable.games.cacao.play.layout import LAYOUT
from jungletable.games.cacao.play.learned import Learned
from jungletable.games.cacao.play.rating import Rating
from jungletable.games.cacao.play.sensible import sensible_moves


class CacaoSkill(Skill[CacaoKernel]):
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    greedy_slip = 0.7
    rating_slip = 1.5

    def greedy_values(self, kernel: CacaoKernel) -> dict[int, float]:
        return greedy_values(kernel)

    def sensible_moves(self, kernel: CacaoKernel) -> list[int]:
        return sensible_moves(kernel)

    def rating_guide(self, table: CacaoKernel, weights: list[float]) -> Guide:
        return Rating(weights)

    def network_guide(self, table: CacaoKernel, network: Network) -> Guide:
        return Learned(self.rating_weights(), network, table)

    def network_name(self, table: CacaoKernel) -> str:
        return f"{table.players}-players"

    def input_count(self, table: CacaoKernel) -> int:
        return features.input_count(table.players)
