"""The win chances after each move of a game, and how much the draws and rolls changed them.

These are quick estimates by an onlooker, so they are never used to grade a move.
"""

from jungletable.bots.registry import ai_of
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE
from jungletable.records.record import Record
from jungletable.study.schemas import GraphPoint


class WinChances:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._state = record.start()
        self._tree = ai_of(kernel_of(self._state)).tree(kernel_of(self._state), 0)

    def graph_and_luck(self) -> tuple[list[GraphPoint], list[float]]:
        """Returns the win chances after each player's move, and each seat's luck."""
        state, kernel = self._state, kernel_of(self._state)
        graph, luck = list[GraphPoint](), [0.0] * state.players
        for index, move in enumerate(self._record.moves):
            by_chance = state.to_move == CHANCE
            if by_chance:
                luck = [a + b for a, b in zip(luck, self._luck(move), strict=True)]
            state.play(move)
            if not by_chance:
                chances = [round(chance, 4) for chance in self._chances(kernel, [])]
                graph.append({"index": index, "chances": chances})
        return graph, [round(share, 4) for share in luck]

    def _luck(self, move: str) -> list[float]:
        """Returns how much better this outcome was for each seat than the expected outcome."""
        state = self._state
        odds = state.chances()
        kernel = kernel_of(state)
        chances = {}
        for outcome in odds:
            after = kernel.after_move(code_of(state, outcome))
            drew = [s for s in range(state.players) if after.secret_of(s) != kernel.secret_of(s)]
            chances[outcome] = self._chances(after, drew)
        return [
            chances[game_of(state).move(code_of(state, move))][seat]
            - sum(odds[outcome] * chances[outcome][seat] for outcome in odds)
            for seat in range(state.players)
        ]

    def _chances(self, kernel: Kernel, hands: list[int]) -> list[float]:
        values = self._tree.estimate(kernel.seen_by(hands).simplified())
        return [min(max(chance, 0.0), 1.0) for chance in values[: kernel.players]]
