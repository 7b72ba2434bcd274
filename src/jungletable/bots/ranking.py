"""The one ranking of turns, which `expert`, hints, reviews, puzzles and tactics all follow.

Winning comes first. Points decide only between turns whose chances are level, which in a game
with points means the same whole percent. So the figures that a player sees never contradict it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from jungletable.bots.expectimax.model import SCORES


class Prospect(NamedTuple):
    """What a seat can expect after a turn. The greater is the better."""

    chance: float
    lead: float | None  # the final margin over the best rival, if the game has points


def prospect_of(values: Sequence[float], seat: int, players: int, has_points: bool) -> Prospect:
    """`values` are as in `Model.values`."""
    chance = min(max(values[seat], 0.0), 1.0)
    if not has_points:
        return Prospect(chance, None)
    scores = list(values[SCORES : SCORES + players])
    return Prospect(round(chance, 2), scores.pop(seat) - max(scores))
