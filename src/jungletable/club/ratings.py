"""Ratings by openskill's Plackett-Luce model, which takes any number of seats."""

from collections.abc import Sequence
from itertools import chain, permutations, product
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from jungletable.club.schemas import Rating

MIN_GAMES = 3  # to be on the leaderboard
_MODEL = PlackettLuce()
# Players are shown a scale like Elo's.
_START, _POINTS = 1500, 40


class Skill(NamedTuple):
    """On openskill's own scale."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def rating(self) -> int:
        return round(_START + (self.mu - _MODEL.mu) * _POINTS)

    def shown(self) -> Rating:
        return {
            "rating": self.rating,
            "deviation": round(self.sigma * _POINTS),
            "games": self.games,
        }


def rate(before: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a game.

    Seats that tie get the mean over the orders in which they could have finished. The model's
    own rule for ties can pay third place as much as a shared win.
    """
    seats = range(len(places))
    tied = [[seat for seat in seats if places[seat] == place] for place in sorted(set(places))]
    orders = [list(chain(*order)) for order in product(*map(permutations, tied))]
    afters = [_rate_in_order(before, order) for order in orders]
    return [
        Skill(
            mu=fmean(after[seat].mu for after in afters),
            sigma=fmean(after[seat].sigma for after in afters),
            games=before[seat].games + 1,
        )
        for seat in seats
    ]


def _rate_in_order(before: Sequence[Skill], order: list[int]) -> dict[int, PlackettLuceRating]:
    teams = [[_MODEL.rating(before[seat].mu, before[seat].sigma)] for seat in order]
    return {seat: rating for seat, (rating,) in zip(order, _MODEL.rate(teams), strict=True)}
