"""Games between guides with no search, in compiled code, for tuning and training."""

from array import array

import cython

from jungletable.bots.guide import Guide
from jungletable.bots.nn.network import MAX_FEATURES
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.core.rng import Rng

MAX_TURNS = 1500  # turns; a longer one is judged as it stands


class SelfPlay:
    def __init__(self, start: Kernel, seed: int) -> None:
        self.start = start
        self.game = start.blank()
        self.luck = ChanceStreams(seed)
        self.rng = Rng(seed)
        self.seed = seed
        self.played = 0

    def next_game(self, repeat: bool) -> None:
        if not repeat:
            self.played += 1
        self.luck.restart(self.seed, self.played)
        self.game.copy_from(self.start)

    def play_turn(self, first: Guide, second: Guide, seats: int, daring: float) -> None:
        """`first` plays the seats whose bits are set. A share `daring` of moves is random."""
        while self.game.actor != OVER:
            if self.game.actor == CHANCE:
                self.game.apply(self.luck.outcome(self.game))
                continue
            if self.rng.uniform() < daring:
                move = self.game.random_move(self.rng)
            elif seats >> self.game.actor & 1:
                move = first.best_move(self.game)
            else:
                move = second.best_move(self.game)
            self.game.apply(move)
            if first.is_between_turns(self.game):
                return

    def duel(self, first: Guide, second: Guide, seats: int, pairs: int) -> float:
        """How much more reward `first` gets in these seats than `second`, on the same luck."""
        lead = 0.0
        for index in range(2 * pairs):
            self.next_game(index & 1 == 1)
            for _ in range(MAX_TURNS):
                self.play_turn(first, second, ~seats if index & 1 else seats, 0.0)
                if self.game.actor == OVER:
                    break
            first.judge(self.game)
            for seat in range(self.game.players):
                if seats >> seat & 1:
                    lead += -first.rewards[seat] if index & 1 else first.rewards[seat]
        return lead / pairs

    def lessons(
        self, player: Guide, judge: Guide, rows: int, keep: float, daring: float
    ) -> tuple["array[int]", "array[float]"]:
        """Positions between turns, with TD(`keep`) targets. Seats count as the network does.

        A row of the first array is the number of features and then the features. One of the second
        is six chances, six final scores and the six scores that stand now.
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
                self.play_turn(player, player, 0, daring * 8 if turns < 2 else daring)
                judge.judge(self.game)
                if self.game.actor == OVER or turns == MAX_TURNS:
                    break
                firsts[turns] = judge.first_seat(self.game)
                self.write_row(judge, row + turns, found)
                turns += 1
            for turn in range(turns - 1, -1, -1):
                self.look_back(judge, row + turn, firsts[turn], keep)
            row += turns
        return inputs[: row * MAX_FEATURES], targets[: row * 18]

    def write_row(self, judge: Guide, row: int, found: list[int]) -> None:
        count = judge.list_features(self.game, found)
        self.inputs[row * MAX_FEATURES] = count
        for index in range(count):
            self.inputs[row * MAX_FEATURES + 1 + index] = found[index]
        first = judge.first_seat(self.game)
        for place in range(self.game.players):
            seat = (first + place) % self.game.players
            self.targets[row * 18 + place] = judge.chances[seat]
            self.targets[row * 18 + 6 + place] = judge.scores[seat]
            self.targets[row * 18 + 12 + place] = self.game.score(seat)

    def look_back(self, judge: Guide, row: int, first: int, keep: float) -> None:
        """Swaps a row's own judgement for the return after it, which `judge` carries backwards."""
        for place in range(self.game.players):
            seat, slot = (first + place) % self.game.players, row * 18 + place
            chance, score = self.targets[slot], self.targets[slot + 6]
            self.targets[slot], self.targets[slot + 6] = judge.chances[seat], judge.scores[seat]
            judge.chances[seat] = keep * judge.chances[seat] + (1 - keep) * chance
            judge.scores[seat] = keep * judge.scores[seat] + (1 - keep) * score
