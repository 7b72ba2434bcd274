"""What the bots know about playing Papua well."""

from pathlib import Path

from jungletable.bots.agent import Agent
from jungletable.bots.agent_settings import SearchSettings
from jungletable.bots.expectimax.settings import Settings
from jungletable.bots.game_ai import GameAI
from jungletable.bots.nn.network_file import Weights
from jungletable.bots.papua import input_layout
from jungletable.bots.papua.gains import gains
from jungletable.bots.papua.heuristic import Heuristic
from jungletable.bots.papua.heuristic_weights import LAYOUT
from jungletable.bots.papua.model import PapuaModel
from jungletable.bots.papua.policies import Greedy, Lookahead
from jungletable.games.papua.rules.kernel import PapuaKernel


class PapuaAI(GameAI[PapuaKernel]):
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    gains = staticmethod(gains)
    idle_margin = 1.0  # its moves are forced on a player, gain or not
    rung = 0.05
    network_path = folder / "network.bin"
    inputs = input_layout.LAYOUT
    search_settings = Settings(
        exploration=0.02,
        widening=0,
        window=0,
        max_window=0,
        root_width=1,
        damping=0,
        full_width=True,
    )

    def greedy_values(self, kernel: PapuaKernel) -> dict[int, float]:
        return Greedy(kernel).move_ratings(kernel)

    def sensible_moves(self, kernel: PapuaKernel) -> list[int]:
        winners = {move: kernel.after_move(move).winners() for move in kernel.moves()}
        wins = [move for move, seats in winners.items() if seats == [kernel.actor]]
        return wins[:1] or [move for move, seats in winners.items() if not seats] or list(winners)

    def heuristic_agent(self, setup: PapuaKernel, weights: list[float]) -> Agent:
        settings = SearchSettings(6, rating_window=0.2, prior_weight=20.0, horizon=8)
        settings.grows_tree, settings.temperature, settings.exploration = True, 0.02, 0.1
        evaluator = Heuristic(weights, setup)
        return Agent(Lookahead(evaluator, setup), evaluator, settings)

    def model(self, setup: PapuaKernel, weights: Weights) -> PapuaModel:
        return PapuaModel(setup, weights)
