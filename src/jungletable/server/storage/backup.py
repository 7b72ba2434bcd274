"""Backs tables up, restores them and deletes them, all safely beside a running server."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from jungletable.server.storage.database import (
    find_database,
    first_line,
    open_database,
    set_journal,
)
from jungletable.server.storage.schema import metadata, tables
from jungletable.support.errors import Refusal
from jungletable.support.files import writing

_ROWS_AT_ONCE = 2000
_TABLES_AT_ONCE = 100  # for each transaction, so that pruning holds up no move for long


def back_up(url: str | None, file: Path) -> int:
    """Copies one moment of any database into a new SQLite file, and gives the number of tables."""
    with writing(file):
        if file.exists():
            raise Refusal("server.backup_exists", file=str(file))
        draft = file.with_name(f"{file.name}.unfinished")
        draft.unlink(missing_ok=True)
    try:
        with _using(find_database(url)) as source, _using(open_database(_url_of(draft))) as target:
            count = _copy(source, target)
            set_journal(target, "DELETE")  # so that it opens on a disk that cannot be written
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    return count


def restore(file: Path, url: str | None) -> int:
    with _using(find_database(_url_of(file))) as source, _using(open_database(url)) as target:
        return _copy(source, target)


def delete(url: str | None, table_id: str) -> None:
    with _using(find_database(url)) as engine:
        if not _delete(engine, tables.c.id == table_id):
            raise Refusal("server.no_table")


def prune(url: str | None, days: float, *, unfinished: bool) -> int:
    """Deletes the tables where nothing has happened for so long."""
    old = tables.c.updated_at < time.time() - days * 86_400
    if not unfinished:
        old &= tables.c.status == "over"
    some = tables.c.id.in_(sa.select(tables.c.id).where(old).limit(_TABLES_AT_ONCE)) & old
    with _using(find_database(url)) as engine:
        return sum(iter(lambda: _delete(engine, some), 0))


def _delete(engine: sa.Engine, which: sa.ColumnElement[bool]) -> int:
    with engine.execution_options(writes=True).begin() as connection:
        return connection.execute(tables.delete().where(which)).rowcount


def _copy(source: sa.Engine, target: sa.Engine) -> int:
    if source.name == "postgresql":
        source = source.execution_options(isolation_level="REPEATABLE READ")
    count = sa.select(sa.func.count()).select_from(tables)
    with source.begin() as reading, target.execution_options(writes=True).begin() as written:
        if written.scalar(count):
            raise Refusal("server.database_not_empty")
        for table in metadata.sorted_tables:
            rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
            for part in rows.mappings().partitions():
                written.execute(table.insert(), [dict(row) for row in part])
        return written.execute(count).scalar_one()


def _url_of(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


@contextmanager
def _using(engine: sa.Engine) -> Iterator[sa.Engine]:
    try:
        yield engine
    except sa.exc.SQLAlchemyError as error:
        raise Refusal("server.database_failed", why=first_line(error)) from None
    finally:
        engine.dispose()
