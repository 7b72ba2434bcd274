"""Brings a database up to this version's schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from jungletable.support.errors import Refusal

SCRIPTS = Path(__file__).parent
_LOCK = 0x6A756E67  # so that processes that start together take turns, as SQLite's writers do


def migrate(connection: Connection, revision: str) -> None:
    """Whole or not at all, in a transaction of its own."""
    if connection.dialect.name == "postgresql":
        with connection.begin():
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
            revision_of(connection)
            command.upgrade(_config(connection), revision)
        return
    with _without_foreign_keys(connection), connection.begin():
        if revision_of(connection) == _scripts(connection).as_revision_number(revision):
            return  # counting orphans reads every row
        orphans = _orphans(connection)  # a host's own SQL may have left some
        command.upgrade(_config(connection), revision)
        if _orphans(connection) > orphans:
            raise Refusal("server.broken_upgrade")


@contextmanager
def _without_foreign_keys(connection: Connection) -> Iterator[None]:
    """SQLite alters a table by dropping and remaking it, and the drop would cascade."""
    cursor = connection.connection.cursor()  # SQLite takes this only outside a transaction
    cursor.execute("PRAGMA foreign_keys = OFF")
    try:
        yield
    finally:
        cursor.execute("PRAGMA foreign_keys = ON")


def _orphans(connection: Connection) -> int:
    count = connection.exec_driver_sql("SELECT count(*) FROM pragma_foreign_key_check")
    return int(count.scalar_one())


def revision_of(connection: Connection) -> str | None:
    """None if the database holds nothing of ours. A newer one is refused."""
    known = {script.revision for script in _scripts(connection).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise Refusal("server.newer_database", revision=current)
    return current


def _scripts(connection: Connection) -> ScriptDirectory:
    return ScriptDirectory.from_config(_config(connection))


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config
