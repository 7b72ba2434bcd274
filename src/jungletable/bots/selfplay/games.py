"""Compiled games between policies with no search, for tuning and training."""

from array import array

import cython

from jungletable.bots.agent import Agent
from jungletable.bots.evaluator import Evaluator
from jungletable.bots.nn.network import MAX_FEATURES
from jungletable.bots.policy import Policy
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.core.rng import Rng

MAX_TURNS = 1500  # a longer game is stopped and evaluated as it stands


class SelfPlay:
    def __init__(self, start: Kernel, seed: int) -> None:
        self.start = start
        self.game = start.blank()
        self.streams = ChanceStreams(seed)
        self.rng = Rng(seed)
        self.seed = seed
        self.played = 0

    def next_game(self, repeat: bool) -> None:
        if not repeat:
            self.played += 1
        self.streams.restart(self.seed, self.played)
        self.game.copy_from(self.start)

    def play_turn(self, first: Policy, second: Policy, seats: int, epsilon: float) -> None:
        """`first` plays the seats whose bits are set. A move is random with chance `epsilon`."""
        while self.game.actor != OVER:
            if self.game.actor == CHANCE:
                self.game.apply(self.streams.outcome(self.game))
                continue
            if self.rng.uniform() < epsilon:
                move = self.game.random_move(self.rng)
            elif seats >> self.game.actor & 1:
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
            self.next_game(index & 1 == 1)
            for _ in range(MAX_TURNS):
                self.play_turn(first.policy, second.policy, ~seats if index & 1 else seats, 0.0)
                if self.game.actor == OVER:
                    break
            first.evaluator.evaluate(self.game)
            for seat in range(self.game.players):
                if seats >> seat & 1:
                    lead += (-1 if index & 1 else 1) * first.evaluator.rewards[seat]
        return lead / pairs

    def training_data(
        self, policy: Policy, evaluator: Evaluator, rows: int, td_lambda: float, epsilon: float
    ) -> tuple["array[int]", "array[float]"]:
        """Returns at least `rows` positions between turns, with their TD(λ) targets.

        A row of the first array is the number of features, then the features. A row of the second
        is six win chances, six final scores and six current scores, from the next seat to play.
        """
        if not cython.compiled:
            found, firsts = [0] * MAX_FEATURES, [0] * MAX_TURNS
        inputs = array("h", bytes(2 * MAX_FEATURES * (rows + MAX_TURNS)))
        targets = array("f", bytes(4 * 18 * (rows + MAX_TURNS)))
        self.inputs, self.targets = inputs, targets
        row = 0
        while row < rows:
            self.next_game(False)
            turns = 0
            while True:
                self.play_turn(policy, policy, 0, epsilon * 8 if turns < 2 else epsilon)
                evaluator.evaluate(self.game)
                if self.game.actor == OVER or turns == MAX_TURNS:
                    break
                firsts[turns] = evaluator.first_seat(self.game)
                self.write_row(evaluator, row + turns, found)
                turns += 1
            for turn in range(turns - 1, -1, -1):
                self.back_up(evaluator, row + turn, firsts[turn], td_lambda)
            row += turns
        return inputs[: row * MAX_FEATURES], targets[: row * 18]

    def write_row(self, evaluator: Evaluator, row: int, found: list[int]) -> None:
        count = evaluator.list_features(self.game, found)
        self.inputs[row * MAX_FEATURES] = count
        for index in range(count):
            self.inputs[row * MAX_FEATURES + 1 + index] = found[index]
        first = evaluator.first_seat(self.game)
        for place in range(self.game.players):
            seat = (first + place) % self.game.players
            self.targets[row * 18 + place] = evaluator.chances[seat]
            self.targets[row * 18 + 6 + place] = evaluator.scores[seat]
            self.targets[row * 18 + 12 + place] = self.game.score(seat)

    def back_up(self, evaluator: Evaluator, row: int, first: int, td_lambda: float) -> None:
        """Replaces a row's evaluation with its λ-return, which `evaluator` carries backwards."""
        for place in range(self.game.players):
            seat, slot = (first + place) % self.game.players, row * 18 + place
            chance, score = self.targets[slot], self.targets[slot + 6]
            self.targets[slot] = evaluator.chances[seat]
            self.targets[slot + 6] = evaluator.scores[seat]
            evaluator.chances[seat] = td_lambda * evaluator.chances[seat] + (1 - td_lambda) * chance
            evaluator.scores[seat] = td_lambda * evaluator.scores[seat] + (1 - td_lambda) * score
