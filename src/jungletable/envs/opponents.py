"""OpenSpiel's own searches with random rollouts, as bots: `jungletable.envs.opponents:MCTS`."""

import time
from abc import ABC, abstractmethod
from typing import Any

from jungletable.bots.levels import USUAL_SECONDS, read_budget
from jungletable.core.internals import game_of
from jungletable.core.move import Move
from jungletable.core.view import View
from jungletable.envs.openspiel import _State
from jungletable.support.errors import Refusal
from jungletable.support.optional_imports import needing

with needing("openspiel"):
    import numpy as np
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts

__all__ = ["ISMCTS", "MCTS"]
_EXPLORATION = 1.4
_LEAST_SIMULATIONS = 3


class _Opponent(ABC):
    """These searches take no time limit, so their simulations follow the last move's speed."""

    def __init__(
        self, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
    ) -> None:
        self._budget = read_budget(seconds, iterations)
        self._rng = np.random.RandomState(seed)
        self._simulations = max(iterations or 0, _LEAST_SIMULATIONS)

    def choose(self, view: View) -> Move:
        if len(moves := view.legal_moves()) == 1:
            return moves[0]
        started = time.perf_counter()
        game = pyspiel.load_game(
            f"jungletable_{view.game}", {"players": view.players, **view.options}
        )
        state = _State(game, view.sample(int(self._rng.randint(2**31))))
        action = self._search(game, state)
        if self._budget.iterations is None:
            pace = self._simulations / (time.perf_counter() - started)
            wanted = round(pace * (self._budget.seconds or USUAL_SECONDS))
            self._simulations = max(_LEAST_SIMULATIONS, wanted)
        return game_of(view).move(state._codes()[int(action)])

    @abstractmethod
    def _search(self, game: Any, state: _State) -> int: ...


class MCTS(_Opponent):
    """Monte Carlo tree search. In a game with secrets it searches one determinization."""

    def _search(self, game: Any, state: _State) -> int:
        # Use the Python version, since `pyspiel.MCTSBot` crashes on games written in Python.
        rollouts = mcts.RandomRolloutEvaluator(1, self._rng)
        bot = mcts.MCTSBot(game, _EXPLORATION, self._simulations, rollouts, random_state=self._rng)
        return int(bot.step(state))


class ISMCTS(_Opponent):
    """Information-set Monte Carlo tree search, for games with secrets."""

    def _search(self, game: Any, state: _State) -> int:
        if not game_of(state.now).has_secrets:
            raise Refusal("env.no_secrets")
        rollouts = mcts.RandomRolloutEvaluator(1, self._rng)
        bot = ismcts.ISMCTSBot(
            game, rollouts, _EXPLORATION, self._simulations, random_state=self._rng
        )
        bot.set_resampler(lambda real, seat: real.resample_from_infostate(seat, self._rng.uniform))
        return int(bot.step(state))
