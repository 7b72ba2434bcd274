"""How to play Papua well: what the bots know about this game."""

from pathlib import Path

from jungletable.core.guide import Guide
from jungletable.core.network import Network
from jungletable.core.skill import Skill
from jungletable.games.papua.boards import BOARDS
from jungletable.games.papua.kernel import PapuaKernel
from jungletable.games.papua.play import learned
from jungletable.games.papua.play.greedy import Greedy
from jungletable.games.papua.play.layout import LAYOUT
from jungletable.games.papua.play.rating import Rating

_BOARD_NAMES = {letters: name for name, letters in BOARDS.items()}


class PapuaSkill(Skill[PapuaKernel]):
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
        return learned.Learned(network, table)

    def network_name(self, table: PapuaKernel) -> str:
        return f"{_BOARD_NAMES.get(table.track.letters, 'own-board')}-{table.players}-players"

    def input_count(self, table: PapuaKernel) -> int:
        return learned.input_count(table)
