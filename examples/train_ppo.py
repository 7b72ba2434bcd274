"""Trains MaskablePPO at Papua against random rivals: python train_ppo.py [MINUTES]

It needs `pip install sb3-contrib`. Then: jungletable arena papua train_ppo:Trained random random
random -o board=islet
"""

import sys
import time
from functools import cache
from pathlib import Path
from typing import Any

from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import jungletable as jt
from jungletable.envs.encoding import Encoding
from jungletable.envs.gymnasium import env

TABLE: dict[str, Any] = {"game": "papua", "players": 4, "board": "islet"}
MODEL = "papua_ppo.zip"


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
    games = make_vec_env(lambda: env(**TABLE, opponents="random"), 16, seed=1)
    model = MaskablePPO(
        "MlpPolicy", games, n_steps=256, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=1
    )
    end = time.monotonic() + 60 * minutes
    model.learn(10**9, callback=lambda *_: time.monotonic() < end)
    model.save(MODEL)
    print(f"{model.num_timesteps} choices; saved as {MODEL}")


if __name__ == "__main__":
    train(float(sys.argv[1]) if sys.argv[1:] else 10)
