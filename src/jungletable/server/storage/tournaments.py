"""Tournaments' entries. Whoever appends one holds `lock_players`."""

import sqlalchemy as sa

from jungletable.club.tournaments.entries import Entry
from jungletable.server.storage.schema import player_tournaments
from jungletable.server.storage.schema import tournament_entries as stored


def entries(connection: sa.Connection, tournament: str, first: int) -> list[Entry]:
    wanted = (stored.c.tournament_id == tournament) & (stored.c.number >= first)
    query = sa.select(stored.c.body).where(wanted).order_by(stored.c.number)
    return list(connection.scalars(query))


def append(connection: sa.Connection, tournament: str, entry: Entry) -> None:
    last = sa.select(sa.func.max(stored.c.number)).where(stored.c.tournament_id == tournament)
    number = 0 if entry["type"] == "open" else connection.execute(last).scalar_one() + 1
    connection.execute(stored.insert().values(tournament_id=tournament, number=number, body=entry))


def note_player(connection: sa.Connection, tournament: str, player: str, now: float) -> None:
    key = {"player_id": player, "tournament_id": tournament}
    if not connection.execute(player_tournaments.select().filter_by(**key)).first():
        connection.execute(player_tournaments.insert().values(added_at=now, **key))


def ids_of(connection: sa.Connection, player: str, most: int | None = None) -> list[str]:
    """The latest first."""
    query = sa.select(player_tournaments.c.tournament_id).filter_by(player_id=player)
    latest = query.order_by(player_tournaments.c.added_at.desc()).limit(most)
    return list(connection.scalars(latest))
