"""Ratings by openskill's Plackett-Luce model, which takes any number of seats, and ties."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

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
    """Each seat's skill after a game."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        Skill(new.mu, new.sigma, old.games + 1) for old, (new,) in zip(before, after, strict=True)
    ]
