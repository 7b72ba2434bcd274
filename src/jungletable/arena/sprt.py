"""A sequential probability ratio test of the first entrant's win rate, on paired games.

One sample is its mean result over a deal: the same draws and rolls, in every rotation of the
seats. Each hypothesis gets the likeliest distribution that has its mean (a generalised SPRT), so
the variance that the pairing removes makes the test shorter. A normal approximation errs twice as
often with four seats, where the results are skewed.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import Literal

from jungletable.arena.match import Outcome, in_order
from jungletable.arena.parallel import play_games
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json

ERROR_RATE = 0.05  # of each kind
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
MAX_GAMES = 20_000  # unless the caller sets another limit


class Sprt:
    """`passed` means that the win rate is above `low`, and `failed` that it is below `high`."""

    def __init__(self, seats: int, low: float, high: float) -> None:
        if not all(isinstance(rate, int | float) for rate in (low, high)) or not 0 < low < high < 1:
            raise Refusal("arena.bad_sprt")
        self.low, self.high = low, high
        self._seats = seats
        self._deal: list[float] = []
        self._deals = Counter[float]()
        self.llr = 0.0  # the log-likelihood ratio of `high` to `low`

    def add(self, wins: float) -> None:
        """Takes the first entrant's share of each game, in the order of the games' numbers."""
        self._deal.append(wins)
        if len(self._deal) == self._seats:
            self._deals[round(sum(self._deal) / self._seats, 9)] += 1
            self._deal.clear()
            self.llr = _misfit(self._deals, self.low) - _misfit(self._deals, self.high)

    def follow(self, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        """Yields the games in the order of their numbers, until there is a verdict.

        Taking them as they end would favour short games, and depend on the number of jobs.
        """
        for outcome in in_order(outcomes):
            self.add(outcome.wins[0])
            yield outcome
            if self.verdict != "undecided":
                return

    @property
    def games(self) -> int:
        return self._deals.total() * self._seats

    @property
    def win_rate(self) -> float:
        total = sum(result * count for result, count in self._deals.items())
        return total / max(1, self._deals.total())

    @property
    def verdict(self) -> Literal["passed", "failed", "undecided"]:
        if abs(self.llr) < BOUND:
            return "undecided"
        return "passed" if self.llr > 0 else "failed"

    def json(self) -> Json:
        return {"verdict": self.verdict, "llr": self.llr, "low": self.low, "high": self.high}


def _misfit(results: Counter[float], mean: float) -> float:
    """The log-likelihood lost by requiring this mean of a distribution on 0 to 1.

    By Lagrange duality it is the maximum of a concave function, which bisection finds.
    """
    gaps = [(result - mean, count) for result, count in results.items()]
    least, most, slope = -1 / (1 - mean), 1 / mean, 0.0
    for _ in range(16):
        slope = (least + most) / 2
        if sum(count * gap / (1 + slope * gap) for gap, count in gaps) > 0:
            least = slope
        else:
            most = slope
    return sum(count * math.log1p(slope * gap) for gap, count in gaps)


def usual_games(test: Sprt | None) -> int:
    return MAX_GAMES if test else 100


def sequential_test(
    play: Callable[[int], Outcome],
    seats: int,
    low: float,
    high: float,
    *,
    max_games: int = MAX_GAMES,
    jobs: int = 1,
) -> Sprt:
    """Plays until there is a verdict, and returns the test.

    `play` is a `Match.play`, or a function that picks a match for each deal, `number // seats`.
    A forfeit raises, since it says nothing about strength.
    """
    test = Sprt(seats, low, high)
    with closing(play_games(play, range(max_games), jobs)) as outcomes:
        for outcome in test.follow(outcomes):
            if outcome.forfeit:
                raise Refusal("arena.no_move", why=outcome.forfeit.why("en"))
    return test
