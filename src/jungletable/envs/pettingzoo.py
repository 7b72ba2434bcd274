"""The games as PettingZoo AEC environments."""

from typing import Any

from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.drawing import sketch_of
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import CHANCE, Move
from jungletable.core.view import View
from jungletable.envs._limits import MAX_STEPS
from jungletable.envs._seeding import checked_seed
from jungletable.envs.encoding import Encoding, _payoffs
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.support.optional_imports import needing

with needing("rl"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

    from jungletable.envs._painting import painted

__all__ = ["Env", "env"]
_MODES = ("ansi", "human", "rgb_array")
Observation = dict[str, Any]


def env(
    game: str, players: int | None = None, *, render_mode: str | None = None, **options: object
) -> "Env":
    """Returns an environment with agents `player_0` and so on. It makes the draws and rolls."""
    return Env(Encoding(game, players, **options), render_mode)


class Env(AECEnv[str, Observation, Any]):
    """A PettingZoo AEC environment. Create one with `env`."""

    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        start = encoding._start
        self.encoding = encoding
        self.render_mode = render_mode and Field(render_mode, "render_mode").choice(_MODES)
        self.metadata = {
            "name": f"jungletable_{start.game}_v0",
            "render_modes": list(_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(start.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self._seats}
        self.observation_spaces = {agent: _observation_space(encoding) for agent in self._seats}
        self.agents = []
        self._state, self._luck = start.copy(), ChanceStreams(0)
        self._seed, self._episode, self._steps = checked_seed(None), -1, 0

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. Without a seed, starts the next game of the previous seed."""
        if seed is not None:
            self._seed, self._episode = checked_seed(seed), -1
        self._episode += 1
        self._state, self._steps = self.encoding._start.copy(), 0
        self._luck = ChanceStreams(self._seed, self._episode)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self._check_begun()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        kernel, seat = kernel_of(self._state), self._seats[agent]
        return {
            "observation": self.encoding._observation(kernel, seat),
            "action_mask": self.encoding._mask(kernel, seat),
        }

    def step(self, action: Any) -> None:
        """A masked or out-of-range action raises `IllegalMove`, and changes nothing."""
        if not self.agents:
            raise Refusal("env.not_running")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        kernel = kernel_of(self._state)
        kernel.play(self.encoding._code(kernel, action))
        self._moved()

    def view(self, agent: str | None = None) -> View:
        """Returns an agent's view, by default that of the agent to move. Bots take a view."""
        self._check_begun()
        return self._state.view(self._seats[agent or self.agent_selection])

    def action_of(self, move: Move | str) -> int:
        return self.encoding.action(self.view(), move)

    def move_of(self, action: int) -> Move:
        return self.encoding.move(self.view(), action)

    def render(self) -> Any:
        """Renders the game as a spectator sees it."""
        view = self._state.view(None)
        if self.render_mode == "rgb_array":
            return painted(sketch_of(game_of(view), kernel_of(view), []))
        if self.render_mode == "human":
            print(view)
        return str(view) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Does nothing, because the environment holds no resources."""

    def _play(self, move: str) -> None:
        """A step for a bot's move, which needs no action."""
        self._state.play(move)
        self._moved()

    def _moved(self) -> None:
        self._steps += 1
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def _check_begun(self) -> None:
        if self._episode < 0:
            raise Refusal("env.not_running")

    def _go_on(self) -> None:
        kernel = kernel_of(self._state)
        while kernel.actor == CHANCE:
            kernel.play(self._luck.chance_move(kernel))
        if kernel.actor >= 0:
            self.agent_selection = self.possible_agents[kernel.actor]
            if self._steps == MAX_STEPS:
                self.truncations = dict.fromkeys(self.agents, True)
            return
        payoffs = _payoffs(kernel.winners() or [], kernel.players)
        self.rewards = dict(zip(self.agents, payoffs, strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()


def _observation_space(encoding: Encoding) -> spaces.Space[Observation]:
    observation = spaces.Box(0, 255, encoding.shape, np.uint8)
    mask = spaces.Box(0, 1, (encoding.actions,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": mask})
