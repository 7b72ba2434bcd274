"""Elo ratings with 95% intervals, from the results of a round robin.

A seat's chance to win is taken to be its bot's strength over the sum of all seats' strengths. With
two players that is Elo's own model.
"""

import math
import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean, quantiles

_RESAMPLES = 400
_PRIOR = 0.5  # wins for each side of each pairing, so that a perfect score has a finite rating
_CLOSE_ENOUGH = 1e-4
_ELO = 400 / math.log(10)


@dataclass(frozen=True)
class Pairing:
    """Games between two bots, each in its number of seats. `wins` holds the first one's shares."""

    bots: tuple[int, int]
    seats: tuple[int, int]
    wins: list[float]


@dataclass(frozen=True)
class Rating:
    elo: float
    low: float
    high: float


def ratings(count: int, pairings: list[Pairing]) -> list[Rating]:
    """The ratings have a mean of 0. Their intervals come from a bootstrap of each pairing."""
    rng = random.Random(0)
    played = [pairing for pairing in pairings if pairing.wins]
    fitted = _fit(count, [(pairing, math.fsum(pairing.wins)) for pairing in played], [1.0] * count)
    samples = [
        _elos(_fit(count, [(pairing, _resampled(pairing, rng)) for pairing in played], fitted))
        for _ in range(_RESAMPLES)
    ]
    found = []
    for elo, sampled in zip(_elos(fitted), zip(*samples, strict=True), strict=True):
        low, *_, high = quantiles(sampled, n=40)
        found.append(Rating(elo, min(low, elo), max(high, elo)))
    return found


def _resampled(pairing: Pairing, rng: random.Random) -> float:
    """A Bayesian bootstrap with the prior in it, so that a perfect score still has an interval."""
    results = {0.0: _PRIOR, 1.0: _PRIOR}
    for share, games in Counter(pairing.wins).items():
        results[share] = results.get(share, 0) + games
    weights = {share: rng.gammavariate(results[share], 1) for share in sorted(results)}
    mean = sum(share * weight for share, weight in weights.items()) / sum(weights.values())
    return (
        max(1e-3, min(mean * (len(pairing.wins) + 2 * _PRIOR), len(pairing.wins) + 0.999)) - _PRIOR
    )


def _fit(count: int, results: list[tuple[Pairing, float]], strengths: list[float]) -> list[float]:
    """The maximum-likelihood strengths, by Newman's iteration."""
    strengths = strengths.copy()
    for _ in range(1000):
        before = _elos(strengths)
        for bot in range(count):
            gained = lost = 0.0
            for pairing, wins in results:
                if bot not in pairing.bots:
                    continue
                side = pairing.bots.index(bot)
                won = (wins, len(pairing.wins) - wins)
                own = pairing.seats[side]
                other = pairing.seats[1 - side] * strengths[pairing.bots[1 - side]]
                gained += (won[side] + _PRIOR) * other / (own * strengths[bot] + other)
                lost += (won[1 - side] + _PRIOR) * own / (own * strengths[bot] + other)
            strengths[bot] = gained / lost if lost else 1.0
        if (
            max(abs(a - b) for a, b in zip(before, _elos(strengths), strict=True))
            < _CLOSE_ENOUGH * _ELO
        ):
            break
    return strengths


def _elos(strengths: Iterable[float]) -> list[float]:
    points = [_ELO * math.log(strength) for strength in strengths]
    return [point - fmean(points) for point in points]
