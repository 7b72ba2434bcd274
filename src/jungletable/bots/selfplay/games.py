"""Compiled games between policies with no search, for tuning the heuristics."""

from jungletable.bots.agent import Agent
from jungletable.bots.policy import Policy
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER

MAX_TURNS = 1500  # a longer game is stopped and evaluated as it stands


class SelfPlay:
    def __init__(self, start: Kernel, seed: int) -> None:
        self.start = start
        self.game = start.blank()
        self.streams = ChanceStreams(seed)
        self.seed = seed
        self.played = 0

    def next_game(self, repeat: bool) -> None:
        if not repeat:
            self.played += 1
        self.streams.restart(self.seed, self.played)
        self.game.copy_from(self.start)

    def play_turn(self, first: Policy, second: Policy, seats: int) -> None:
        """`first` plays the seats whose bits are set."""
        while self.game.actor != OVER:
            if self.game.actor == CHANCE:
                self.game.apply(self.streams.outcome(self.game))
                continue
            if (seats >> self.game.actor) & 1:
                move = first.best_move(self.game)
            else:
                move = second.best_move(self.game)
            self.game.apply(move)
            if self.game.is_between_turns():
                return

    def duel(self, first: Agent, second: Agent, seats: int, pairs: int) -> float:
        """Returns `first`'s mean lead in reward, over pairs of games with the seats swapped."""
        lead = 0.0
        for index in range(2 * pairs):
            self.next_game((index & 1) == 1)
            for _ in range(MAX_TURNS):
                self.play_turn(first.policy, second.policy, ~seats if index & 1 else seats)
                if self.game.actor == OVER:
                    break
            first.evaluator.evaluate(self.game)
            for seat in range(self.game.players):
                if (seats >> seat) & 1:
                    lead += (-1 if index & 1 else 1) * first.evaluator.rewards[seat]
        return lead / pairs
