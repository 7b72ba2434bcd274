"""Opens a database, ready to use, or says why it cannot be."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path

from jungletable.server.storage.migrations import migrate, revision_of
from jungletable.support.errors import Refusal
from jungletable.support.optional_imports import needing

_PLAYERS_LOCK = 0x706C6179
# The rest of such a password would be taken for the host's name, and be shown in errors.
_AT_IN_PASSWORD = re.compile(r"postgres[^/]*//[^:/]*:[^@]*@(?:[^?]*@|[^=]*@)")


def default_url() -> sa.URL:
    folder = user_data_path("jungletable", appauthor=False)
    return sa.URL.create("sqlite", database=str(folder / "tables.db"))


def open_database(url: str | sa.URL | None, revision: str = "head") -> sa.Engine:
    """Creates the database or upgrades it, by default to the newest schema."""
    engine = _engine(url, create=True)
    try:
        with engine.execution_options(writes=True).connect() as connection:
            migrate(connection, revision)
            # A file that can only be read should fail now, not at the first move.
            connection.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))
            connection.commit()
        if engine.name == "sqlite":
            # It stays set in the file. Of two processes that start together, one may find it busy.
            with suppress(sqlite3.OperationalError):
                set_journal(engine, "WAL")
    except sa.exc.DBAPIError as error:
        raise Refusal("server.bad_database", where=_name(engine), why=first_line(error)) from None
    return engine


def find_database(url: str | sa.URL | None) -> sa.Engine:
    """An existing database of jungletable, of any schema version. It is not changed."""
    engine = _engine(url, create=False)
    try:
        with engine.connect() as connection:
            revision = revision_of(connection)
    except sa.exc.DBAPIError as error:
        why = first_line(error)
        raise Refusal("server.unreadable_database", where=_name(engine), why=why) from None
    if revision is None:
        engine.dispose()
        raise Refusal("server.foreign_database", where=_name(engine))
    return engine


@contextmanager
def using(engine: sa.Engine) -> Iterator[sa.Engine]:
    """For a command: turns a database's error into a refusal, and closes the connections."""
    try:
        yield engine
    except sa.exc.SQLAlchemyError as error:
        raise Refusal("server.database_failed", why=first_line(error)) from None
    finally:
        engine.dispose()


def set_journal(engine: sa.Engine, mode: str) -> None:
    with engine.connect() as connection:  # SQLite takes this only outside a transaction
        connection.connection.cursor().execute(f"PRAGMA journal_mode = {mode}")


def lock_players(connection: sa.Connection) -> None:
    """Until the commit, so that processes change players and ratings one at a time."""
    if connection.dialect.name == "postgresql":  # SQLite's one writer does the same
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_PLAYERS_LOCK})")


def first_line(error: sa.exc.SQLAlchemyError) -> str:
    """The driver's own words, without the statement, whose values may be secret."""
    return str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]


def _name(engine: sa.Engine) -> object:
    return engine.url.database if engine.name == "sqlite" else engine.url.set(query={})


def parse_url(url: str | sa.URL) -> sa.URL:
    """Its refusals quote nothing of the URL, which may hold a password."""
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise Refusal("server.bad_database_url") from None
    is_known = parsed.get_backend_name() in ("sqlite", "postgres", "postgresql")
    if not is_known or _AT_IN_PASSWORD.match(str(url)):
        raise Refusal("server.bad_database_url")
    return parsed


def _engine(url: str | sa.URL | None, *, create: bool) -> sa.Engine:
    parsed = default_url() if url is None else parse_url(url)
    try:
        is_sqlite = parsed.get_backend_name() == "sqlite"
        return _sqlite(parsed, create) if is_sqlite else _postgresql(parsed)
    except Refusal:
        raise
    except (sa.exc.ArgumentError, ValueError):
        raise Refusal("server.bad_database_url") from None
    except OSError as error:
        raise Refusal("server.bad_folder", folder=error.filename, why=error.strerror) from None


def _postgresql(url: sa.URL) -> sa.Engine:
    # Without these, a database that has vanished from the network would hang a move for minutes.
    timeouts = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "10"}
    encoding = {"client_encoding": "utf8"}  # or an SQL_ASCII database gives bytes for text
    url = url.set(drivername="postgresql+psycopg", query=timeouts | encoding | dict(url.query))
    # Behind PgBouncer each transaction may get another session, which has prepared nothing.
    options = {"prepare_threshold": None}
    with needing("postgres"):
        engine = sa.create_engine(
            url, hide_parameters=True, connect_args=options, pool_pre_ping=True, pool_size=8
        )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # It may also get a session that listens, and psycopg keeps what no handler takes.
        connection.add_notify_handler(lambda _: None)

    return engine


def _sqlite(url: sa.URL, create: bool) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        # One connection, lent to one thread at a time, because each would get its own database.
        pool: dict[str, Any] = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}
    else:
        path = Path(os.path.expanduser(str(url.database)))  # noqa: PTH111 - it never raises
        if not create and not path.exists():
            raise Refusal("file.missing", file=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        url, pool = url.set(database=str(path)), {}
    options = {"check_same_thread": False, "isolation_level": None}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=options, **pool)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # The driver would leave migrations outside the transaction, and lock late.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
