"""What has changed in a tournament since a phone last asked. Each patch is made only once."""

from collections import OrderedDict
from functools import lru_cache

from jungletable.club.tournaments import views
from jungletable.club.tournaments.tournament import Tournament
from jungletable.support.patches import patch_of

_KEPT = 64  # states, of all tournaments together


class TournamentPatches:
    def __init__(self) -> None:
        self._shown: OrderedDict[tuple[str, str], Tournament] = OrderedDict()

    def note_shown(self, tournament: Tournament) -> None:
        self._shown[tournament.id, tournament.stamp] = tournament
        self._shown.move_to_end((tournament.id, tournament.stamp))
        if len(self._shown) > _KEPT:
            self._shown.popitem(last=False)

    def shown(self, tournament_id: str, stamp: str) -> Tournament | None:
        """None if the state with that stamp is no longer known."""
        return self._shown.get((tournament_id, stamp))


@lru_cache(maxsize=_KEPT)
def patch_between(old: Tournament, new: Tournament) -> object:
    return patch_of(_by_entrant(old), _by_entrant(new))


def _by_entrant(tournament: Tournament) -> object:
    """The standings in the entrants' order, so that a row does not move when its rank changes."""
    whole = views.whole(tournament)
    rows = {row["player"]: row for row in whole["standings"]}
    return {**whole, "standings": [rows[one] for one in tournament.entrants if one in rows]}
