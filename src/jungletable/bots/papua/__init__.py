"""How to play Papua well: what the bots know about this game."""

from pathlib import Path

from jungletable.bots.game_ai import GameAI
from jungletable.bots.guide import Guide
from jungletable.bots.nn.network import Network
from jungletable.bots.papua import network_evaluator
from jungletable.bots.papua.greedy import Greedy
from jungletable.bots.papua.heuristic import Rating
from jungletable.bots.papua.heuristic_weights import LAYOUT
from jungletable.games.papua.rules.boards import BOARDS
from jungletable.games.papua.rules.kernel import PapuaKernel

_BOARD_NAMES = {letters: name for name, letters in BOARDS.items()}


class PapuaAI(GameAI[PapuaKernel]):
    folder = Path(__file__).parent / "weights"
    layout = LAYOUT
    greedy_slip = 15.0
    rating_slip = 0.015

    def greedy_values(self, kernel: PapuaKernel) -> dict[int, float]:
        return Greedy(kernel).rated(kernel)

    def sensible_moves(self, kernel: PapuaKernel) -> list[int]:
        winners = {move: kernel.after_move(move).winners() for move in kernel.moves()}
        wins = [move for move, seats in winners.items() if seats == [kernel.actor]]
        return wins[:1] or [move for move, seats in winners.items() if not seats] or list(winners)

    def careless_quarters(self, kernel: PapuaKernel, guide: Guide) -> int:
        return 2

    def rating_guide(self, table: PapuaKernel, weights: list[float]) -> Guide:
        return Rating(weights, table)

    def network_guide(self, table: PapuaKernel, network: Network) -> Guide:
        return network_evaluator.Learned(network, table)

    def network_name(self, table: PapuaKernel) -> str:
        return f"{_BOARD_NAMES.get(table.track.letters, 'own-board')}-{table.players}-players"

    def input_count(self, table: PapuaKernel) -> int:
        return network_evaluator.input_count(table)
