"""The interface through which the bots get their knowledge of one game.

A parameter named `setup` is any kernel with the wanted player count and options.
"""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, TypeVar

from jungletable.bots.agent import Agent
from jungletable.bots.nn.network import Network
from jungletable.bots.nn.weights import read_network, read_weights
from jungletable.core.kernel import Kernel

K = TypeVar("K", bound=Kernel)


class GameAI(ABC, Generic[K]):
    folder: Path  # holds the weights that training writes
    layout: dict[str, int]  # the name and length of each group of the heuristic's weights
    greedy_noise: float  # the size of a small error in `greedy_values`
    heuristic_noise: float  # the size of a small error in the heuristic's ratings

    def heuristic_weights(self) -> list[float]:
        return read_weights(self.folder / "heuristic.json", self.layout)

    def baseline_weights(self) -> list[float]:
        """Returns the frozen weights of `baseline`, which lie outside the trained folder."""
        return read_weights(self.folder.parent / "baseline_weights.json", self.layout)

    def network_path(self, setup: K) -> Path:
        return self.folder / f"{self.network_name(setup)}.bin"

    def agent(self, setup: K, *, learned: bool) -> Agent:
        """Returns the network's agent if `learned` and a network exists, else the heuristic's."""
        if learned and (network := read_network(self.network_path(setup))):
            return self.network_agent(setup, network)
        return self.heuristic_agent(setup, self.heuristic_weights())

    def study_agent(self, setup: K) -> Agent:
        """Returns an agent for hints and reviews, which need accurate win chances."""
        agent = self.agent(setup, learned=True)
        agent.settings.grows_tree, agent.settings.stratified = False, True
        return agent

    @abstractmethod
    def greedy_values(self, kernel: K) -> dict[int, float]:
        """Returns the value of each legal move to the bot `greedy`."""

    @abstractmethod
    def sensible_moves(self, kernel: K) -> list[int]:
        """Returns the legal moves, except those that waste a free gain or miss a win in one."""

    @abstractmethod
    def heuristic_agent(self, setup: K, weights: list[float]) -> Agent: ...

    @abstractmethod
    def network_name(self, setup: K) -> str: ...

    # What an AI with networks fills in.

    def greedy_quarters(self, kernel: K, agent: Agent) -> int:
        """Returns the `SearchSettings.greedy_quarters` that `expert` uses in this position."""
        return 0

    def network_agent(self, setup: K, network: Network) -> Agent:
        raise NotImplementedError

    def input_count(self, setup: K) -> int:
        raise NotImplementedError
