"""The base class of each game's compiled rules. Moves are integers here.

The methods that `kernel.pxd` declares run without the GIL, check nothing, and cannot be called
from Python once compiled.
"""

from typing import Self

import cython

from jungletable.core.move import MAX_MOVES, OVER, PLAYOUT_LIMIT
from jungletable.core.rng import Rng

COMPILED = cython.compiled
PLAYOUT_BATCH = 256  # games between two checks for Ctrl-C


class Kernel:
    players: int
    turn: int  # whose turn it is
    actor: int  # who moves next: a seat, which need not be `turn`, or CHANCE or OVER
    journal: list[tuple[int, int, int, int, int, int]] | None

    def __cinit__(self, players: int, option: object, other: object = None) -> None:
        """When compiled, makes a bare `__new__` raise instead of creating an unsafe kernel."""

    # Each game implements these.

    def blank(self) -> Self:
        """Returns a new kernel with the same player count and options."""
        raise NotImplementedError

    def copy_public(self, other: "Kernel") -> None:
        """Copies the public information from another kernel, and clears all secrets."""

    def list_moves(self, out: list[int]) -> int:
        return 0

    def apply(self, move: int) -> None:
        """Plays a move from `list_moves`."""

    def random_move(self, rng: Rng) -> int:
        """Returns a chance outcome drawn by its odds, or a uniformly random legal move."""
        return 0

    def weight(self, move: int) -> int:
        """Returns a chance outcome's odds, relative to the other outcomes."""
        return 1

    def score(self, seat: int) -> int:
        return 0

    def winner_bits(self) -> int:
        return 0

    def chance_source(self) -> int:
        """Returns the pile or die (0 to 7) that the next chance move comes from."""
        return self.turn

    def is_between_turns(self) -> bool:
        """Returns whether the last player's move ended a turn."""
        return True

    def simplify(self) -> None:
        """Turns off options that only add pointless moves, to make a search cheaper."""

    def tidy(self) -> None:
        """Sorts internal lists, so that equal positions list their moves in the same order."""

    # A game with hidden information also implements these.

    def copy_secret(self, other: "Kernel", seat: int) -> None:
        """Copies from another kernel what only this seat knows."""

    def determinize(self, rng: Rng) -> None:
        """Samples the secrets that were not copied, with their true odds."""

    def secret(self, seat: int) -> int:
        """Returns a number that identifies this seat's secret."""
        return 0

    def deals_secret(self) -> bool:
        """Returns whether the next chance outcome is shown to one seat only."""
        return False

    # Shared by all games.

    def copy_from(self, other: "Kernel") -> None:
        self.copy_public(other)
        for seat in range(self.players):
            self.copy_secret(other, seat)

    def note(self, kind: int, seat: int, a: int, b: int, c: int, d: int) -> None:
        if self.journal is not None:
            self.journal.append((kind, seat, a, b, c, d))

    def play_out(self, rng: Rng) -> int:
        """Plays random moves to the end, and returns the winners as a bit set."""
        for _ in range(PLAYOUT_LIMIT):
            if self.actor == OVER:
                break
            self.apply(self.random_move(rng))
        return self.winner_bits() if self.actor == OVER else (1 << self.players) - 1

    def tally(self, start: "Kernel", games: int, rng: Rng, shares: list[float]) -> None:
        for _ in range(games):
            self.copy_from(start)
            winners = self.play_out(rng)
            count = 0
            for seat in range(self.players):
                count += (winners >> seat) & 1
            for seat in range(self.players):
                if (winners >> seat) & 1:
                    shares[seat] += 1.0 / count

    # Callable from Python.

    def moves(self) -> list[int]:
        return list_codes(self)

    def play(self, move: int) -> bool:
        """Plays the move if it is legal, and returns whether it was."""
        return play_code(self, move)

    def weights(self) -> dict[int, int]:
        return {move: self.weight(move) for move in self.moves()}

    def clone(self) -> Self:
        return self.seen_by(range(self.players))

    def seen_by(self, seats: range | list[int]) -> Self:
        """Returns a copy that holds only what these seats may know."""
        seen = self.blank()
        cython.cast(Kernel, seen).copy_public(self)
        for seat in seats:
            cython.cast(Kernel, seen).copy_secret(self, seat)
        return seen

    def after_move(self, move: int) -> Self:
        """Returns a simplified copy with a legal move played."""
        after = self.clone()
        after.play(move)
        return after.simplified()

    def simplified(self) -> Self:
        self.simplify()
        return self

    def sample(self, seed: int) -> Self:
        """Returns a determinization: a copy with the unknown secrets sampled."""
        full = self.clone()
        cython.cast(Kernel, full).determinize(Rng(seed))
        return full

    def secret_of(self, seat: int) -> int:
        return self.secret(seat)

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def winners(self) -> list[int] | None:
        if self.actor != OVER:
            return None
        return [seat for seat in range(self.players) if (self.winner_bits() >> seat) & 1]

    def playouts(self, games: int, seed: int) -> list[float]:
        return share_wins(self, self.blank(), games, Rng(seed))


def list_codes(kernel: Kernel) -> list[int]:
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    return [moves[index] for index in range(kernel.list_moves(moves))]


def play_code(kernel: Kernel, move: int) -> bool:
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    for index in range(kernel.list_moves(moves)):
        if moves[index] == move:
            kernel.apply(move)
            kernel.tidy()
            return True
    return False


def share_wins(start: Kernel, scratch: Kernel, games: int, rng: Rng) -> list[float]:
    shares = [0.0] * 6
    for done in range(0, games, PLAYOUT_BATCH):
        batch = min(PLAYOUT_BATCH, games - done)
        with cython.nogil:
            scratch.tally(start, batch, rng, shares)
        check_signals()
    return [shares[seat] / games for seat in range(start.players)]


if not cython.compiled:

    def check_signals() -> None:
        """Does nothing, because the interpreter checks for signals itself."""
