"""Thousands of games at once, stepped in compiled code without the GIL."""

import threading
from typing import NamedTuple

from jungletable.core.internals import game_of, kernel_of
from jungletable.envs._limits import CUT_SHORT
from jungletable.envs._seeding import checked_seed
from jungletable.envs._stepper import Stepper
from jungletable.envs.encoding import Encoding, _payoffs
from jungletable.support.errors import Refusal, locate
from jungletable.support.fields import Field
from jungletable.support.optional_imports import needing

with needing("rl", "numpy"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

__all__ = ["Batch", "Step"]
_MAX_GAMES = 2**17


class Step(NamedTuple):
    """Each array has a row per game."""

    observations: NDArray[np.uint8]  # of the seat that is to move
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]  # for every seat, of a game that has just ended
    terminated: NDArray[np.bool_]  # the row then shows the start of the next game
    truncated: NDArray[np.bool_]


class Batch:
    """Game n plays exactly like a PettingZoo environment that was reset with `seed + n`.

    With `reuse` it is quicker, but each step overwrites the last one's `observations` and `masks`.
    """

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        size: int,
        reuse: bool = False,
        **options: object,
    ):
        self.encoding = Encoding(game, players, **options)
        self.size = Field(size, "size").integer(1, _MAX_GAMES)
        self._reuses = Field(reuse, "reuse").boolean()
        start = self.encoding._start
        self._stepper = Stepper(
            kernel_of(start), game_of(start).encoder(kernel_of(start)), self.size
        )
        self._actions = np.frombuffer(self._stepper.action_array, np.intc)
        observations, masks, seats, winners = self._stepper.buffers
        self._observations = np.frombuffer(observations, np.uint8)
        self._masks = np.frombuffer(masks, np.bool_)
        self._seats, self._winners = (np.frombuffer(one, np.uint8) for one in (seats, winners))
        self._rewards = np.zeros((256, start.players), np.float32)  # indexed by winner bits
        for bits in range(1, 1 << start.players):
            seats_won = [seat for seat in range(start.players) if (bits >> seat) & 1]
            self._rewards[bits] = _payoffs(seats_won, start.players)
        self._lock = threading.Lock()
        self._is_running = False

    def reset(self, seed: int | None = None) -> Step:
        with self._lock:
            self._stepper.reset(checked_seed(seed))
            self._is_running = True
            return self._result()

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game. If any is illegal, raises and changes no game."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise Refusal("env.bad_actions", size=self.size, kind=given.dtype, shape=given.shape)
        with self._lock:
            if not self._is_running:
                raise Refusal("env.not_running")
            self._actions[:] = given
            self._actions[self._actions != given] = -1  # out of range; do not let it wrap round
            if (refused := self._stepper.step()) >= 0:
                legal = np.flatnonzero(self._masks.reshape(self.size, -1)[refused]).tolist()
                refusal = self.encoding._refusal(int(given[refused]), legal)
                raise locate(refusal, field=f"actions[{refused}]")
            return self._result()

    def _result(self) -> Step:
        truncated = self._winners == CUT_SHORT
        copy = not self._reuses
        return Step(
            np.array(self._observations, copy=copy).reshape(self.size, *self.encoding.shape),
            np.array(self._masks, copy=copy).reshape(self.size, -1),
            self._seats.astype(np.int64),
            self._rewards.take(self._winners, axis=0),
            (self._winners > 0) ^ truncated,
            truncated,
        )
