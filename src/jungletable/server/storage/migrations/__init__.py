"""Brings a database up to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from jungletable.support.errors import Refusal

SCRIPTS = Path(__file__).parent
_LOCK = 0x6A756E67  # held while migrating, so that processes that start together take turns


def migrate(connection: Connection, revision: str) -> None:
    if connection.dialect.name == "postgresql":  # SQLite's one writer does the same
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
    revision_of(connection)
    command.upgrade(_config(connection), revision)


def revision_of(connection: Connection) -> str | None:
    """None if the database holds nothing of ours. A newer one is refused."""
    scripts = ScriptDirectory.from_config(_config(connection))
    known = {script.revision for script in scripts.walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise Refusal("server.newer_database", revision=current)
    return current


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config
