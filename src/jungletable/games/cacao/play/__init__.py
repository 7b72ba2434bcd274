"""How to play Cacao well: what the bots know about this game."""

from pathlib import Path

from jungletable.core.guide import Guide
from jungletable.core.luck import Luck
from jungletable.core.network import Network
from jungletable.core.skill import Skill
from jungletable.games.cacao.kernel import CacaoKernel
from jungletable.games.cacao.play import features
from jungletable.games.cacao.play.greedy import greedy_values
from jungletable.games.cacao.play.layout import LAYOUT
from jungletable.games.cacao.play.learned import Learned
from jungletable.games.cacao.play.rating import Rating
from jungletable.games.cacao.play.sensible import sensible_moves

_FAR_AHEAD = (0.8, 0.9, 0.96)  # win chances


class CacaoSkill(Skill[CacaoKernel]):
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
        chance = guide.foreseen(kernel.sample(0).simplified(), Luck(0), 1)[kernel.actor]
        return sum(chance > least for least in _FAR_AHEAD)

    def rating_guide(self, table: CacaoKernel, weights: list[float]) -> Guide:
        return Rating(weights)

    def network_guide(self, table: CacaoKernel, network: Network) -> Guide:
        return Learned(self.rating_weights(), network, table)

    def network_name(self, table: CacaoKernel) -> str:
        return f"{table.players}-players"

    def input_count(self, table: CacaoKernel) -> int:
        return features.input_count(table.players)
