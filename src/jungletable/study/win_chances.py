"""How the win chances went through a game, and how much of that the draws and rolls did.

These are quick looks by the network with every hand in sight. No decision is judged by them.
"""

from statistics import fmean

from jungletable.bots.registry import ai_of
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE
from jungletable.records.record import Record
from jungletable.support.fields import Json

_LOOKS = 4  # at each outcome, where further draws follow it


class Fortunes:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._state = record.start()
        self._guide = ai_of(game_of(self._state)).guide(kernel_of(self._state), learned=True)

    def json(self) -> Json:
        """`graph` has every seat's chance after each player's move; `luck` each seat's sum."""
        state, kernel = self._state, kernel_of(self._state)
        graph, luck = [], [0.0] * state.players
        for index, move in enumerate(self._record.moves):
            by_chance = state.to_move == CHANCE
            if by_chance:
                luck = [a + b for a, b in zip(luck, self._luck(move), strict=True)]
            state.play(move)
            if not by_chance:
                chances = [round(chance, 4) for chance in self._outlook(kernel, 0)]
                graph.append({"index": index, "chances": chances})
        return {"graph": graph, "luck": [round(share, 4) for share in luck]}

    def _luck(self, move: str) -> list[float]:
        """How much better this outcome was for each seat than the mean of all that could come."""
        state = self._state
        odds = state.chances()
        outlooks = {
            m: self._outlook(kernel_of(state).after_move(code_of(state, m)), 1) for m in odds
        }
        return [
            outlooks[game_of(state).move(code_of(state, move))][seat]
            - sum(odds[outcome] * outlooks[outcome][seat] for outcome in odds)
            for seat in range(state.players)
        ]

    def _outlook(self, kernel: Kernel, turns: int) -> list[float]:
        looks = range(_LOOKS if kernel.actor == CHANCE and turns else 1)
        found = [
            self._guide.foreseen(kernel.clone().simplified(), ChanceStreams(n), turns)
            for n in looks
        ]
        return [fmean(chances) for chances in zip(*found, strict=True)]
