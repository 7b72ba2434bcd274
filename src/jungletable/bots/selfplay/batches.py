"""One batch of self-play, which any machine that has the package can play."""

from dataclasses import dataclass

from jungletable.bots.nn.weights import unpacked
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.games import SelfPlay
from jungletable.core.internals import kernel_of
from jungletable.core.state import State


@dataclass(frozen=True)
class SelfPlayBatch:
    start: State
    weights: bytes
    seed: int
    rows: int
    td_lambda: float
    epsilon: float
    is_warm_up: bool  # whether the heuristic plays instead of the network

    def play(self) -> tuple[int, bytes, bytes]:
        """Returns the seed and the two arrays of `SelfPlay.training_data`."""
        ai, setup = ai_of(kernel_of(self.start)), kernel_of(self.start)
        learner = ai.network_agent(setup, unpacked(self.weights))
        player = ai.agent(setup, learned=False) if self.is_warm_up else learner
        features, targets = SelfPlay(setup, self.seed).training_data(
            player.policy, learner.evaluator, self.rows, self.td_lambda, self.epsilon
        )
        return self.seed, features.tobytes(), targets.tobytes()
