"""Tournaments of Papua or Cacao with random results, and no server."""

from jungletable.club.tournaments.rounds import next_round
from jungletable.club.tournaments.tournament import Tournament


def entered(entrants, table_size, rounds):
    settings = {"name": "Friday", "game": "cacao" if table_size < 5 else "papua", "options": {}}
    settings |= {"table_size": table_size, "round_count": rounds}
    opened = Tournament(
        "id", {"type": "open", "settings": settings, "organiser_hash": "", "organiser": None}
    )
    names = map(str, range(entrants))
    return opened.after(*({"type": "enter", "id": n, "kind": "player", "name": n} for n in names))


def played_round(tournament, rng):
    paired, results = next_round(tournament, True, 0, rng), []
    for table in paired["tables"]:
        places = rng.sample(range(1, len(table["players"]) + 1), len(table["players"]))
        results.append({"type": "result", "table": table["id"], "by": "player", "places": places})
    return tournament.after(paired, *(result | {"scores": None} for result in results))
