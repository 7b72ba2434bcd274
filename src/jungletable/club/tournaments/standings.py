"""Points by place, and the order of the entrants."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from jungletable.club.tournaments.entries import Reported
from jungletable.club.tournaments.tournament import Tournament

WIN = 6  # points; whole numbers for every place at tables of two, three and four
_PARTS = 60  # of a point; any number of seats divides it


def points_of(places: Sequence[int | None]) -> list[Fraction]:
    """Each gets the share of the rivals that they beat, so that any table's mean is WIN / 2.

    A tie beats half a rival. Whoever is absent gets nothing, and is no rival.
    """
    present = [place for place in places if place is not None]

    def points(own: int | None) -> Fraction:
        if own is None or len(present) == 1:
            return Fraction(0 if own is None else WIN)
        halves = sum(2 if own < other else own == other for other in present) - 1
        return Fraction(WIN * halves, 2 * (len(present) - 1))

    return [points(own) for own in places]


@dataclass
class Standing:
    player: str
    points: Fraction = Fraction(0)
    rivals_points: Fraction = Fraction(0)  # the mean over all rivals met (Buchholz)
    wins: int = 0
    margin: Fraction = Fraction(0)  # the sum of the scores above each table's mean
    games: int = 0
    rank: int = 1
    rivals: list[str] = field(default_factory=list)

    @property
    def merit(self) -> tuple[Fraction, Fraction, int, Fraction]:
        return self.points, self.rivals_points, self.wins, self.margin


def standings_of(tournament: Tournament) -> list[Standing]:
    """The best first. Those who left without playing are not listed."""
    rows = {entrant: Standing(entrant) for entrant in tournament.entrants}
    points, margins = Counter[str](), Counter[str]()  # in `_PARTS`, as whole numbers add quickly
    for paired in tournament.rounds:
        for table in paired.tables:
            if not (results := tournament.results.get(table["id"])):
                continue
            places, scores = results[-1].places, _margin_scores(results[-1])
            present = {
                seat: one for seat, one in enumerate(table["players"]) if places[seat] is not None
            }
            total = sum(scores[seat] for seat in present) if scores else 0
            for seat, player in present.items():
                row = rows[player]
                row.games += 1
                row.wins += places[seat] == 1
                row.rivals += [rival for rival in present.values() if rival != player]
                points[player] += _parts_of(tuple(places))[seat]
                if scores:
                    margins[player] += _PARTS * scores[seat] - _PARTS * total // len(present)
    for player, row in rows.items():
        row.points, row.margin = Fraction(points[player], _PARTS), Fraction(margins[player], _PARTS)
        if row.rivals:
            row.rivals_points = Fraction(
                sum(points[r] for r in row.rivals), _PARTS * len(row.rivals)
            )
    listed = [r for r in rows.values() if r.games or not tournament.entrants[r.player].has_left]
    listed.sort(key=lambda row: row.merit, reverse=True)
    for index in range(1, len(listed)):
        row, above = listed[index], listed[index - 1]
        row.rank = above.rank if row.merit == above.merit else index + 1
    return listed


def _margin_scores(result: Reported) -> list[int] | None:
    """Whoever resigned counts as at least a point below everyone who is placed above them."""
    if not result.scores:
        return None
    scores = [*result.scores]
    places = {seat: place for seat, place in enumerate(result.places) if place}
    for seat in sorted(places.keys() & set(result.resigned or ()), key=places.__getitem__):
        above = (scores[other] - 1 for other in places if places[other] < places[seat])
        scores[seat] = min([scores[seat], *above])
    return scores


@lru_cache(maxsize=1024)
def _parts_of(places: tuple[int | None, ...]) -> list[int]:
    return [int(_PARTS * points) for points in points_of(places)]
