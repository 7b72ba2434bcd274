"""The win chances after each move of a game, and how much the draws and rolls changed them.

These are quick evaluations with every hand visible, so they are never used to grade a move.
"""

from statistics import fmean

from jungletable.bots.registry import ai_of
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE
from jungletable.records.record import Record
from jungletable.support.fields import Json

_ROLLOUTS = 4  # for each outcome that more draws follow


class WinChances:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._state = record.start()
        self._agent = ai_of(kernel_of(self._state)).agent(kernel_of(self._state), learned=True)

    def json(self) -> Json:
        """Returns `graph`, the win chances after each player's move, and each seat's `luck`."""
        state, kernel = self._state, kernel_of(self._state)
        graph, luck = [], [0.0] * state.players
        for index, move in enumerate(self._record.moves):
            by_chance = state.to_move == CHANCE
            if by_chance:
                luck = [a + b for a, b in zip(luck, self._luck(move), strict=True)]
            state.play(move)
            if not by_chance:
                chances = [round(chance, 4) for chance in self._chances(kernel, 0)]
                graph.append({"index": index, "chances": chances})
        return {"graph": graph, "luck": [round(share, 4) for share in luck]}

    def _luck(self, move: str) -> list[float]:
        """Returns how much better this outcome was for each seat than the expected outcome."""
        state = self._state
        odds = state.chances()
        chances = {
            m: self._chances(kernel_of(state).after_move(code_of(state, m)), 1) for m in odds
        }
        return [
            chances[game_of(state).move(code_of(state, move))][seat]
            - sum(odds[outcome] * chances[outcome][seat] for outcome in odds)
            for seat in range(state.players)
        ]

    def _chances(self, kernel: Kernel, turns: int) -> list[float]:
        seeds = range(_ROLLOUTS if kernel.actor == CHANCE and turns else 1)
        found = [
            self._agent.rollout_chances(kernel.clone().simplified(), ChanceStreams(n), turns)
            for n in seeds
        ]
        return [fmean(chances) for chances in zip(*found, strict=True)]
