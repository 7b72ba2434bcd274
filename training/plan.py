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
class Training:
    game: str
    tables: list[Table]  # they share one network, and take turns in self-play
    rounds: int  # of self-play and learning
    keep: float  # TD's lambda
    daring: float  # the share of random moves


def _papua(players: int, board: str, rounds: int) -> Training:
    tables = [(players, {"board": board, "family": family}) for family in [False] * 7 + [True]]
    return Training("papua", tables, rounds, keep=0.7, daring=0.01)


def _cacao(players: int, rounds: int) -> Training:
    return Training("cacao", [(players, {})], rounds, keep=0.5, daring=0.01)


TUNINGS = [
    Tuning("cacao", [(2, {}), (3, {}), (2, {}), (4, {})], steps=300, pairs=30, rate=0.3),
    Tuning("papua", [(4, {}), (3, {}), (4, {}), (5, {"board": "islet"})], 200, pairs=40, rate=0.3),
]
TRAININGS = [
    _papua(4, "island", 3600),
    _cacao(2, 320),
    _cacao(4, 100),
    _cacao(3, 80),
    *(_papua(players, "island", 140) for players in (3, 5, 6)),
    *(_papua(players, "islet", 60) for players in (3, 4, 5, 6)),
]
