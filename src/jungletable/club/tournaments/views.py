"""A tournament as anyone with its id may see it."""

from functools import lru_cache

from jungletable.club.tournaments import schemas
from jungletable.club.tournaments.entrant import Entrant
from jungletable.club.tournaments.entries import Pairing, Reported
from jungletable.club.tournaments.standings import Standing, points_of, standings_of
from jungletable.club.tournaments.tournament import Tournament


@lru_cache(maxsize=8)  # every phone asks for the same
def whole(tournament: Tournament) -> schemas.Tournament:
    minutes = tournament.settings["minutes"]
    return {
        **tournament.settings,
        "id": tournament.id,
        "status": tournament.status,
        "version": tournament.number,
        "stamp": tournament.stamp,
        "is_ended": tournament.is_ended,
        "entrants": [*map(_entrant, tournament.entrants.values())],
        "rounds": [
            {
                "number": number,
                "real_tables": paired.real_tables,
                "ends_at": minutes and paired.at + 60 * minutes,
                "tables": [_table(tournament, table) for table in paired.tables],
            }
            for number, paired in enumerate(tournament.rounds, 1)
        ],
        "standings": [*map(_standing, standings_of(tournament))],
    }


def card(tournament: Tournament) -> schemas.TournamentCard:
    name, game = tournament.settings["name"], tournament.settings["game"]
    return {"id": tournament.id, "name": name, "game": game, "status": tournament.status}


def _entrant(one: Entrant) -> schemas.Entrant:
    return {
        "id": one.id,
        "kind": one.kind,
        "name": one.name,
        "number": one.number,
        "has_left": one.has_left,
        "is_removed": one.is_removed,
        "link": one.links if one.working_link else None,
    }


def _table(tournament: Tournament, table: Pairing) -> schemas.RoundTable:
    results = [*map(_result, tournament.results.get(table["id"], ()))]
    return {
        **table,
        "result": results[-1] if results else None,
        "corrected": results[:-1],
        "is_closed": table["id"] in tournament.closed,
    }


def _result(entry: Reported) -> schemas.TableResult:
    return {
        "at": entry.at,
        "by": entry.by,
        "places": entry.places,
        "scores": entry.scores,
        "resigned": entry.resigned or [],
        "points": [*map(float, points_of(entry.places))],
    }


def _standing(row: Standing) -> schemas.Standing:
    return {
        "player": row.player,
        "rank": row.rank,
        "points": float(row.points),
        "rivals_points": float(row.rivals_points),
        "wins": row.wins,
        "margin": float(row.margin),
        "games": row.games,
    }
