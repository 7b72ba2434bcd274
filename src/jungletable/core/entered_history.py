"""A game that is played with cardboard and entered, so that the people's secrets are not known.

The state holds a guess at them, which changes whenever a move proves it wrong and is never shown.
"""

from collections.abc import Collection, Sequence
from random import Random

from jungletable.core.errors import IllegalMove
from jungletable.core.history import History
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.move import CHANCE, Event
from jungletable.core.state import State


class EnteredHistory(History):
    def __init__(self, start: State, moves: Sequence[str], unknown: Collection[int]) -> None:
        """`unknown` has the seats whose secrets nobody enters."""
        self._unknown = frozenset(unknown)
        super().__init__(start, moves)

    def extend(self, moves: Sequence[str]) -> None:
        game = game_of(self.state)
        for move in moves:
            kernel = kernel_of(self.state)
            if game.secret_seat(kernel) in self._unknown:
                super().extend(self.state.legal_moves()[:1])
                continue
            if kernel.actor in self._unknown:
                self._allow(move)
            super().extend([move])

    def _allow(self, move: str) -> None:
        """Changes the guess, if the move needs a secret that the seat may have had."""
        kernel = kernel_of(self.state)
        swap = game_of(self.state).swap_for(kernel, code_of(self.state, move))
        if swap is None:
            return
        spare, needed = swap
        own = [index for index, seat in self._secrets if seat == kernel.actor]
        index = max(index for index in own if self.moves[index] == spare)
        later, undone = self.moves[index + 1 :], self._undone
        self._undone = {}  # nothing is being taken back
        self.take_back(index)
        super().extend([needed, *later])
        self._undone = undone

    def enter(self, move: str, rng: Random) -> None:
        """Plays a move and the secret draws that follow it. Open ones are left to be entered."""
        self.extend([move])
        self.deal(rng)

    def deal(self, rng: Random) -> None:
        game = game_of(self.state)
        while (seat := game.secret_seat(kernel_of(self.state))) is not None:
            again = self._undone.get(seat)
            self.extend([again[-1] if again else self.state.copy().play_chance(rng)])

    def moves_to_store(self, first: int) -> list[str]:
        """With the secrets that are known, and none of the guesses."""
        known = set(range(self.state.players)) - self._unknown
        return self.moves_seen_by(*known)[first:]

    def is_legal(self, move: str) -> bool:
        try:
            self.copy().extend([move])
        except IllegalMove:
            return False
        return True

    def offered(self) -> dict[str, list[Event]]:
        """All that can be entered now, each with its preview."""
        game, kernel = game_of(self.state), kernel_of(self.state)
        if kernel.actor == CHANCE:
            return {str(game.move(code)): game.events(kernel, code) for code in kernel.moves()}
        found: dict[str, list[Event]] = {}
        for guess in game.guesses(kernel):
            found |= game.previews(guess)
        return found

    def is_entry(self, index: int) -> bool:
        """Whether that move is one that a person enters."""
        actor, secret_seat, _ = self._made[index]
        return secret_seat is None and (actor == CHANCE or actor in self._unknown)

    def _hidden_from(self, seats: Collection[int | None], first: int = 0) -> dict[int, int]:
        """A guess stays hidden even at the end."""
        guessed = {i: seat for i, seat in self._secrets if i >= first and seat in self._unknown}
        return super()._hidden_from(seats, first) | guessed
