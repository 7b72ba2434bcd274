"""A game as its list of moves, which can be shown to a seat or taken back."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, NotRequired, Self

from jungletable.core.internals import game_of, kernel_of, play_typed
from jungletable.core.move import CHANCE, Event
from jungletable.core.state import State
from jungletable.support.json_schema import Extensible

_FEW = 8  # moves whose events are worth keeping
_CHECKPOINT_EVERY = 128  # moves, so that going back never replays a long game


class Step(Extensible):
    """A move in a log."""

    move: str
    events: list[Event]
    late: NotRequired[bool]  # at a table: a bot made it for a person who ran out of time


class _Made(NamedTuple):
    """How a move came about."""

    actor: int
    secret_seat: int | None  # the only seat that saw it
    was_choice: bool  # whether a player had more than one move


_shared_made = cache(_Made)  # there are only a few, and a server holds millions


class History:
    def __init__(self, start: State, moves: Sequence[str] = ()) -> None:
        self.start = start
        self.state = start.copy()
        self.moves: list[str] = []
        self.is_given_up = False  # the game ended before its last move, so nothing is secret
        self._made: list[_Made] = []
        self._secrets: tuple[tuple[int, int], ...] = ()  # each secret move's index and seat
        self._checkpoints = [start]
        # Draws and rolls that were taken back, the next one last, by the seat that draws them.
        self._undone: dict[int | None, list[str]] = {}
        # The last few moves' events, and the state before them, which every seat asks for.
        self._mark = 0, start
        self._events: dict[int, list[Event]] = {}
        self.extend(moves)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.state, twin.moves = self.state.copy(), self.moves.copy()
        twin._made, twin._checkpoints = self._made.copy(), self._checkpoints.copy()
        twin._undone = {seat: moves.copy() for seat, moves in self._undone.items()}
        return twin

    def extend(self, moves: Sequence[str]) -> None:
        state, game = self.state, game_of(self.state)
        if not moves:
            return
        self._mark, self._events = (len(self.moves), state.copy()), {}
        for move in moves:
            actor, secret = kernel_of(state).actor, game.secret_seat(kernel_of(state))
            was_choice = actor != CHANCE and len(state.legal_moves()) > 1
            self.moves.append(play_typed(state, move))
            self._made.append(_shared_made(actor, secret, was_choice))
            if secret is not None:
                self._secrets += ((len(self.moves) - 1, secret),)
            undone = self._undone.get(secret)
            if actor == CHANCE and undone and undone.pop() != self.moves[-1]:
                undone.clear()  # another was drawn, so the rest may no longer be there
            if len(self.moves) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(state.copy())

    def take_back(self, count: int) -> None:
        """Returns to after `count` moves. The draws and rolls since then will come again."""
        self.state = self.state_at(count)
        self._mark, self._events = (count, self.state.copy()), {}
        del self._checkpoints[count // _CHECKPOINT_EVERY + 1 :]
        self._secrets = tuple(secret for secret in self._secrets if secret[0] < count)
        while len(self.moves) > count:
            move, made = self.moves.pop(), self._made.pop()
            if made.actor == CHANCE:
                self._undone.setdefault(made.secret_seat, []).append(move)

    def redealt(self, seat: int, start: State, moves: Sequence[str]) -> "History":
        """The same game with other secrets for this seat, whose undone draws do not come again."""
        line = History(start, moves)
        line._undone = {other: [*left] for other, left in self._undone.items() if other != seat}
        return line

    def with_chance(self, moves: list[str], rng: Random | None = None) -> list[str]:
        """These moves and the draws and rolls that follow them. Nothing is played."""
        state = self.state.copy()
        played: list[str] = [play_typed(state, move) for move in moves]
        undone = {seat: reversed(moves) for seat, moves in self._undone.items()}
        while state.to_move == CHANCE:
            again = next(undone.get(game_of(state).secret_seat(kernel_of(state)), iter(())), None)
            played.append(play_typed(state, again) if again else state.play_chance(rng))
        return played

    def state_at(self, count: int) -> State:
        checkpoint = count // _CHECKPOINT_EVERY
        first, state = checkpoint * _CHECKPOINT_EVERY, self._checkpoints[checkpoint]
        if first < self._mark[0] <= count:
            first, state = self._mark
        state = state.copy()
        for move in self.moves[first:count]:
            state.play(move)
        return state

    def last_choice(self, *seats: int) -> int | None:
        """How many moves came before the last real choice of any of these seats."""
        for index in reversed(range(len(self._made))):
            if self._made[index].was_choice and self._made[index].actor in seats:
                return index
        return None

    def first_move(self) -> int:
        """How many draws and rolls came before any player moved."""
        players = (index for index, made in enumerate(self._made) if made.actor != CHANCE)
        return next(players, len(self._made))

    def actor_of(self, index: int) -> int | None:
        """None for a secret draw."""
        actor, secret_seat, _ = self._made[index]
        return actor if secret_seat is None else None

    def actors(self, first: int) -> list[int]:
        """The seats that have moved from that move on, in the order of their first move."""
        return [*dict.fromkeys(m.actor for m in self._made[first:] if m.actor != CHANCE)]

    def _hidden_from(self, seats: Collection[int | None], first: int = 0) -> dict[int, int]:
        if self.state.to_move is None or self.is_given_up:
            return {}
        return {
            index: owner for index, owner in self._secrets if index >= first and owner not in seats
        }

    def moves_seen_by(self, *seats: int | None) -> list[str]:
        """The moves as these seats together may know them. None is a spectator."""
        moves, game = self.moves.copy(), game_of(self.state)
        for index, owner in self._hidden_from(seats).items():
            moves[index] = game.concealed(owner)[0]
        return moves

    def steps(self, seat: int | None, first: int) -> list[Step]:
        """The history from one move on, with each move's events."""
        hidden, steps = self._hidden_from([seat], first), list[Step]()
        for index, events in enumerate(self._events_from(first), first):
            shown = self.moves[index]
            if index in hidden:
                shown, events = game_of(self.state).concealed(hidden[index])
            steps.append({"move": shown, "events": events})
        return steps

    def open_steps(self) -> list[Step]:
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
