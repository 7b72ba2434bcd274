"""What is trained, and for how long. These figures made the shipped weights."""

from dataclasses import dataclass
from typing import Any

Table = tuple[int, dict[str, Any]]  # players and options


@dataclass(frozen=True)
class Tuning:
    game: str
    tables: list[Table]
    steps: int
    pairs: int  # of games for each nudge
    rate: float  # a step's length, in nudges


@dataclass(frozen=True)
class Stage:
    """It starts from the weights of the stage before, and its learning rate falls to nearly 0."""

    rounds: int  # of self-play and learning
    rate: float = 1.5e-3


@dataclass(frozen=True)
class Training:
    game: str
    tables: list[Table]  # they share one network, and take turns in self-play
    stages: tuple[Stage, ...]
    keep: float  # TD's lambda
    daring: float  # the share of random moves


def _papua(players: int, board: str, *stages: Stage) -> Training:
    tables = [(players, {"board": board, "family": family}) for family in [False] * 7 + [True]]
    return Training("papua", tables, stages, keep=0.7, daring=0.01)


def _cacao(players: int, *stages: Stage) -> Training:
    return Training("cacao", [(players, {})], stages, keep=0.5, daring=0.01)


TUNINGS = [
    Tuning("cacao", [(2, {}), (3, {}), (2, {}), (4, {})], steps=300, pairs=30, rate=0.3),
    Tuning("papua", [(4, {}), (3, {}), (4, {}), (5, {"board": "islet"})], 200, pairs=40, rate=0.3),
]
TRAININGS = [
    _papua(4, "island", Stage(3600)),
    _cacao(2, Stage(320), Stage(240, 6e-4)),
    _cacao(4, Stage(100), Stage(260, 1e-3)),
    _cacao(3, Stage(80), Stage(100, 1e-3)),
    *(_papua(players, "island", Stage(140), Stage(120, 1e-3)) for players in (3, 5, 6)),
    *(_papua(players, "islet", Stage(60), Stage(80, 1e-3)) for players in (3, 4, 5, 6)),
]
