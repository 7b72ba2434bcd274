"""Plays the one turn of a puzzle, and makes every move in it that is not the solver's choice."""

import json
from collections.abc import Sequence

from jungletable.core.history import History
from jungletable.core.internals import code_of, kernel_of
from jungletable.core.move import CHANCE
from jungletable.core.state import State
from jungletable.core.view import View


class PuzzleTurn:
    def __init__(self, start: State, moves: Sequence[str] = ()) -> None:
        """`moves` are as in `self.moves`. Any past the end of the turn are ignored."""
        self.seat = kernel_of(start).turn
        self.history = History(start)
        while not self.is_over and len(self.moves) < len(moves):
            self.history.extend([moves[len(self.moves)]])
            self.history.extend(self._automatic_moves())

    @property
    def moves(self) -> list[str]:
        return self.history.moves

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def is_over(self) -> bool:
        return self.state.to_move != self.seat or kernel_of(self.state).turn != self.seat

    @property
    def end(self) -> str:
        """The position so far, which is the same in whatever order the squares were filled."""
        position = self.state.position()
        lists = {key: sorted(position[key]) for key in ("filled", "pending") if key in position}
        return json.dumps(position | lists, sort_keys=True)

    def plan_from(self, count: int) -> tuple[View, list[int]]:
        """Returns the solver's view after `count` moves, and their moves in a row from there."""
        state, line = self.history.state_at(count), list[int]()
        view = state.view(self.seat)
        for move in self.moves[count:]:
            if state.to_move != self.seat:
                break
            line.append(code_of(state, move))
            state.play(move)
        return view, line

    def _automatic_moves(self) -> list[str]:
        """Returns the moves up to the solver's next choice, or else up to their last move.

        A draw gives its likeliest tile, so that it is the same for every solver and every try.
        """
        state, moves, needed = self.state.copy(), list[str](), 0
        while state.to_move is not None and kernel_of(state).turn == self.seat:
            legal = sorted(state.legal_moves())
            if state.to_move == self.seat:
                if len(legal) > 1:
                    return moves
                needed = len(moves) + 1
            is_chance = state.to_move == CHANCE
            moves.append(max(legal, key=state.chances().__getitem__) if is_chance else legal[0])
            state.play(moves[-1])
        return moves[:needed]


def shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    """Returns how many first moves the two lines have in common."""
    pairs = list(zip(one, other, strict=False))
    return next((count for count, (a, b) in enumerate(pairs) if a != b), len(pairs))
