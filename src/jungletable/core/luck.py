"""Draws and rolls that stay the same when the play differs, so that moves compare fairly."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.rng import Rng


class Luck:
    """One sequence for each source of chance: the pile, each seat's deck, each seat's die."""

    def __init__(self, seed: int) -> None:
        if not cython.compiled:
            self.sources = [0] * 8
        self.rng = Rng(0)
        self.restart(seed % (1 << 64), 0)

    def restart(self, seed: int, game: int) -> None:
        self.rng.restart(seed, game)
        for source in range(8):
            self.sources[source] = self.rng.next()

    def outcome(self, kernel: Kernel) -> int:
        source = kernel.chance_source()
        self.rng.state = self.sources[source]
        move = kernel.random_move(self.rng)
        self.sources[source] = self.rng.state
        return move

    def chance_move(self, kernel: Kernel) -> int:
        """The way in from Python, when chance is to move."""
        return self.outcome(kernel)
