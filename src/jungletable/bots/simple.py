"""The base class of the built-in bots, and the fixed opponents `random` and `greedy`."""

import random
from abc import ABC, abstractmethod

from jungletable.bots.registry import ai_of
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Move
from jungletable.core.view import View
from jungletable.support.errors import Refusal


class Bot(ABC):
    def __init__(self, seed: int | None) -> None:
        self._seed = random.SystemRandom().getrandbits(64) if seed is None else seed
        self._rng = random.Random(self._seed)
        self._cancelled = False

    def choose(self, view: View) -> Move:
        """Returns a move for the view's seat. A forced move is returned at once."""
        if not isinstance(view, View):
            raise Refusal("bot.needs_view")
        moves = view.legal_moves()
        if not moves:
            raise Refusal("bot.not_to_move")
        return moves[0] if len(moves) == 1 else self._pick(view)

    def cancel(self) -> None:
        """Makes the current and every later `choose` return at once. Safe from any thread."""
        self._cancelled = True

    def _rng_at(self, view: View) -> random.Random:
        """Seeded by the position too, so that the move does not depend on earlier calls."""
        return random.Random(f"{self._seed} {view.position()}")

    @abstractmethod
    def _pick(self, view: View) -> Move: ...


class RandomBot(Bot):
    def _pick(self, view: View) -> Move:
        return self._rng.choice(view.legal_moves())


class GreedyBot(Bot):
    def _pick(self, view: View) -> Move:
        values = ai_of(kernel_of(view)).greedy_values(kernel_of(view))
        good_enough = max(values.values()) - 1e-6  # equal averages may differ by rounding
        best = [move for move, value in values.items() if value >= good_enough]
        return game_of(view).move(self._rng.choice(best))
