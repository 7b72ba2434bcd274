"""How much a plan gives away against the best one, and what that is called."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from jungletable.study.compare import Estimate

VERDICTS = {"blunder": 0.15, "mistake": 0.06, "inaccuracy": 0.02}  # the least loss of each
UNKNOWN_ERROR = 1.0  # the standard error of a loss that there was no time to measure


@dataclass(frozen=True)
class Loss:
    """A loss of win chance, with its standard error."""

    size: float
    error: float

    @property
    def verdict(self) -> str | None:
        if self.size <= self.error:
            return None
        return next((name for name, least in VERDICTS.items() if self.size >= least), None)


def loss_of(own: Estimate, best: Estimate) -> Loss:
    error = 0.0 if own is best else min(UNKNOWN_ERROR, math.hypot(own.error, best.error))
    return Loss(best.chance(own.seat) - own.chance(own.seat), error)


def estimate_of(estimates: list[Estimate], played: Sequence[int]) -> Estimate:
    """Returns the best of the estimates whose line starts with these moves."""
    return next(one for one in estimates if one.line[: len(played)] == tuple(played))
