"""Games in which `expert` plays every seat."""

from collections.abc import Callable, Collection, Iterator

import jungletable as jt
from jungletable.bots.registry import ai_of
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.internals import kernel_of
from jungletable.core.kernel import Kernel

Limit = Callable[[Kernel], Collection[int] | None]


class SelfPlay:
    def __init__(self, start: jt.State, iterations: int) -> None:
        self.start, self._iterations = start, iterations
        self._ai = ai_of(kernel_of(start))
        self._tree = self._ai.tree(kernel_of(start), 0)

    def choices(self, state: jt.State, seed: int, limit: Limit | None = None) -> Iterator[jt.State]:
        """Plays `state` to its end, and yields it before each real choice.

        The same seed gives the same draws and rolls. `limit` may name the moves to choose from.
        """
        kernel, streams = kernel_of(state), ChanceStreams(seed)
        while state.to_move is not None:
            if state.to_move == jt.CHANCE:
                kernel.play(streams.chance_move(kernel))
            elif len(moves := kernel.moves()) == 1:
                kernel.play(moves[0])
            else:
                yield state
                kernel.play(self._best(kernel_of(state.view(state.to_move)), limit))

    def end(self, seed: int, limit: Limit | None = None, start: jt.State | None = None) -> jt.State:
        state = (start or self.start).copy()
        for _ in self.choices(state, seed, limit):
            pass
        return state

    def _best(self, seen: Kernel, limit: Limit | None) -> int:
        moves = (limit and limit(seen)) or self._ai.sensible_moves(seen)
        if len(moves) == 1:
            return next(iter(moves))
        self._tree.start(seen, set(moves))
        self._tree.run(self._iterations)
        return self._tree.best_of(0)[0]
