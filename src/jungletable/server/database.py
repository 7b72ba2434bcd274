"""Opens a database, ready to use, or says why it cannot be."""

import os
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path

from jungletable.core.errors import Refusal
from jungletable.server.migrations import migrate


def default_url() -> sa.URL:
    folder = user_data_path("jungletable", appauthor=False)
    return sa.URL.create("sqlite", database=str(folder / "tables.db"))


def open_database(url: str | None) -> sa.Engine:
    try:
        parsed = default_url() if url is None else sa.make_url(url)
        engine = _sqlite(parsed) if parsed.get_backend_name() == "sqlite" else _other(parsed)
    except (sa.exc.ArgumentError, ValueError, ImportError) as error:
        raise Refusal("server.bad_database_url", why=str(error)) from None
    except OSError as error:
        raise Refusal("server.bad_folder", folder=error.filename, why=error.strerror) from None
    try:
        with engine.execution_options(writes=True).begin() as connection:
            migrate(connection)
            # A file that can only be read should fail now, not at the first move.
            connection.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))
        if engine.name == "sqlite":
            with engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    except sa.exc.DBAPIError as error:
        where = engine.url.database if engine.name == "sqlite" else engine.url
        raise Refusal("server.bad_database", where=where, why=first_line(error)) from None
    return engine


def first_line(error: sa.exc.SQLAlchemyError) -> str:
    """The driver's own words, without the statement, whose values may be secret."""
    return str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]


def _other(url: sa.URL) -> sa.Engine:
    return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        # One connection, lent to one thread at a time, because each would get its own database.
        pool: dict[str, Any] = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}
    else:
        path = Path(os.path.expanduser(str(url.database)))  # noqa: PTH111 - it never raises
        path.parent.mkdir(parents=True, exist_ok=True)
        url, pool = url.set(database=str(path)), {}
    options = {"check_same_thread": False, "isolation_level": None}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=options, **pool)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # The driver would leave migrations outside the transaction, and lock late.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
