"""What the bots know about playing Papua well."""

from pathlib import Path

from jungletable.bots.agent import Agent
from jungletable.bots.game_ai import GameAI
from jungletable.bots.nn.network import Network
from jungletable.bots.papua.heuristic import Heuristic
from jungletable.bots.papua.heuristic_weights import LAYOUT
from jungletable.bots.papua.network_evaluator import NetworkEvaluator, input_count
from jungletable.bots.papua.policies import Greedy, Lookahead
from jungletable.bots.search_settings import SearchSettings
from jungletable.games.papua.rules.boards import BOARDS
from jungletable.games.papua.rules.kernel import PapuaKernel

_BOARD_NAMES = {letters: name for name, letters in BOARDS.items()}


class PapuaAI(GameAI[PapuaKernel]):
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    greedy_noise, heuristic_noise = 15.0, 0.015
    input_count = staticmethod(input_count)

    def greedy_values(self, kernel: PapuaKernel) -> dict[int, float]:
        return Greedy(kernel).move_ratings(kernel)

    def sensible_moves(self, kernel: PapuaKernel) -> list[int]:
        winners = {move: kernel.after_move(move).winners() for move in kernel.moves()}
        wins = [move for move, seats in winners.items() if seats == [kernel.actor]]
        return wins[:1] or [move for move, seats in winners.items() if not seats] or list(winners)

    def greedy_quarters(self, kernel: PapuaKernel, agent: Agent) -> int:
        return 2

    def heuristic_agent(self, setup: PapuaKernel, weights: list[float]) -> Agent:
        settings = SearchSettings(6, rating_window=0.2, prior_weight=20.0, horizon=8)
        settings.grows_tree, settings.temperature, settings.exploration = True, 0.02, 0.1
        evaluator = Heuristic(weights, setup)
        return Agent(Lookahead(evaluator, setup), evaluator, settings, greedy=None)

    def network_agent(self, setup: PapuaKernel, network: Network) -> Agent:
        settings = SearchSettings(6, rating_window=0.03, prior_weight=40.0, horizon=8)
        settings.stratified = True
        evaluator = NetworkEvaluator(network, setup)
        return Agent(Lookahead(evaluator, setup), evaluator, settings, greedy=Greedy(setup))

    def network_name(self, setup: PapuaKernel) -> str:
        return f"{_BOARD_NAMES.get(setup.track.letters, 'own-board')}-{setup.players}-players"
