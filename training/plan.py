"""What is trained, and for how long. These stages made the shipped weights."""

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
    examples: dict[int, int]  # how many a round plays, for each number of players
    rate: float
    td_lambda: float  # the λ of TD(λ)
    iterations: int = 0  # of each search in Cacao; Papua looks one roll ahead
    window: int = 8  # how many rounds are kept to learn from
    reuse: float = 3.0  # how often an example is learned from, on average


@dataclass(frozen=True)
class Gate:
    players: int
    iterations: int
    gain: float  # the win rate over par that the test is to notice


@dataclass(frozen=True)
class Training:
    game: str
    gate: Gate
    stages: tuple[Stage, ...]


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
]
_CACAO = {2: 24_000, 3: 6_000, 4: 12_000}
_PAPUA = {3: 8_000, 4: 24_000, 5: 6_000, 6: 4_000}
TRAININGS = [
    Training(
        "cacao",
        Gate(2, iterations=100, gain=0.04),
        (
            Stage(24, _CACAO, 2e-3, 0.8, iterations=1, window=4),
            Stage(70, _CACAO, 1.5e-3, 0.7, iterations=24),
            Stage(150, {2: 16_000, 3: 6_000, 4: 20_000}, 1e-3, 0.7, 24, window=12, reuse=2.5),
        ),
    ),
    Training(
        "papua",
        Gate(4, iterations=1, gain=0.025),
        (
            Stage(40, _PAPUA, 2e-3, 0.9, window=4, reuse=2),
            Stage(120, _PAPUA, 1.5e-3, 0.8, window=6, reuse=2),
        ),
    ),
]
