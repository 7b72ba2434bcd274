"""The outcomes of a turn that takes several moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from jungletable.core.move import Move

if TYPE_CHECKING:
    from jungletable.core.state import State


class Turn(NamedTuple):
    moves: tuple[Move, ...]
    state: "State"  # after them


def turns_from(start: "State") -> Iterator[Turn]:
    from jungletable.core.internals import kernel_of  # it imports State, which imports this

    seat, turn = start.to_move, kernel_of(start).turn
    seen = set[bytes]()

    def follow(moves: tuple[Move, ...], state: "State") -> Iterator[Turn]:
        for move in state.legal_moves():
            after = state.copy()
            after.play(move)
            if (key := after.key()) in seen:
                continue
            seen.add(key)
            # A seat that works last in a rival's turn may be the next to place.
            if after.to_move == seat and kernel_of(after).turn == turn:
                yield from follow((*moves, move), after)
            else:
                yield Turn((*moves, move), after)

    if seat is not None and seat >= 0:
        yield from follow((), start)
