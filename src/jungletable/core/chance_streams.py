"""Common random numbers: the same draws and rolls whichever moves are played."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.rng import Rng

WORD = 0xFFFFFFFFFFFFFFFF
# The steps of a low-discrepancy (Kronecker) sequence, one for each dimension.
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53)
STRIDES = tuple(int(prime**0.5 % 1 * 2**32) << 32 for prime in _PRIMES)


class ChanceStreams:
    """One random stream for each source of chance: the pile, each deck and each seat's die."""

    def __init__(self, seed: int, game: int = 0) -> None:
        if not cython.compiled:
            self.sources, self.drawn = [0] * 8, [0] * 8
        self.rng = Rng(0)
        self.restart(seed % (1 << 64), game)

    def __reduce__(self) -> tuple[object, ...]:
        return ChanceStreams, (self.seed, self.game), (self.sources, self.drawn)

    def __setstate__(self, state: tuple[list[int], list[int]]) -> None:
        for source in range(8):
            self.sources[source], self.drawn[source] = state[0][source], state[1][source]

    def restart(self, seed: int, game: int) -> None:
        self.rng.restart(seed, game)
        self.seed, self.game = seed, game
        for source in range(8):
            self.sources[source], self.drawn[source] = self.rng.next(), 2

    def stratify(self) -> None:
        """Spreads each source's first two outcomes evenly over the games of one seed.

        This removes most of the variance from a mean over short rollouts.
        """
        for source in range(8):
            self.drawn[source] = 0

    def outcome(self, kernel: Kernel) -> int:
        source = kernel.chance_source()
        self.rng.state = self.sources[source]
        if self.drawn[source] < 2:
            axis = self.drawn[source] * 8 + source
            self.drawn[source] += 1
            self.rng.planned = (((self.seed + self.game) * STRIDES[axis]) & WORD) | 1
        move = kernel.random_move(self.rng)
        self.sources[source] = self.rng.state
        return move

    def chance_move(self, kernel: Kernel) -> int:
        """Returns the next draw or roll. Chance must be to move."""
        return self.outcome(kernel)
