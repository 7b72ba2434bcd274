"""Runs transactions off the event loop, and turns a failing database into `Unavailable`."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from jungletable.server.errors import Unavailable
from jungletable.server.storage.database import first_line, lock_players
from jungletable.server.storage.group_commit import GroupCommit
from jungletable.server.storage.pubsub import notify
from jungletable.server.storage.schema import tables
from jungletable.server.storage.timed_calls import DatabaseThreads
from jungletable.support.fields import Json

T = TypeVar("T")
P = ParamSpec("P")
log = logging.getLogger("jungletable")
_LOG_INTERVAL = 10.0  # seconds between two lines in the log about a database that is down


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.name == "postgresql"  # with other server processes
        self._writing = engine.execution_options(writes=True)
        self._next_log = 0.0
        self._threads = DatabaseThreads(readers=4)
        self.entries = GroupCommit(self._writing, self.is_shared, partial(self._run, writes=True))

    async def check(self) -> None:
        """Raises `Unavailable` unless the database answers."""
        await self.read(lambda connection: connection.scalar(sa.select(tables.c.id).limit(1)))

    async def read(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.transact(lambda to: work(to, *args, **kwargs), writes=False)

    async def write(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction about players. Tables change only through `entries`."""

        def run(connection: sa.Connection) -> T:
            lock_players(connection)
            return work(connection, *args, **kwargs)

        return await self.transact(run, writes=True)

    async def publish(self, notices: list[Json]) -> None:
        """Sends notices to the other server processes. Nothing is stored."""

        def write() -> None:
            with self.engine.begin() as connection:
                notify(connection, notices)

        await self._run(write, writes=True)

    async def transact(self, work: Callable[[sa.Connection], T], *, writes: bool) -> T:
        """Runs one transaction that is not about entries."""

        def run() -> T:
            with (self._writing if writes else self.engine).begin() as connection:
                return work(connection)

        return await self._run(run, writes=writes)

    async def close(self) -> None:
        await self.entries.close()
        self._threads.close()
        self.engine.dispose()

    async def _run(self, work: Callable[[], T], *, writes: bool) -> T:
        try:
            return await self._threads.run(work, writes=writes)
        except (sa.exc.SQLAlchemyError, TimeoutError) as error:
            if time.monotonic() > self._next_log:
                why = "it does not answer" if isinstance(error, TimeoutError) else first_line(error)
                log.error("The database failed: %s", why)
                self._next_log = time.monotonic() + _LOG_INTERVAL
            raise Unavailable("server.database_away") from None
