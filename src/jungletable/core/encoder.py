"""The base class that encodes a game for learning: planes of bytes, and numbered actions.

An encoder is not thread-safe.
`docs/bot-authors/environments.md` lists each game's planes and actions.
"""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.move import MAX_MOVES


class Encoder:
    def __init__(self, setup: Kernel, planes: int, columns: int, actions: int) -> None:
        if not cython.compiled:
            self.moves = [0] * MAX_MOVES
        self.seen = setup.blank()
        self.planes, self.columns, self.actions = planes, columns, actions
        self.outcomes = 0  # the number of chance outcomes, which are numbered separately

    # Each game implements these.

    def fits(self, kernel: Kernel) -> bool:
        """Returns whether the position can be encoded. Only an edited position may not be."""
        return True

    def fill(self, kernel: Kernel, seat: int, out: bytearray, at: int) -> None:
        """Writes the planes into `out` from index `at`. They start as zeros."""

    def action_of(self, kernel: Kernel, move: int) -> int:
        """Returns the action number of a legal move."""
        return 0

    def move_of(self, kernel: Kernel, action: int) -> int:
        """Returns the move, legal or not, for a player's action that is in range."""
        return 0

    # Shared by all games.

    def observe(self, kernel: Kernel, seat: int, out: bytearray, at: int) -> None:
        """Writes a seat's observation, from a copy that holds only what the seat may know."""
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
        """Returns an action's move, or -1 if the action is out of range or masked."""
        if 0 <= action < self.actions:
            move = self.move_of(kernel, action)
            for index in range(kernel.list_moves(self.moves)):
                if self.moves[index] == move:
                    return move
        return -1

    # Callable from Python. The kernel must have this encoder's player count and options.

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
        """Returns the legal moves or chance outcomes, keyed by action number."""
        found = {}
        for index in range(kernel.list_moves(self.moves)):
            found[self.action_of(kernel, self.moves[index])] = self.moves[index]
        return found

    def move_for(self, kernel: Kernel, action: int) -> int:
        return self.legal_move(kernel, action)
