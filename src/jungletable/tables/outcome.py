"""How a game ended. Ratings, standings, history, records and the page all read this."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from jungletable.core.internals import game_of, kernel_of
from jungletable.core.state import State
from jungletable.tables.entries import Opened
from jungletable.tables.turnout import Turnout

Ruling = Sequence[int | None]  # each seat's place, or None if it was absent


@dataclass(frozen=True)
class Outcome:
    places: list[int]  # from 1; the absent come after everyone else
    scores: list[int]
    resigned: tuple[int, ...]
    absent: frozenset[int]  # only a tournament has any
    rated: frozenset[int]  # the seats whose ratings change
    is_ruled: bool  # whether the places were given, and not worked out
    ended_at: float

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]


def outcome_of(
    state: State, opening: Opened, turnout: Turnout, ruling: Ruling | None, ended_at: float
) -> Outcome:
    seats = range(state.players)
    if ruling:
        absent = frozenset(seat for seat in seats if ruling[seat] is None)
        merits: list[Any] = [-(place or 0) for place in ruling]
    else:
        absent = turnout.no_shows if opening.tournament else frozenset()
        merits = _merits(state, turnout.resigned)
    places = _ranks([(seat not in absent, merits[seat]) for seat in seats])
    if _has_no_winner(absent, ruling, state.players):
        places = [state.players] * state.players
    return Outcome(
        places=places,
        scores=state.scores,
        resigned=turnout.resigned,
        absent=absent,
        rated=turnout.played if opening.rated and len(turnout.played) >= 2 else frozenset(),
        is_ruled=ruling is not None,
        ended_at=ended_at,
    )


def places_in(state: State) -> list[int]:
    """Of a game that everyone has played to its end."""
    return _ranks(_merits(state, ()))


def _has_no_winner(absent: Collection[int], ruling: Ruling | None, seats: int) -> bool:
    return len(absent) == seats or (ruling is not None and 1 not in ruling)


def _merits(state: State, resigned: Sequence[int]) -> list[tuple[int, bool, int, int]]:
    """More is better. The first to resign comes last."""
    scores, ties = state.scores, game_of(state).tie_breaks(kernel_of(state))
    return [
        (resigned.index(seat), False, 0, 0)
        if seat in resigned
        else (state.players, seat in (state.winners or ()), scores[seat], ties[seat])
        for seat in range(state.players)
    ]


def _ranks(merits: Sequence[Any]) -> list[int]:
    return [1 + sum(other > own for other in merits) for own in merits]
