"""What the bots know about playing Cacao well."""

from pathlib import Path

from jungletable.bots.agent import Agent
from jungletable.bots.agent_settings import SearchSettings
from jungletable.bots.cacao import input_layout
from jungletable.bots.cacao.evaluators import ScoreEvaluator
from jungletable.bots.cacao.gains import gains
from jungletable.bots.cacao.greedy import greedy_values
from jungletable.bots.cacao.heuristic import Heuristic
from jungletable.bots.cacao.heuristic_weights import LAYOUT
from jungletable.bots.cacao.model import CacaoModel
from jungletable.bots.cacao.move_filter import sensible_moves
from jungletable.bots.expectimax.settings import Settings
from jungletable.bots.game_ai import GameAI
from jungletable.bots.mcts import settings as mcts
from jungletable.bots.nn.network_file import Weights
from jungletable.games.cacao.rules.kernel import CacaoKernel

_WHOLE_GAME = 100  # turns


class CacaoAI(GameAI[CacaoKernel]):
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    gains = staticmethod(gains)
    idle_margin = 1.0
    rung = 3.75
    greedy_values = staticmethod(greedy_values)
    sensible_moves = staticmethod(sensible_moves)
    network_path = folder / "network.bin"
    inputs = input_layout.LAYOUT
    search_settings = Settings(
        exploration=1.0, widening=1.0, window=1.0, max_window=5.0, root_width=8, damping=1.0
    )
    simulation_settings = mcts.Settings(
        max_plans=8,
        plan_window=3.5,
        plan_visits=6,
        exploration=3.0,
        prior_visits=2.5,
        window=3.5,
        horizon=8,
        td_lambda=0.85,
    )

    def heuristic_agent(self, setup: CacaoKernel, weights: list[float]) -> Agent:
        settings = SearchSettings(16, rating_window=7.0, prior_weight=0.3, horizon=_WHOLE_GAME)
        settings.grows_tree, settings.temperature, settings.exploration = True, 1.5, 0.3
        return Agent(Heuristic(weights), ScoreEvaluator(), settings)

    def model(self, setup: CacaoKernel, weights: Weights) -> CacaoModel:
        return CacaoModel(setup, weights, Heuristic(self.heuristic_weights()))
