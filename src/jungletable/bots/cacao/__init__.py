"""What the bots know about playing Cacao well."""

from pathlib import Path

from jungletable.bots.agent import Agent
from jungletable.bots.cacao import features
from jungletable.bots.cacao.evaluators import NetworkEvaluator, ScoreEvaluator
from jungletable.bots.cacao.greedy import GREEDY_WEIGHTS, greedy_values
from jungletable.bots.cacao.heuristic import Heuristic
from jungletable.bots.cacao.heuristic_weights import LAYOUT
from jungletable.bots.cacao.lookahead import Lookahead
from jungletable.bots.cacao.move_filter import sensible_moves
from jungletable.bots.game_ai import GameAI
from jungletable.bots.nn.network import Network
from jungletable.bots.search_settings import SearchSettings
from jungletable.core.chance_streams import ChanceStreams
from jungletable.games.cacao.rules.kernel import CacaoKernel

_FAR_AHEAD = (0.8, 0.9, 0.96)  # win chances
_WHOLE_GAME = 100  # turns


class CacaoAI(GameAI[CacaoKernel]):
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    greedy_noise, heuristic_noise = 0.7, 1.5
    greedy_values = staticmethod(greedy_values)
    sensible_moves = staticmethod(sensible_moves)

    def greedy_quarters(self, kernel: CacaoKernel, agent: Agent) -> int:
        """A single rival punishes every risk, so assume greedy play only when far ahead."""
        if kernel.players > 2:
            return 1
        chances = agent.rollout_chances(kernel.sample(0).simplified(), ChanceStreams(0), 1)
        return sum(chances[kernel.actor] > least for least in _FAR_AHEAD)

    def heuristic_agent(self, setup: CacaoKernel, weights: list[float]) -> Agent:
        settings = SearchSettings(16, rating_window=7.0, prior_weight=0.3, horizon=_WHOLE_GAME)
        settings.grows_tree, settings.temperature, settings.exploration = True, 1.5, 0.3
        return Agent(Heuristic(weights), ScoreEvaluator(), settings, greedy=None)

    def network_agent(self, setup: CacaoKernel, network: Network) -> Agent:
        horizon, evaluator = max(10, 4 * setup.players), NetworkEvaluator(network)
        settings = SearchSettings(16, rating_window=7.0, prior_weight=0.1, horizon=horizon)
        settings.horizon_ramp, settings.stratified = 6, True
        policy = Lookahead(self.heuristic_weights(), evaluator, setup)
        return Agent(policy, evaluator, settings, greedy=Heuristic(GREEDY_WEIGHTS))

    def study_agent(self, setup: CacaoKernel) -> Agent:
        agent = super().study_agent(setup)
        agent.settings.horizon = _WHOLE_GAME
        if isinstance(agent.policy, Lookahead):
            agent.policy.late_breadth = 16  # with no draws left, every rollout repeats an error
        return agent

    def network_name(self, setup: CacaoKernel) -> str:
        return f"{setup.players}-players"

    def input_count(self, setup: CacaoKernel) -> int:
        return features.input_count(setup.players)
