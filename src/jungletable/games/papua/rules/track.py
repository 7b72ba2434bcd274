"""A board as bit sets of spaces, with precomputed tables of what each roll allows."""

import cython

if not cython.compiled:
    from jungletable.games.papua.rules.bits import bit

LONGEST_BLOCK = 24  # every islander of six players


class Track:
    def __init__(self, letters: str, name: str) -> None:
        self.letters = letters
        self.name = name  # the value of the option `board`
        self.canoe = len(letters) + 1
        self.squares = self.spaces_of("s")
        self.rounds = self.spaces_of("ocg")
        self.cannibals = self.spaces_of("c")
        self.gods = self.spaces_of("g")
        if not cython.compiled:
            self.in_reach = [0] * 7
            self.unhindered = [0] * (7 * 32)
        self.work_out_rolls()

    def work_out_rolls(self) -> None:
        for die in range(1, 7):
            # The spaces from which this roll does not overshoot the canoe.
            self.in_reach[die] = bit(self.canoe - die + 1) - 1
            for length in range(1, LONGEST_BLOCK + 1):
                # The first spaces of blocks that neither overshoot nor jump a god space.
                barred = 0
                for god in range(length, die):
                    barred |= self.gods >> god
                self.unhindered[die * 32 + length] = (self.in_reach[die] >> (length - 1)) & ~barred

    def spaces_of(self, kinds: str) -> int:
        return sum([bit(space) for space, kind in enumerate(self.letters, 1) if kind in kinds])
