"""A player's own level: the rung of the ladder at which they would win half their games.

Each game against rivals gives one measurement of it, its `performance`. The level is their running
mean, which trusts the first games most and never stops moving (a Kalman filter).
"""

from collections.abc import Iterable, Iterator
from statistics import fmean

from jungletable.bots.registry import ai_of
from jungletable.bots.rivals import RIVALS, rung_of
from jungletable.bots.skill import skill_of
from jungletable.core.internals import kernel_of
from jungletable.core.kernel import COMPILED
from jungletable.tables.table import Table

# Variances, in that of one performance.
_FIRST_DOUBT = 8.0
_LEARNING = 0.015  # how much a player may change from one game to the next
_GIVEN_UP = 2.0  # rungs below the rivals
_MAX_MOVES = 1500 if COMPILED else 0  # of a game whose luck is worked out while it is stored


def performance_at(table: Table) -> float | None:
    """Of a finished game's one person, in rungs. None if the game says nothing of their level."""
    if not table.tests_level or table.outcome is None:
        return None
    game, history, (seat,) = table.setup.game, table.history, table.seats.people
    rivals = fmean(rung_of(game, one.level) or 0 for one in table.seats if one.kind == "bot")
    if table.outcome.resigned:
        return rivals - _GIVEN_UP if seat in table.turnout.played else None
    if len(history.moves) > _MAX_MOVES:
        return rivals + (table.outcome.places[seat] == 1) * len(table.seats) - 1
    rung = ai_of(kernel_of(history.start)).rung
    return round(rivals + skill_of(history.start, history.moves, seat) / rung, 2)


def levels_after(game: str, performances: Iterable[float]) -> Iterator[float]:
    """It stays within half a rung of the ladder, so that one disaster is soon forgotten."""
    level, doubt = 0.0, _FIRST_DOUBT
    for performance in performances:
        trust = doubt / (doubt + 1)
        level = min(max(level + trust * (performance - level), -0.49), len(RIVALS[game]) - 0.51)
        doubt = trust + _LEARNING
        yield level
