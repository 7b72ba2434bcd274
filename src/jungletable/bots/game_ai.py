"""What a game tells the bots about playing it well."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, TypeVar

from jungletable.bots.guide import Guide
from jungletable.bots.nn.network import Network
from jungletable.bots.nn.weights import flatten, read_named, read_network
from jungletable.core.kernel import Kernel

K = TypeVar("K", bound=Kernel)


class GameAI(ABC, Generic[K]):
    folder: Path  # of the weights
    layout: dict[str, int]  # of the rating's weights
    greedy_slip: float  # a small misjudgement, in the units of `greedy_values`
    rating_slip: float  # and in those of the rating

    def rating_weights(self) -> list[float]:
        return flatten(read_named(self.folder / "rating.json"), self.layout)

    def network_path(self, table: K) -> Path:
        return self.folder / f"{self.network_name(table)}.bin"

    def guide(self, table: K, *, learned: bool) -> Guide:
        """The baseline's guide; or the network's, if it is wanted and this table has one."""
        network = read_network(self.network_path(table)) if learned else None
        if network is None:
            return self.rating_guide(table, self.rating_weights())
        return self.network_guide(table, network)

    @abstractmethod
    def greedy_values(self, kernel: K) -> dict[int, float]:
        """What each legal move is worth to the bot `greedy`."""

    @abstractmethod
    def sensible_moves(self, kernel: K) -> list[int]:
        """The legal moves without those that waste a free gain or miss a win in one."""

    @abstractmethod
    def careless_quarters(self, kernel: K, guide: Guide) -> int:
        """In how many of four simulations the mover should expect its rivals to play greedily."""

    @abstractmethod
    def rating_guide(self, table: K, weights: list[float]) -> Guide: ...

    @abstractmethod
    def network_guide(self, table: K, network: Network) -> Guide: ...

    @abstractmethod
    def network_name(self, table: K) -> str: ...

    @abstractmethod
    def input_count(self, table: K) -> int: ...
