"""One seat of a game as a Gymnasium environment. Bots play the other seats."""

import operator
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jungletable.bots.levels import LEVELS, OPEN_ENDED, new_bot
from jungletable.core.view import View
from jungletable.envs import pettingzoo
from jungletable.games import GAMES
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.support.optional_imports import needing

with needing("rl"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Env", "env"]
Observation = NDArray[np.uint8]
Info = dict[str, Any]


def env(
    game: str,
    players: int | None = None,
    *,
    opponents: object = "normal",
    seat: int | None = None,
    iterations: int = 100,
    render_mode: str | None = None,
    **options: object,
) -> "Env":
    """`opponents` is a level or a bot for all other seats, or a list with one for each."""
    table = pettingzoo.env(game, players, render_mode=render_mode, **options)
    made = Env(table, opponents, seat, iterations)
    # As `gymnasium.make` would, so that tools can make the environment again.
    given = {"game": game, "players": players, "opponents": opponents, "seat": seat}
    given |= {"iterations": iterations, "render_mode": render_mode, **options}
    made.spec = replace(gymnasium.spec(_id(game)), kwargs=given)
    return made


class Env(gymnasium.Env[Observation, Any]):
    """A Gymnasium environment. Create one with `env` or `gymnasium.make`."""

    metadata = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, game: pettingzoo.Env, opponents: object, seat: int | None, iterations: int
    ) -> None:
        self._iterations = Field(iterations, "iterations").integer(1, 10**12)
        self._game = game
        self.render_mode, self.encoding = self._game.render_mode, self._game.encoding
        self.action_space = gymnasium.spaces.Discrete(self.encoding.actions)
        self.observation_space = gymnasium.spaces.Box(0, 255, self.encoding.shape, np.uint8)
        self._players = len(self._game.possible_agents)
        self._opponents = _checked(opponents, self._players - 1)
        self._seat = None if seat is None else Field(seat, "seat").integer(0, self._players - 1)
        self._agent, self._is_running = "", False
        self._bots: dict[str, Any] = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        rng, agents = self.np_random, self._game.possible_agents
        seat = int(rng.integers(self._players)) if self._seat is None else self._seat
        self._agent, *others = agents[seat:] + agents[:seat]
        self._bots = dict(zip(others, map(self._bot, self._opponents), strict=True))
        self._game.reset(seed=int(rng.integers(2**63)))
        self._is_running = True
        # The first move is asked even if it is forced, so that no episode is empty.
        self._play_on(skip_forced=False)
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """A masked action loses the game, since Gymnasium allows any action of the space."""
        if not self._is_running:
            raise Refusal("env.not_running")
        if self.action_space.contains(action) and not self.action_masks()[operator.index(action)]:
            self._is_running = False
            loss = -1 / (self._players - 1)
            return self._observation(), loss, True, False, self._info(illegal=True)
        game, agent = self._game, self._agent
        game.step(action)
        self._play_on(skip_forced=True)
        ended, cut_short = game.terminations[agent], game.truncations[agent]
        self._is_running = not (ended or cut_short)
        return self._observation(), game.rewards[agent], ended, cut_short, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. sb3-contrib's MaskablePPO looks for this name."""
        return np.array(self._seen()["action_mask"], np.bool_)

    def view(self) -> View:
        """The learner's view, which `encoding.move` and `encoding.action` take."""
        return self._game.view(self._agent)

    def render(self) -> Any:
        return self._game.render()

    def _bot(self, opponent: Any) -> Any:
        if not isinstance(opponent, str):
            return opponent
        iterations = self._iterations if opponent in OPEN_ENDED else None
        return new_bot(opponent, int(self.np_random.integers(2**63)), iterations=iterations)

    def _play_on(self, *, skip_forced: bool) -> None:
        game = self._game
        while not (game.terminations[self._agent] or game.truncations[self._agent]):
            view = game.view()
            if game.agent_selection != self._agent:
                game._play(self._bots[game.agent_selection].choose(view))
            elif skip_forced and len(moves := view.legal_moves()) == 1:
                game._play(moves[0])
            else:
                return

    def _seen(self) -> pettingzoo.Observation:
        self._game._check_begun()
        return self._game.observe(self._agent)

    def _observation(self) -> Observation:
        observation: Observation = self._seen()["observation"]
        return observation

    def _info(self, *, illegal: bool = False) -> Info:
        return {"action_mask": self._seen()["action_mask"], "illegal": illegal}


def _checked(opponents: object, count: int) -> Sequence[object]:
    given = opponents if isinstance(opponents, list | tuple) else [opponents] * count
    for one in Field(given, "opponents").items(count, count):
        if isinstance(one.value, type) or not hasattr(one.value, "choose"):
            one.choice(LEVELS)
    return given


def _id(game: str) -> str:
    return f"jungletable/{game.title()}-v0"


for _name in GAMES:
    gymnasium.register(_id(_name), f"{__name__}:env", kwargs={"game": _name})
