"""The base of each game's compiled rules. Moves are integers here.

The methods that `kernel.pxd` lists run without the GIL, check nothing and cannot be called from
Python once compiled. The others are the way in from Python.
"""

from typing import Self

import cython

from jungletable.core.move import MAX_MOVES, OVER, PLAYOUT_LIMIT
from jungletable.core.rng import Rng

COMPILED = cython.compiled
PLAYOUT_BATCH = 256  # games between two looks for Ctrl-C


class Kernel:
    players: int
    turn: int  # whose turn it is
    actor: int  # who moves next: a seat, which need not be `turn`, or CHANCE or OVER
    journal: list[tuple[int, int, int, int, int, int]] | None

    def __cinit__(self, players: int, option: object, other: object = None) -> None:
        """Compiled, this makes a bare `__new__` raise, whose kernel would crash the process."""

    # What a game fills in.

    def blank(self) -> Self:
        """A kernel for the same table, to copy into."""
        raise NotImplementedError

    def copy_public(self, other: "Kernel") -> None:
        """Takes over what everyone at the table can see, and forgets all secrets."""

    def list_moves(self, out: list[int]) -> int:
        return 0

    def apply(self, move: int) -> None:
        """Plays a move from `list_moves`."""

    def random_move(self, rng: Rng) -> int:
        """A chance outcome by its odds, or a legal move with all equally likely."""
        return 0

    def weight(self, move: int) -> int:
        """A chance outcome's odds, relative to the others."""
        return 1

    def score(self, seat: int) -> int:
        return 0

    def winner_bits(self) -> int:
        return 0

    def chance_source(self) -> int:
        """Which of up to eight piles or dice the chance move that is due comes from."""
        return self.turn

    def is_between_turns(self) -> bool:
        """Returns whether the last player's move ended a turn."""
        return True

    def simplify(self) -> None:
        """Switches off options that add moves and change no good play, for looking ahead."""

    def tidy(self) -> None:
        """Makes equal positions list their moves in one order, however they were reached."""

    # What a game with secrets fills in.

    def copy_secret(self, other: "Kernel", seat: int) -> None:
        """Takes over what only this seat knows."""

    def determinize(self, rng: Rng) -> None:
        """Makes up, by the true odds, whatever has not been copied."""

    def secret(self, seat: int) -> int:
        """A number that tells this seat's possible secrets apart."""
        return 0

    def deals_secret(self) -> bool:
        """Whether the chance move that is due is shown to one seat only."""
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
        """Plays at random to the end, and gives the winners as bits."""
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

    # The way in from Python.

    def moves(self) -> list[int]:
        return list_codes(self)

    def play(self, move: int) -> bool:
        """Plays the move if it is legal, and says whether it was."""
        return play_code(self, move)

    def weights(self) -> dict[int, int]:
        return {move: self.weight(move) for move in self.moves()}

    def clone(self) -> Self:
        return self.seen_by(range(self.players))

    def seen_by(self, seats: range | list[int]) -> Self:
        """A kernel built up from what these seats may know."""
        seen = self.blank()
        cython.cast(Kernel, seen).copy_public(self)
        for seat in seats:
            cython.cast(Kernel, seen).copy_secret(self, seat)
        return seen

    def after_move(self, move: int) -> Self:
        """A simplified copy with a legal move played."""
        after = self.clone()
        after.play(move)
        return after.simplified()

    def simplified(self) -> Self:
        self.simplify()
        return self

    def sample(self, seed: int) -> Self:
        """A copy with the missing secrets made up."""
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
        """The interpreter does this by itself."""
