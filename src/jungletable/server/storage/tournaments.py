"""Tournaments' entries. Whoever appends one holds `lock_players`."""

from collections.abc import Collection

import sqlalchemy as sa

from jungletable.club.tournaments.entries import Entry, Opened, TablesClosed, read_entry
from jungletable.club.tournaments.tournament import Tournament
from jungletable.server.storage import schema
from jungletable.server.storage.schema import player_tournaments, tables
from jungletable.server.storage.schema import tournament_entries as stored
from jungletable.support.errors import NotFound

_ENTRIES = (  # built once, as every phone in the hall asks every few seconds
    sa.select(stored.c.body)
    .where(stored.c.tournament_id == sa.bindparam("tournament"))
    .where(stored.c.number >= sa.bindparam("first"))
    .order_by(stored.c.number)
)


def entries(connection: sa.Connection, tournament: str, first: int) -> list[Entry]:
    return [
        *map(read_entry, connection.scalars(_ENTRIES, {"tournament": tournament, "first": first}))
    ]


def newest(connection: sa.Connection, tournament: str, known: Tournament | None) -> Tournament:
    """Reads only the entries that the known one lacks."""
    added = entries(connection, tournament, known.number + 1 if known else 0)
    if known:
        return known.after(*added) if added else known
    if not added or not isinstance(added[0], Opened):
        raise NotFound("club.no_tournament")
    return Tournament(tournament, added[0]).after(*added[1:])


def all_ids(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(sa.select(stored.c.tournament_id).where(stored.c.number == 0)))


def append(connection: sa.Connection, tournament: str, entry: Entry) -> None:
    last = sa.select(sa.func.max(stored.c.number)).where(stored.c.tournament_id == tournament)
    number = 0 if isinstance(entry, Opened) else connection.execute(last).scalar_one() + 1
    row = {"tournament_id": tournament, "number": number, "body": entry.to_json()}
    connection.execute(stored.insert(), row)


def note_deleted(connection: sa.Connection, table_ids: Collection[str]) -> None:
    """Tells their tournaments, before the tables go."""
    of_tables = schema.entries.c.table_id.in_(table_ids) & (schema.entries.c.number == 0)
    openings = sa.select(schema.entries.c.table_id, schema.entries.c.body).where(of_tables)
    for table_id, opening in connection.execute(openings).all():
        if tournament := opening.get("tournament"):
            append(connection, tournament, TablesClosed(tables=[table_id]))


def stopped_among(connection: sa.Connection, table_ids: Collection[str]) -> set[str]:
    """Those that do not exist, or where neither a person nor a bot is due."""
    is_running = tables.c.to_move.is_not(None) | tables.c.due_at.is_not(None)
    query = sa.select(tables.c.id).where(tables.c.id.in_(table_ids), is_running)
    return set(table_ids) - set(connection.scalars(query))


def note_player(connection: sa.Connection, tournament: str, player: str, now: float) -> None:
    key = {"player_id": player, "tournament_id": tournament}
    if not connection.execute(player_tournaments.select().filter_by(**key)).first():
        connection.execute(player_tournaments.insert().values(added_at=now, **key))


def ids_of(connection: sa.Connection, player: str, most: int | None = None) -> list[str]:
    """The latest first."""
    query = sa.select(player_tournaments.c.tournament_id).filter_by(player_id=player)
    latest = query.order_by(player_tournaments.c.added_at.desc()).limit(most)
    return list(connection.scalars(latest))


def numbers(connection: sa.Connection, ids: list[str]) -> dict[str, int]:
    """The number of the last entry, for each of these tournaments that exists, in their order."""
    query = sa.select(stored.c.tournament_id, sa.func.max(stored.c.number))
    query = query.where(stored.c.tournament_id.in_(ids)).group_by(stored.c.tournament_id)
    found = {row[0]: row[1] for row in connection.execute(query)} if ids else {}
    return {one: found[one] for one in ids if one in found}
