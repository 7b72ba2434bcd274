"""A small seeded generator (SplitMix64) that gives the same numbers compiled and uncompiled."""

WORD = 0xFFFFFFFFFFFFFFFF
GOLDEN = 0x9E3779B97F4A7C15
MIX_ONE = 0xBF58476D1CE4E5B9
MIX_TWO = 0x94D049BB133111EB


class Rng:
    def __init__(self, seed: int) -> None:
        self.planned = 0  # if set, `below` uses this once instead of the next random number
        self.restart(seed % (1 << 64), 0)

    def restart(self, seed: int, stream: int) -> None:
        """Starts one of the seed's many independent sequences."""
        self.state = seed
        self.state = (self.next() + stream) & WORD
        self.state = self.next()

    def next(self) -> int:
        self.state = (self.state + GOLDEN) & WORD
        mixed = ((self.state ^ (self.state >> 30)) * MIX_ONE) & WORD
        mixed = ((mixed ^ (mixed >> 27)) * MIX_TWO) & WORD
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        number = self.planned if self.planned else self.next()
        self.planned = 0
        return ((number >> 32) * limit) >> 32

    def uniform(self) -> float:
        return (self.next() >> 40) / 16777216.0
