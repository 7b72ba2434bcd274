"""Places a bot on the ladder of rivals, by playing it against those nearest to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match, Outcome
from jungletable.arena.statistics import Mean
from jungletable.bots.budget import Budget
from jungletable.bots.registry import ai_of
from jungletable.bots.rivals import RIVALS
from jungletable.bots.skill import skill_of
from jungletable.core.internals import kernel_of
from jungletable.core.state import State
from jungletable.support.errors import Refusal

_SEARCHING = (0.1, 0.15)  # the shares of the games that only look for the nearest rival


@dataclass(frozen=True)
class Rating:
    """Rungs count from 1. Beyond the ladder's ends they are an extrapolation."""

    rung: float
    low: float
    high: float
    rival: str  # the one that it was measured against
    games: int  # against that rival
    win_rate: float


def rate(
    start: State,
    bot: Entrant,
    games: int,
    seed: int,
    play: Callable[[Match, int], Iterable[Outcome]],
) -> Rating:
    """`play` gives the first so many games of a match."""
    names, players = RIVALS[start.game], start.players
    estimate = (len(names) - 1) / 2
    for stage, share in enumerate((*_SEARCHING, 1 - sum(_SEARCHING))):
        rung = min(max(round(estimate), 0), len(names) - 1)
        rivals = [Entrant(names[rung], Budget())] * (players - 1)
        match = Match(start.game, (bot, *rivals), seed * 10 + stage, start.options)
        deals = max(2, round(games * share / players))
        skill, wins = _measure(start, play(match, deals * players), deals)
        estimate = rung + skill.value
    low, high = estimate - skill.error, estimate + skill.error
    return Rating(estimate + 1, low + 1, high + 1, names[rung], deals * players, wins)


def _measure(start: State, outcomes: Iterable[Outcome], deals: int) -> tuple[Mean, float]:
    """The bot's lead in rungs, with a deal's games as one sample, and its share of the wins."""
    leads, wins, rung = [0.0] * deals, 0.0, ai_of(kernel_of(start)).rung
    for outcome in outcomes:
        if forfeit := outcome.forfeit:
            raise Refusal("arena.cannot_rate", why=forfeit.why("en"))
        skill = skill_of(start, outcome.record.moves, outcome.seats[0])
        leads[outcome.number // start.players] += skill / rung / start.players
        wins += outcome.wins[0]
    mean = Mean()
    for lead in leads:
        mean.add(lead)
    return mean, wins / deals / start.players
