"""The sequential test that new weights must pass to replace the package's."""

import random
from functools import partial
from pathlib import Path

from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match, Outcome
from jungletable.arena.sprt import Sprt, sequential_test
from jungletable.bots.budget import Budget
from training.plan import Training
from training.tables import random_table

_MAX_GAMES = 6000


def against(plan: Training, candidate: Path, holder: Path, seed: int) -> Sprt:
    """Plays the candidate in one seat, on tables like those of training. It must beat par."""
    seats = plan.gate.players
    play = partial(_play, plan, candidate, holder, seed)
    return sequential_test(play, seats, 1 / seats, 1 / seats + plan.gate.gain, max_games=_MAX_GAMES)


def _play(plan: Training, candidate: Path, holder: Path, seed: int, number: int) -> Outcome:
    seats, budget = plan.gate.players, Budget(iterations=plan.gate.iterations)
    table = random_table(plan.game, seats, random.Random(f"{seed} gate {number // seats}"))
    entrants = tuple(
        Entrant(f"expert@{file}", budget) for file in [candidate] + [holder] * (seats - 1)
    )
    return Match(plan.game, entrants, seed, table.options).play(number)
