"""Converts views to arrays, and moves to action numbers and back, for every environment."""

import operator

from jungletable.core.errors import IllegalMove
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.move import Move
from jungletable.core.view import View
from jungletable.games import start_game
from jungletable.support.errors import Refusal
from jungletable.support.optional_imports import needing
from jungletable.support.text import quoted

with needing("rl", "numpy"):
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Encoding"]
_LEGAL_SHOWN = 12


class Encoding:
    """The encoding of one game, player count and set of options. It is not thread-safe."""

    def __init__(self, game: str, players: int | None = None, **options: object) -> None:
        self._start = start = start_game(game, players, options)
        self._encoder = game_of(start).encoder(kernel_of(start))
        self.shape = (self._encoder.planes, self._encoder.columns)
        self.actions = self._encoder.actions

    def __reduce__(self) -> tuple[object, ...]:
        return _encoding, (self._start.game, self._start.players, self._start.options)

    def observation(self, view: View) -> NDArray[np.uint8]:
        return self._observation(*self._checked(view))

    def mask(self, view: View) -> NDArray[np.int8]:
        """Returns 1 for each legal action, or all zeros if the view's seat is not to move."""
        return self._mask(*self._checked(view))

    def action(self, view: View, move: Move | str) -> int:
        kernel, _ = self._checked(view, is_due=True)
        state = view.sample(0)
        state.events(move)  # raises IllegalMove, with the reason, if the move is illegal
        return {code: n for n, code in self._encoder.numbered(kernel).items()}[code_of(state, move)]

    def move(self, view: View, action: int) -> Move:
        return game_of(self._start).move(self._code(self._checked(view, is_due=True)[0], action))

    def _observation(self, kernel: Kernel, seat: int) -> NDArray[np.uint8]:
        return np.ndarray(self.shape, np.uint8, self._encoder.observed(kernel, seat))

    def _mask(self, kernel: Kernel, seat: int) -> NDArray[np.int8]:
        return np.frombuffer(self._encoder.marked(kernel, seat), np.int8)

    def _code(self, kernel: Kernel, action: object) -> int:
        try:
            number = operator.index(action)  # type: ignore[arg-type]
        except TypeError:
            number = None
        if number is None or isinstance(action, bool):
            raise IllegalMove("env.not_an_action", kind=type(action).__name__)
        if not 0 <= number < self.actions or (code := self._encoder.move_for(kernel, number)) < 0:
            raise self._refusal(number, sorted(self._encoder.numbered(kernel)))
        return code

    def _refusal(self, action: object, legal: list[int]) -> IllegalMove:
        shown = ", ".join(map(str, legal[:_LEGAL_SHOWN])) + "…" * (len(legal) > _LEGAL_SHOWN)
        return IllegalMove("env.bad_action", action=quoted(action), count=self.actions, legal=shown)

    def _checked(self, view: View, *, is_due: bool = False) -> tuple[Kernel, int]:
        start = self._start
        setup = {"game": start.game, "players": start.players, "options": start.options}
        is_view = isinstance(view, View) and all(getattr(view, k) == v for k, v in setup.items())
        if not is_view or view.seat is None:
            raise Refusal("env.other_table", **setup)
        if not self._encoder.fits(kernel_of(view)):
            raise Refusal("env.too_wide")
        if is_due and view.to_move != view.seat:
            raise Refusal("bot.not_to_move")
        return kernel_of(view), view.seat


def _encoding(game: str, players: int, options: dict[str, object]) -> Encoding:
    return Encoding(game, players, **options)


def _payoffs(winners: list[int], players: int) -> list[float]:
    """Returns zero-sum payoffs, in which a sole winner gets 1."""
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    return [(share * players - 1) / (players - 1) for share in shares]
