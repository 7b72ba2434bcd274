"""What the search needs to know of a game. Each game has a subclass. It is not thread-safe."""

import cython

from jungletable.bots.nn.inputs import Inputs
from jungletable.bots.nn.network import Network
from jungletable.bots.nn.network_file import Weights
from jungletable.core.kernel import Kernel

if not cython.compiled:
    from jungletable.bots.evaluator import share_of_win
    from jungletable.bots.nn.network import exp

MAX_CHOICES = 5280  # Cacao's 195 squares, and the 27 ways that a hidden hand might hold
SCORES = 4  # where the scores start in `values`


class Model:
    def __init__(self, weights: Weights, win_reward: float, point_reward: float) -> None:
        if not cython.compiled:
            # Each seat's win chance. In Cacao each seat's final score follows, from SCORES on.
            self.values = [0.0] * 8
            self.moves, self.shapes = [0] * MAX_CHOICES, [0] * MAX_CHOICES
            self.priors = [0.0] * MAX_CHOICES
        self.network = Network(weights)
        # A seat maximises its win chance and its lead over the mean rival, with these weights.
        self.win_reward, self.point_reward = win_reward, point_reward

    def play(self, kernel: Kernel, move: int) -> None:
        kernel.apply(move)

    def skip_chance(self, kernel: Kernel) -> None:
        """Passes the chance moves on which the search does not branch."""

    def estimate(self, kernel: Kernel) -> bool:
        """Sets `values` and returns True, between turns and at the end of the game."""
        return False

    def starts_turn(self, kernel: Kernel) -> bool:
        """Returns whether a turn starts with this choice. If so, `list_choices` sets `values`."""
        return False

    def list_choices(self, kernel: Kernel) -> int:
        """Sets `moves`, their `priors` in units of reward, and the `shapes` that they need."""
        return 0

    def hidden_hand(self, kernel: Kernel) -> int:
        """Returns what is known of the hand that limits the choices (see `hands.py`), or 0."""
        return 0

    def split_win(self, kernel: Kernel) -> None:
        winners = kernel.winner_bits()
        for seat in range(kernel.players):
            self.values[seat] = share_of_win(winners, seat)

    def softmax(self, players: int) -> None:
        """Turns the logits in `values` into chances, the same to the bit on every system."""
        highest = self.values[0]
        for seat in range(1, players):
            highest = max(highest, self.values[seat])
        total = 0.0
        for seat in range(players):
            self.values[seat] = exp(self.values[seat] - highest)
            total += self.values[seat]
        for seat in range(players):
            self.values[seat] /= total

    # Callable from Python.

    def inputs_of(self, kernel: Kernel) -> Inputs:
        """Returns the network's inputs for a position between turns."""
        raise NotImplementedError
