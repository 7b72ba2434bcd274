"""Win rates and margins with 95% intervals."""

import math
from dataclasses import dataclass
from fractions import Fraction

from jungletable.arena.match import Outcome
from jungletable.support.fields import Json

Z = 1.96


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The Wilson interval. Near 0 and 1 the normal approximation would shrink to nothing."""
    if not games:
        return 0.0, 1.0
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    half = Z * math.sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    rate = wins / games
    return max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half))


@dataclass
class Mean:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def error(self) -> float:
        """Half the width of the 95% interval."""
        if self.count < 2:
            return 0.0
        variance = (self.squares - self.total**2 / self.count) / (self.count - 1)
        return Z * math.sqrt(max(0.0, variance) / self.count)


class Standing:
    """One entrant's results. The sums are exact, so the order of the games does not matter."""

    def __init__(self, name: str, entrant: int) -> None:
        self.name = name
        self._entrant = entrant
        self._games = self._forfeits = self._choices = 0
        self._wins = Fraction(0)
        self._seconds = 0.0
        self._margin = Mean()

    def add(self, outcome: Outcome) -> None:
        self._games += 1
        self._wins += Fraction(outcome.wins[self._entrant]).limit_denominator(60)
        self._seconds += outcome.seconds[self._entrant]
        self._choices += outcome.choices[self._entrant]
        self._forfeits += outcome.forfeit is not None and outcome.forfeit.entrant == self._entrant
        if outcome.margins:
            self._margin.add(outcome.margins[self._entrant])

    @property
    def seconds_per_move(self) -> float:
        return self._seconds / max(1, self._choices)

    def json(self) -> Json:
        low, high = wilson(float(self._wins), self._games)
        return {
            "name": self.name,
            "win_rate": float(self._wins) / max(1, self._games),
            "low": low,
            "high": high,
            "margin": self._margin.value,
            "margin_error": self._margin.error,
            "forfeits": self._forfeits,
        }
