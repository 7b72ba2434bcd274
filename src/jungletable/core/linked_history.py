"""A game by link, as one device knows it: with its own seat's secrets and nobody else's.

The device draws from a seed of its own, so the same link always leads to the same draws there.
"""

from collections.abc import Sequence
from random import Random

from jungletable.core.deal import chance_move, number_of
from jungletable.core.entered_history import EnteredHistory
from jungletable.core.move import CHANCE
from jungletable.core.state import State


class LinkedHistory(EnteredHistory):
    def __init__(self, start: State, moves: Sequence[str], seat: int, seed: str) -> None:
        self.seat, self.seed = seat, seed
        super().__init__(start, moves, set(range(start.players)) - {seat})

    def draw(self, seed: str) -> None:
        """Plays the draw or reveal that is due."""
        self.extend([chance_move(self.state, number_of(seed, "link", len(self.moves)))])

    def with_chance(self, moves: list[str], rng: Random | None = None) -> list[str]:
        after = self.copy()
        after.extend(moves)
        while after.state.to_move == CHANCE:
            after.draw(self.seed)
        return after.moves_to_store(len(self.moves))
