"""A policy, an evaluator and the settings for searching with them. Plays the rollouts."""

from jungletable.bots.agent_settings import SearchSettings
from jungletable.bots.evaluator import Evaluator
from jungletable.bots.policy import Policy
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER


class Agent:
    def __init__(self, policy: Policy, evaluator: Evaluator, settings: SearchSettings) -> None:
        self.policy, self.evaluator, self.settings = policy, evaluator, settings

    def rollout(self, kernel: Kernel, streams: ChanceStreams, horizon: int) -> None:
        """Plays `horizon` turns on the kernel (0 finishes the current turn), then evaluates."""
        turns = 0
        while kernel.actor != OVER and (turns < horizon or not kernel.is_between_turns()):
            if kernel.actor == CHANCE:
                kernel.apply(streams.outcome(kernel))
                continue
            kernel.apply(self.policy.best_move(kernel))
            if kernel.is_between_turns():
                turns += 1
        self.evaluator.evaluate(kernel)
