"""Lists tournaments and replaces an organiser's token. Both are safe beside a running server."""

from jungletable.club.tournaments.actions import replace_organiser
from jungletable.club.tournaments.tournament import Tournament
from jungletable.server.storage import tournaments
from jungletable.server.storage.database import find_database, lock_players, using
from jungletable.support.errors import NotFound
from jungletable.tables.tokens import TABLE_ID, new_token


def all_tournaments(url: str | None) -> list[Tournament]:
    """The one that was played last comes last, before those that have not begun."""
    with using(find_database(url)) as engine, engine.connect() as connection:
        found = [tournaments.newest(connection, n, None) for n in tournaments.all_ids(connection)]
    return sorted(found, key=lambda one: one.rounds[-1].at if one.rounds else float("inf"))


def new_token_for(url: str | None, tournament_id: str) -> tuple[Tournament, str]:
    if not TABLE_ID.fullmatch(tournament_id):
        raise NotFound("club.no_tournament")
    with using(find_database(url)) as engine, engine.execution_options(writes=True).begin() as to:
        lock_players(to)
        found, token = tournaments.newest(to, tournament_id, None), new_token()
        tournaments.append(to, tournament_id, replace_organiser(token))
    return found, token
