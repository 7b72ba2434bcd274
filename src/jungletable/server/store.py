"""Reads and appends entries, off the event loop and with one writer."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

from jungletable.core.move import Json
from jungletable.server.database import first_line
from jungletable.server.denials import Unavailable
from jungletable.server.schema import entries, tables

T = TypeVar("T")
log = logging.getLogger("jungletable")


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._writing = engine.execution_options(writes=True)
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")

    async def entries(self, table_id: str, first: int = 0) -> list[Json]:
        wanted = (entries.c.table_id == table_id) & (entries.c.number >= first)
        return await self._read(sa.select(entries.c.body).where(wanted).order_by(entries.c.number))

    async def waiting_for_bots(self) -> list[str]:
        return await self._read(sa.select(tables.c.id).where(tables.c.bot_due == sa.true()))

    async def append(self, table_id: str, number: int, entry: Json, summary: Json) -> bool:
        """Commits an entry. False if that number is taken, so that nothing is ever stored twice."""

        def write() -> bool:
            now = time.time()
            row = {"updated_at": now, **summary}
            try:
                with self._writing.begin() as connection:
                    if number == 0:
                        connection.execute(tables.insert(), {"id": table_id, **row})
                    else:
                        connection.execute(tables.update().where(tables.c.id == table_id), row)
                    body = {"table_id": table_id, "number": number, "at": now, "body": entry}
                    connection.execute(entries.insert(), body)
            except sa.exc.IntegrityError:
                return False
            return True

        return await self._run(self._writer, write)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def _read(self, query: sa.Select[T]) -> list[T]:
        def read() -> list[T]:
            with self._engine.connect() as connection:
                return list(connection.scalars(query))

        return await self._run(self._readers, read)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work)
        except sa.exc.SQLAlchemyError as error:
            log.error("The database failed: %s", first_line(error))
            raise Unavailable("server.database_away") from None
