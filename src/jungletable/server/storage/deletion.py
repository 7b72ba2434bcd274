"""Deletes one table, or the old ones. Both are safe beside a running server."""

import time

import sqlalchemy as sa

from jungletable.server.storage import tournaments
from jungletable.server.storage.database import find_database, lock_players, using
from jungletable.server.storage.schema import tables
from jungletable.support.errors import Refusal

_TABLES_AT_ONCE = 100  # for each transaction, so that pruning delays no move for long
_REST = 0.1  # seconds after each, the longest that a writer who waits for SQLite sleeps


def delete(url: str | None, table_id: str) -> None:
    with using(find_database(url)) as engine:
        if not _delete(engine, tables.c.id == table_id):
            raise Refusal("server.no_table")


def prune(url: str | None, days: float, *, unfinished: bool) -> int:
    """Deletes the tables where nothing has happened for so many days."""
    old = tables.c.updated_at < time.time() - days * 86_400
    if not unfinished:
        old &= tables.c.status == "over"
    count = 0
    with using(find_database(url)) as engine:
        while deleted := _delete(engine, old):
            count += deleted
            time.sleep(_REST)
    return count


def _delete(engine: sa.Engine, which: sa.ColumnElement[bool]) -> int:
    with engine.execution_options(writes=True).begin() as connection:
        lock_players(connection)
        some = sa.select(tables.c.id).where(which).limit(_TABLES_AT_ONCE).with_for_update()
        table_ids = connection.scalars(some).all()
        tournaments.note_deleted(connection, table_ids)
        return connection.execute(tables.delete().where(tables.c.id.in_(table_ids))).rowcount
