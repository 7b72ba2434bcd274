"""A piece of a round of self-play, which any machine that has the package can play."""

from dataclasses import dataclass

from jungletable.bots.nn.weights import unpacked
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.games import SelfPlay
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.state import State


@dataclass(frozen=True)
class Piece:
    start: State
    weights: bytes
    seed: int
    rows: int
    keep: float
    daring: float
    is_taught: bool  # played by the baseline

    def play(self) -> tuple[int, bytes, bytes]:
        """Its seed, and the two arrays of `SelfPlay.lessons`."""
        ai, table = ai_of(game_of(self.start)), kernel_of(self.start)
        judge = ai.network_guide(table, unpacked(self.weights))
        player = ai.guide(table, learned=False) if self.is_taught else judge
        games = SelfPlay(table, self.seed)
        features, targets = games.lessons(player, judge, self.rows, self.keep, self.daring)
        return self.seed, features.tobytes(), targets.tobytes()
