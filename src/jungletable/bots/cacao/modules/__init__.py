"""What the bots know about playing Cacao with modules. The network is the base game's."""

from collections.abc import Sequence
from pathlib import Path

from jungletable.bots.agent import Agent
from jungletable.bots.agent_settings import SearchSettings
from jungletable.bots.cacao import CacaoAI
from jungletable.bots.cacao.gains import gains
from jungletable.bots.cacao.greedy import greedy_values
from jungletable.bots.cacao.model import CacaoModel
from jungletable.bots.cacao.modules.evaluator import ModuleEvaluator
from jungletable.bots.cacao.modules.heuristic import ModuleHeuristic
from jungletable.bots.cacao.modules.heuristic_weights import LAYOUT
from jungletable.bots.cacao.move_filter import best_last_move, first_use
from jungletable.bots.game_ai import GameAI
from jungletable.bots.nn.network_file import Weights
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes

_WHOLE_GAME = 100  # turns
_NEARLY_AS_GOOD = 1.0  # points


class ModulesAI(GameAI[ModuleKernel]):
    effort = 0.55
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    gains = staticmethod(gains)
    idle_margin = CacaoAI.idle_margin
    rung = CacaoAI.rung
    greedy_values = staticmethod(greedy_values)
    network_path, inputs = CacaoAI.network_path, CacaoAI.inputs
    search_settings, simulation_settings = CacaoAI.search_settings, CacaoAI.simulation_settings

    def sensible_moves(self, kernel: ModuleKernel) -> list[int]:
        moves, is_last = kernel.moves(), not kernel.hand_size[(kernel.turn + 1) % kernel.players]
        if kernel.manual and kernel.phase == codes.WORKING:
            moves = self._uses(kernel, is_last)
        elif kernel.phase in (codes.WORKING, codes.TAKING, codes.BUILDING) and not is_last:
            moves = self._nearly_best(kernel)
        return [best_last_move(kernel, moves)] if is_last else moves

    def _uses(self, kernel: ModuleKernel, is_last: bool) -> list[int]:
        """Returns the first `use` towards each good result of automatic work, or the best gems."""
        auto = kernel.clone().simplified()
        keeps: Sequence[int | None] = [None]
        if (auto.phase, auto.actor) == (codes.WORKING, kernel.actor):
            keeps = auto.moves() if is_last else self._nearly_best(auto)
        uses = [first_use(kernel, keep) for keep in keeps]
        found = list(dict.fromkeys(use for use in uses if use is not None))
        return found or self._nearly_best(kernel, 0.0)

    def _nearly_best(self, kernel: ModuleKernel, margin: float = _NEARLY_AS_GOOD) -> list[int]:
        ratings = ModuleHeuristic(self.heuristic_weights()).move_ratings(kernel)
        best = max(ratings.values())
        return [move for move, rating in ratings.items() if rating >= best - margin]

    def heuristic_agent(self, setup: ModuleKernel, weights: list[float]) -> Agent:
        settings = SearchSettings(12, rating_window=6.0, prior_weight=0.3, horizon=_WHOLE_GAME)
        settings.stratified = True
        return Agent(ModuleHeuristic(weights), ModuleEvaluator(weights), settings)

    def model(self, setup: ModuleKernel, weights: Weights) -> CacaoModel:
        return CacaoModel(setup, weights, ModuleHeuristic(self.heuristic_weights()))
