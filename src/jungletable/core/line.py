"""A game as its list of moves, for whoever shows its history or takes moves back."""

import copy
from collections.abc import Sequence
from random import Random

from jungletable.core.move import CHANCE, Event, Json
from jungletable.core.state import State

_FEW = 8  # moves whose events are worth keeping


class Line:
    def __init__(self, start: State, moves: Sequence[str] = ()) -> None:
        self.start = start
        self.state = start.copy()
        self.moves: list[str] = []
        self._secret: dict[int, int] = {}  # the moves that only one seat saw, and that seat
        self._choices: list[tuple[int, int]] = []  # where a seat had more than one move
        # The last few moves' events, and the state before them, which every seat asks for.
        self._mark = 0, start
        self._events: dict[int, list[Event]] = {}
        self.extend(moves)

    def copy(self) -> "Line":
        line = copy.copy(self)
        line.state, line.moves = self.state.copy(), self.moves.copy()
        line._secret, line._choices = self._secret.copy(), self._choices.copy()
        return line

    def extend(self, moves: Sequence[str]) -> None:
        state, game = self.state, self.state._game
        if not moves:
            return
        self._mark, self._events = (len(self.moves), state.copy()), {}
        for move in moves:
            index, actor = len(self.moves), state._kernel.actor
            secret = game.secret_seat(state._kernel)
            had_choice = actor != CHANCE and len(state.legal_moves()) > 1
            self.moves.append(state._play_typed(move))
            if secret is not None:
                self._secret[index] = secret
            if had_choice:
                self._choices.append((actor, index))

    def with_chance(self, moves: list[str], rng: Random | None = None) -> list[str]:
        """These moves and the draws and rolls that follow them. Nothing is played."""
        state = self.state.copy()
        played: list[str] = [state._play_typed(move) for move in moves]
        while state.to_move == CHANCE:
            played.append(state.play_chance(rng))
        return played

    def state_at(self, count: int) -> State:
        first, state = self._mark if count >= self._mark[0] else (0, self.start)
        state = state.copy()
        for move in self.moves[first:count]:
            state.play(move)
        return state

    def last_choice(self, seat: int) -> int | None:
        """How many moves came before this seat's last real choice."""
        return next((index for who, index in reversed(self._choices) if who == seat), None)

    def _hidden_from(self, seat: int | None) -> dict[int, int]:
        if self.state.to_move is None:
            return {}
        return {index: owner for index, owner in self._secret.items() if owner != seat}

    def history(self, seat: int | None) -> list[str]:
        """The moves as a seat or a spectator may know them."""
        hidden, game = self._hidden_from(seat), self.state._game
        return [
            game.concealed(hidden[index])[0] if index in hidden else move
            for index, move in enumerate(self.moves)
        ]

    def steps(self, seat: int | None, first: int) -> list[Json]:
        """The history from one move on, with each move's events."""
        hidden, steps = self._hidden_from(seat), []
        for index, events in enumerate(self._events_from(first), first):
            shown = self.moves[index]
            if index in hidden:
                shown, events = self.state._game.concealed(hidden[index])
            steps.append({"move": shown, "events": events})
        return steps

    def open_steps(self) -> list[Json]:
        """All the steps, with nothing hidden."""
        pairs = zip(self.moves, self._events_from(0), strict=True)
        return [{"move": move, "events": events} for move, events in pairs]

    def _events_from(self, first: int) -> list[list[Event]]:
        if first not in self._events:
            state, found = self.state_at(first), []
            for move in self.moves[first:]:
                found.append(state.events(move))
                state.play(move)
            if len(found) > _FEW:
                return found
            self._events.update(enumerate(found, first))
        return [self._events[index] for index in range(first, len(self.moves))]
