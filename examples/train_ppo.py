"""Trains MaskablePPO at Papua against random rivals: python train_ppo.py [MINUTES]

It needs `pip install sb3-contrib`. Then: jungletable arena papua train_ppo:Trained random random
random -o board=islet
"""

import sys
import time
from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import jungletable as jt
from jungletable.envs.encoding import Encoding
from jungletable.envs.pettingzoo import env

TABLE: dict[str, Any] = {"game": "papua", "players": 4, "board": "islet"}
MODEL = "papua_ppo.zip"


class OneSeat(gymnasium.Env[Any, Any]):
    """One seat's real choices. The other seats play at random."""

    def __init__(self) -> None:
        self.game, self.seat = env(**TABLE), "player_0"
        self.action_space = self.game.action_space(self.seat)
        self.observation_space = gymnasium.spaces.Box(0, 4, self.game.encoding.shape, np.float32)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self.game.reset(seed=seed)
        observation, _, ended, cut_short, info = self._next_choice()
        return self.reset() if ended or cut_short else (observation, info)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self.game.step(action)
        return self._next_choice()

    def action_masks(self) -> Any:
        return self.game.observe(self.seat)["action_mask"].astype(bool)

    def _next_choice(self) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        game, seat = self.game, self.seat
        while not (game.terminations[seat] or game.truncations[seat]):
            legal = game.observe(game.agent_selection)["action_mask"].nonzero()[0]
            if game.agent_selection == seat and len(legal) > 1:
                break
            game.step(legal[self.np_random.integers(len(legal))])
        observation = game.observe(seat)["observation"].astype(np.float32)
        return observation, game.rewards[seat], game.terminations[seat], game.truncations[seat], {}


@cache
def trained() -> tuple[MaskablePPO, Encoding]:
    return MaskablePPO.load(MODEL), Encoding(**TABLE)


class Trained:
    """The saved agent as a bot, for the arena or a real table."""

    def choose(self, view: jt.View) -> jt.Move:
        model, encoding = trained()
        observation, mask = encoding.observation(view), encoding.mask(view).astype(bool)
        action, _ = model.predict(observation, action_masks=mask, deterministic=True)
        return encoding.move(view, int(action))


def train(minutes: float) -> None:
    if Path(MODEL).exists():
        sys.exit(f"{MODEL} exists already. Move it away to train another.")
    games = make_vec_env(OneSeat, 16, seed=1)
    model = MaskablePPO(
        "MlpPolicy", games, n_steps=256, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=1
    )
    end = time.monotonic() + 60 * minutes
    model.learn(10**9, callback=lambda *_: time.monotonic() < end)
    model.save(MODEL)
    print(f"{model.num_timesteps} choices; saved as {MODEL}")


if __name__ == "__main__":
    train(float(sys.argv[1]) if sys.argv[1:] else 10)
