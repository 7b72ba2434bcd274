"""Tournaments of Papua or Cacao with random results, and no server."""

from jungletable.club.tournaments.entries import Entered, Opened, Reported
from jungletable.club.tournaments.rounds import next_round
from jungletable.club.tournaments.tournament import Tournament


def entered(entrants, table_size, rounds):
    settings = {"name": "Friday", "game": "cacao" if table_size < 5 else "papua", "options": {}}
    settings |= {"table_size": table_size, "round_count": rounds}
    opened = Tournament("id", Opened(settings=settings, organiser_hash="", organiser=None))
    return opened.after(*(Entered(id=n, kind="player", name=n) for n in map(str, range(entrants))))


def played_round(tournament, rng):
    paired, results = next_round(tournament, True, 0, rng), []
    for table in paired.tables:
        places = rng.sample(range(1, len(table["players"]) + 1), len(table["players"]))
        results.append(Reported(at=0, table=table["id"], by="player", places=places, scores=None))
    return tournament.after(paired, *results)
