"""A cache of `Move` objects by code, which is faster than a dictionary."""

from collections.abc import Callable

from jungletable.core.move import Move


class MoveCache:
    def __init__(self, make: Callable[[int], Move]) -> None:
        self.make = make
        self.codes = [-1] * 32749  # a prime, so that codes spread over the slots
        self.moves = [Move()] * 32749

    def move(self, code: int) -> Move:
        slot = code % 32749
        if self.codes[slot] != code:
            self.moves[slot] = self.make(code)
            self.codes[slot] = code
        return self.moves[slot]
