"""A policy, an evaluator and the settings for searching with them. Plays the rollouts."""

from jungletable.bots.evaluator import Evaluator
from jungletable.bots.policy import Policy
from jungletable.bots.search_settings import SearchSettings
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER


class Agent:
    def __init__(
        self, policy: Policy, evaluator: Evaluator, settings: SearchSettings, greedy: Policy | None
    ) -> None:
        self.policy, self.evaluator, self.settings = policy, evaluator, settings
        self.greedy = greedy
        self.greedy_seats = 0  # a bit for each seat that the policy `greedy` plays in a rollout

    def rollout(self, kernel: Kernel, streams: ChanceStreams, horizon: int) -> None:
        """Plays `horizon` turns on the kernel (0 finishes the current turn), then evaluates."""
        turns = 0
        while kernel.actor != OVER and (turns < horizon or not kernel.is_between_turns()):
            if kernel.actor == CHANCE:
                kernel.apply(streams.outcome(kernel))
                continue
            if self.greedy is not None and self.greedy_seats >> kernel.actor & 1:
                kernel.apply(self.greedy.best_rated(kernel))
            else:
                kernel.apply(self.policy.best_move(kernel))
            if kernel.is_between_turns():
                turns += 1
        self.evaluator.evaluate(kernel)

    def rollout_chances(self, kernel: Kernel, streams: ChanceStreams, horizon: int) -> list[float]:
        """Plays one rollout on the kernel and returns each seat's win chance."""
        self.rollout(kernel, streams, horizon)
        return [self.evaluator.chances[seat] for seat in range(kernel.players)]
