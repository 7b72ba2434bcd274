"""The interface through which the bots get their knowledge of one game.

A parameter named `setup` is any kernel with the wanted player count and options.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Generic, TypeVar

from jungletable.bots.agent import Agent
from jungletable.bots.expectimax.model import Model
from jungletable.bots.expectimax.settings import Settings
from jungletable.bots.expectimax.tree import Tree
from jungletable.bots.mcts import settings as mcts
from jungletable.bots.mcts.tree import Tree as Simulations
from jungletable.bots.nn.network_file import Layout, Weights, read_packaged
from jungletable.bots.weight_groups import read_weights
from jungletable.core.kernel import Kernel

K = TypeVar("K", bound=Kernel)


class GameAI(ABC, Generic[K]):
    folder: Path  # holds the weights that training writes
    layout: dict[str, int]  # the name and length of each group of the heuristic's weights
    idle_margin: float  # the most that a rival gives up for a turn that brings it nothing
    effort = 1.0  # the share of a rival's iterations that it runs, since they differ in cost
    rung: float  # by how much of the search's reward a rival beats the one below it
    network_path: Path
    inputs: Layout
    search_settings: Settings
    simulation_settings: mcts.Settings | None = None  # None leaves it all to expectimax

    def heuristic_weights(self) -> list[float]:
        return read_weights(self.folder / "heuristic.json", self.layout)

    def baseline_weights(self) -> list[float]:
        """Returns the frozen weights of `baseline`, which lie outside the trained folder."""
        return read_weights(self.folder.parent / "baseline_weights.json", self.layout)

    def network_weights(self) -> Weights:
        return read_packaged(self.network_path, self.inputs)

    def tree(
        self, setup: K, seed: int, weights: Weights | None = None, root_width: int = 0
    ) -> Tree:
        """Returns an expectimax tree, by default with the packaged network.

        `root_width` is the fewest moves to try, however low the policy rates them.
        """
        model = self.model(setup, weights or self.network_weights())
        width = max(self.search_settings.root_width, root_width)
        return Tree(setup, model, replace(self.search_settings, root_width=width), seed)

    def simulations(self, kernel: K, model: Model, seed: int) -> Simulations | None:
        settings = self.simulation_settings
        return Simulations(kernel, model, settings, seed) if settings else None

    @abstractmethod
    def greedy_values(self, kernel: K) -> dict[int, float]:
        """Returns the value of each legal move to the bot `greedy`."""

    @abstractmethod
    def gains(self, kernel: K, lines: Sequence[Sequence[int]]) -> list[dict[str, float]]:
        """Returns what each plan brings the mover at once: `own`, and what a taste can be for."""

    @abstractmethod
    def sensible_moves(self, kernel: K) -> list[int]:
        """Returns the legal moves, except those that waste a free gain or miss a win in one."""

    @abstractmethod
    def heuristic_agent(self, setup: K, weights: list[float]) -> Agent: ...

    @abstractmethod
    def model(self, setup: K, weights: Weights) -> Model: ...
