"""Pub/sub between server processes, over PostgreSQL's LISTEN/NOTIFY.

A notice only says which table has changed. If one is lost, the next poll finds the change.
"""

import asyncio
import json
import threading
from collections.abc import Callable

import sqlalchemy as sa

from jungletable.support.fields import Json

_CHANNEL = "jungletable"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("message", type_=sa.Text)))
_PER_MESSAGE = 40  # notices, of under 200 bytes each. PostgreSQL takes up to 8,000
_POLL = 0.5  # seconds between checks for shutdown, and between attempts to connect


def notify(connection: sa.Connection, notices: list[Json]) -> None:
    """They are sent when the transaction commits, several to a message."""
    for first in range(0, len(notices), _PER_MESSAGE):
        connection.execute(_NOTIFY, {"message": json.dumps(notices[first : first + _PER_MESSAGE])})


class Listener:
    def __init__(self, engine: sa.Engine, on_notice: Callable[[Json], None]) -> None:
        self._engine = engine
        self._on_notice = on_notice
        self._loop = asyncio.get_running_loop()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join(2 * _POLL)  # a paused database may hold it for ever

    def _deliver(self, notices: list[Json]) -> None:
        for notice in notices:
            self._on_notice(notice)

    def _run(self) -> None:
        import psycopg  # an extra, which only a host with PostgreSQL has

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._closed.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not self._closed.is_set():
                        for message in connection.notifies(timeout=_POLL):
                            if not self._closed.is_set():  # or the loop may be gone
                                notices = json.loads(message.payload)
                                self._loop.call_soon_threadsafe(self._deliver, notices)
            except psycopg.Error:
                self._closed.wait(_POLL)  # the store logs that the database is away
