"""Backs up and restores a database of any schema version. Both are safe beside a running server."""

import tempfile
import time
from pathlib import Path

import sqlalchemy as sa

from jungletable.server.storage import outages
from jungletable.server.storage.database import find_database, open_database, set_journal, using
from jungletable.server.storage.migrations import revision_of
from jungletable.support.errors import Refusal
from jungletable.support.files import writing

_ROWS_AT_ONCE = 2000
_DATED = "jungletable-????-??-??-??????.db"


def back_up(url: str | sa.URL | None, file: Path) -> int:
    """Copies one moment of a database into a new SQLite file, and returns the number of tables.

    The copy has the schema version of the source, which is not upgraded.
    """
    with writing(file):
        if file.exists():
            raise Refusal("server.backup_exists", file=str(file))
        draft = file.with_name(f"{file.name}.unfinished")
        draft.unlink(missing_ok=True)
    try:
        with using(find_database(url)) as source, _snapshot(source) as reading:
            revision = str(revision_of(reading))
            with using(open_database(_url_of(draft), revision)) as target:
                count = _copy(reading, target, _schema_of(target))
                set_journal(target, "DELETE")  # so that it opens on a disk that cannot be written
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    return count


def back_up_dated(url: str | None, folder: Path, keep: int) -> int:
    """Adds a file named by the time. Only if that works, removes all but the newest `keep`."""
    new = folder / time.strftime("jungletable-%Y-%m-%d-%H%M%S.db")
    count = back_up(url, new)
    older = sorted(set(folder.glob(_DATED)) - {new}, reverse=True)
    with writing(folder):
        for file in (*older[keep - 1 :], *folder.glob(f"{_DATED}.unfinished*")):
            file.unlink(missing_ok=True)
    return count


def restore(file: Path, url: str | None) -> int:
    """Upgrades a temporary copy of the backup, and copies that into an empty database."""
    with tempfile.TemporaryDirectory() as folder:
        back_up(_url_of(file), copy := Path(folder, "backup.db"))
        with using(open_database(_url_of(copy))) as source, using(open_database(url)) as target:
            schema = _schema_of(source)
            with _snapshot(source) as reading:
                return _copy(reading, target, schema, is_restoring=True)


def _snapshot(engine: sa.Engine) -> sa.Connection:
    if engine.name == "postgresql":  # SQLite's transactions see one moment anyway
        engine = engine.execution_options(isolation_level="REPEATABLE READ")
    return engine.connect()


def _schema_of(sqlite: sa.Engine) -> sa.MetaData:
    """Read from the file, because `schema.py` describes only the newest version."""
    schema = sa.MetaData()
    schema.reflect(sqlite, only=lambda name, _: name != "alembic_version")
    return schema


def _copy(
    reading: sa.Connection, target: sa.Engine, schema: sa.MetaData, *, is_restoring: bool = False
) -> int:
    with target.execution_options(writes=True).begin() as written:
        if is_restoring:
            outages.forget(written)  # a server may have run on the empty database
        if any(written.execute(table.select().limit(1)).first() for table in schema.sorted_tables):
            raise Refusal("server.database_not_empty")
        for table in schema.sorted_tables:
            rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
            for part in rows.mappings().partitions():
                written.execute(table.insert(), [dict(row) for row in part])
        if is_restoring:
            outages.beat(written, time.time(), 0)  # no clock is charged for the backup's age
        count = sa.select(sa.func.count()).select_from(schema.tables["tables"])
        return written.execute(count).scalar_one()


def _url_of(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))
