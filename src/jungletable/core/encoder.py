"""A game as numbers, for learning: planes of bytes, and one number for each action.

An encoder serves one thread. `docs/learning.md` gives each game's planes and actions.
"""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.move import MAX_MOVES


class Encoder:
    def __init__(self, table: Kernel, planes: int, columns: int, actions: int) -> None:
        if not cython.compiled:
            self.moves = [0] * MAX_MOVES
        self.seen = table.blank()
        self.planes, self.columns, self.actions = planes, columns, actions
        self.outcomes = 0  # of chance, which are numbered on their own

    # What a game fills in.

    def fits(self, kernel: Kernel) -> bool:
        """Every position that play can reach does. The other methods rely on it."""
        return True

    def fill(self, kernel: Kernel, seat: int, out: bytearray, at: int) -> None:
        """Writes the planes, which are zero so far, from `at` on."""

    def action_of(self, kernel: Kernel, move: int) -> int:
        """Of a legal move."""
        return 0

    def move_of(self, kernel: Kernel, action: int) -> int:
        """The move that a player's action in range would be. It need not be legal."""
        return 0

    # Shared by all games.

    def observe(self, kernel: Kernel, seat: int, out: bytearray, at: int) -> None:
        """From the seat's view alone, built up as `Kernel.seen_by` does."""
        self.seen.copy_public(kernel)
        self.seen.copy_secret(kernel, seat)
        for index in range(at, at + self.planes * self.columns):
            out[index] = 0
        self.fill(self.seen, seat, out, at)

    def mark(self, kernel: Kernel, out: bytearray, at: int) -> None:
        for index in range(at, at + self.actions):
            out[index] = 0
        for index in range(kernel.list_moves(self.moves)):
            out[at + self.action_of(kernel, self.moves[index])] = 1

    def legal_move(self, kernel: Kernel, action: int) -> int:
        """-1 if the action is out of range or masked."""
        if 0 <= action < self.actions:
            move = self.move_of(kernel, action)
            for index in range(kernel.list_moves(self.moves)):
                if self.moves[index] == move:
                    return move
        return -1

    # The way in from Python. The kernel must be one of this encoder's table.

    def observed(self, kernel: Kernel, seat: int) -> bytearray:
        out = bytearray(self.planes * self.columns)
        self.observe(kernel, seat, out, 0)
        return out

    def marked(self, kernel: Kernel, seat: int) -> bytearray:
        out = bytearray(self.actions)
        if kernel.actor == seat:
            self.mark(kernel, out, 0)
        return out

    def numbered(self, kernel: Kernel) -> dict[int, int]:
        """Each legal move, chance's too, by its action."""
        found = {}
        for index in range(kernel.list_moves(self.moves)):
            found[self.action_of(kernel, self.moves[index])] = self.moves[index]
        return found

    def move_for(self, kernel: Kernel, action: int) -> int:
        return self.legal_move(kernel, action)
