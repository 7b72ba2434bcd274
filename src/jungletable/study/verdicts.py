"""How much a plan gives away against the best one, and what that is called."""

import math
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


def loss_of(own: Estimate, best: Estimate) -> Loss:
    error = 0.0 if own is best else math.hypot(own.error, best.error)
    low, high = own.prospect.lead, best.prospect.lead
    points = None if low is None or high is None else high - low
    return Loss(best.chance(own.seat) - own.chance(own.seat), error, points)
