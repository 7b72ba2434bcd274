"""How much a plan gives away against the best one, and what that is called."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from jungletable.study.compare import Estimate

VERDICTS = {"blunder": 0.15, "mistake": 0.06, "inaccuracy": 0.02}  # the least cost of each
_POINT = 0.015  # the cost of one point of the final margin
_SAFER = 0.01  # a plan that wins this much more often may give up any number of points
_ACCURACY_SCALE = 0.2  # of a fair share of the wins; this cost leaves an accuracy of 1/e


@dataclass(frozen=True)
class Loss:
    """A loss of win chance with its uncertainty, and of final margin if the game has points."""

    size: float
    error: float
    points: float | None = None

    @property
    def cost(self) -> float:
        """The greater of the two losses, so that a turn counts in a game that is decided too."""
        return max(0.0, self.size, self._cost_in_points)

    @property
    def verdict(self) -> str | None:
        cost = max(self.size if self.size > self.error else 0.0, self._cost_in_points)
        return next((name for name, least in VERDICTS.items() if cost >= least), None)

    @property
    def _cost_in_points(self) -> float:
        return _POINT * self.points if self.points and self.size > -_SAFER else 0.0

    def accuracy(self, players: int) -> float:
        """From 100 for the best plan down towards 0."""
        return 100 * math.exp(-self.cost * players / _ACCURACY_SCALE)

    def without(self, part: "Loss") -> "Loss":
        points = None if self.points is None else self.points - (part.points or 0)
        return Loss(self.size - part.size, self.error, points)


def loss_of(own: Estimate, best: Estimate, players: int | None = None) -> Loss:
    """The loss has points if `players` is given and the game has them."""
    error = 0.0 if own is best else math.hypot(own.error, best.error)
    low, high = (lead_of(one, players) if players else None for one in (own, best))
    points = None if low is None or high is None else high - low
    return Loss(best.chance(own.seat) - own.chance(own.seat), error, points)


def lead_of(estimate: Estimate, players: int) -> float | None:
    """Returns the expected final margin over the best rival, if the game has points."""
    scores = [estimate.score(seat) for seat in range(players)]
    return scores.pop(estimate.seat) - max(scores) if any(scores) else None


def estimate_of(estimates: list[Estimate], played: Sequence[int]) -> Estimate:
    """Returns the best of the estimates whose line starts with these moves."""
    return next(one for one in estimates if one.line[: len(played)] == tuple(played))
