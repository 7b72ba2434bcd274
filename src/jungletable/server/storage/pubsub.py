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
_POLL = 0.5  # seconds between checks for shutdown, and between attempts to connect


def notify(connection: sa.Connection, notice: Json) -> None:
    """The notice is sent when the transaction commits."""
    connection.execute(sa.select(sa.func.pg_notify(_CHANNEL, json.dumps(notice))))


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

    def _deliver(self, notice: Json) -> None:
        if not self._closed.is_set():  # or the loop may be gone
            self._loop.call_soon_threadsafe(self._on_notice, notice)

    def _run(self) -> None:
        import psycopg  # an extra, which only a host with PostgreSQL has

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._closed.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=_POLL):
                            self._deliver(json.loads(notice.payload))
            except psycopg.Error:
                self._closed.wait(_POLL)  # the store logs that the database is away
