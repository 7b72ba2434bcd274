"""What is trained, and for how long. These figures made the shipped weights."""

from dataclasses import dataclass
from typing import Any

Table = tuple[int, dict[str, Any]]  # players and options


@dataclass(frozen=True)
class Tuning:
    game: str
    tables: list[Table]
    steps: int
    pairs: int  # of games for each perturbation
    rate: float  # the step size, in perturbations


@dataclass(frozen=True)
class Stage:
    """A stage starts from the previous stage's weights. Its learning rate decays to near 0."""

    rounds: int  # of self-play and learning
    rate: float = 1.5e-3


@dataclass(frozen=True)
class Training:
    game: str
    tables: list[Table]  # these share one network, and take turns in self-play
    stages: tuple[Stage, ...]
    td_lambda: float  # the λ of TD(λ)
    epsilon: float  # the share of moves that are random, for exploration


def _papua(players: int, board: str, *stages: Stage) -> Training:
    tables = [(players, {"board": board, "family": family}) for family in [False] * 7 + [True]]
    return Training("papua", tables, stages, td_lambda=0.7, epsilon=0.01)


def _cacao(players: int, *stages: Stage) -> Training:
    return Training("cacao", [(players, {})], stages, td_lambda=0.5, epsilon=0.01)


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
