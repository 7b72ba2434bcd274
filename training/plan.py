"""What is trained, and for how long. These figures made the shipped weights."""

import random
from dataclasses import dataclass
from typing import Any

from jungletable.games.cacao.modules.box import BIG, MODULES

Table = tuple[int, dict[str, Any]]  # players and options


@dataclass(frozen=True)
class Tuning:
    name: str  # of its first guess, and of its job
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


def _mixes(count: int) -> list[Table]:
    """Returns seeded tables on which each module is as often on as off, with a few Big Games."""
    rng, tables = random.Random(0), list[Table]()
    for index in range(count):
        chosen = [name for name in MODULES if rng.random() < 0.5] or MODULES
        modules = BIG if index % 12 in (1, 2) else " ".join(chosen)
        tables.append((2 + index % 3, {"modules": modules}))
    return tables


TUNINGS = [
    Tuning("cacao", "cacao", [(2, {}), (3, {}), (2, {}), (4, {})], steps=300, pairs=30, rate=0.3),
    Tuning("cacao-modules", "cacao", _mixes(64), steps=200, pairs=12, rate=0.3),
    Tuning(
        "papua",
        "papua",
        [(4, {}), (3, {}), (4, {}), (5, {"board": "islet"})],
        200,
        pairs=40,
        rate=0.3,
    ),
]
TRAININGS = [
    _papua(4, "island", Stage(3600)),
    _cacao(2, Stage(320), Stage(240, 6e-4)),
    _cacao(4, Stage(100), Stage(260, 1e-3)),
    _cacao(3, Stage(80), Stage(100, 1e-3)),
    *(_papua(players, "island", Stage(140), Stage(120, 1e-3)) for players in (3, 5, 6)),
    *(_papua(players, "islet", Stage(60), Stage(80, 1e-3)) for players in (3, 4, 5, 6)),
]
