"""Appends entries. Those that arrive during one commit share the next, and its fsync."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from jungletable.club.notifications import seat_to_tell
from jungletable.server.storage import pushes, results
from jungletable.server.storage.database import lock_players
from jungletable.server.storage.pubsub import notify
from jungletable.server.storage.schema import entries, tables
from jungletable.server.storage.tables import entry_row, row_of
from jungletable.support.fields import Json
from jungletable.tables.entries import Entry
from jungletable.tables.table import Table

_COMMIT_DELAY = 0.015  # seconds
_OPEN = tables.insert()
_UPDATE = tables.update().where(tables.c.id == sa.bindparam("table"))
_APPEND = entries.insert()


@dataclass
class _Write:
    table: str
    summary: Json
    entry: Json
    done: asyncio.Future[bool]
    # The table before and after it, if its seats or its result have to be stored.
    for_players: tuple[Table | None, Table] | None
    turn: tuple[str, int] | None  # the player and the seat whose turn it begins

    @property
    def number(self) -> int:
        return int(self.summary["number"])


class GroupCommit:
    def __init__(
        self,
        writing: sa.Engine,
        is_shared: bool,
        run: Callable[[Callable[[], bool]], Awaitable[bool]],
    ) -> None:
        """`run` calls a function in the thread that writes."""
        self._writing, self._is_shared, self._run = writing, is_shared, run
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, after: Table, entry: Entry, before: Table | None = None) -> bool:
        """Commits the entry that led to a table. False if its number is taken already."""
        done = asyncio.get_running_loop().create_future()
        for_players = (before, after) if results.concerns_players(before, after, entry) else None
        seat = seat_to_tell(before, after)
        turn = None if seat is None else (str(after.seats[seat].player), seat)
        summary = row_of(after, entry.at)
        write = _Write(
            after.id, summary, entry_row(after.id, after.number, entry), done, for_players, turn
        )
        self._waiting.append(write)
        if not self._flushing:
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(write.done)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush(self) -> None:
        while self._waiting:
            # In order, so that two processes never wait for each other's rows.
            writes, self._waiting = sorted(self._waiting, key=lambda write: write.table), []
            await self._write(writes)
            if len(writes) > 1:  # a busy server saves much work with fewer and larger commits
                await asyncio.sleep(_COMMIT_DELAY)
        self._flushing = None

    async def _write(self, writes: list[_Write]) -> None:
        try:
            is_stored = await self._run(partial(self._commit, writes))
        except Exception as error:
            for write in writes:
                write.done.set_exception(error)
            return
        for write in writes:
            if is_stored or len(writes) == 1:
                write.done.set_result(is_stored)
            else:  # to find whose number was taken
                await self._write([write])

    def _commit(self, writes: list[_Write]) -> bool:
        opened = [{"id": w.table, **w.summary} for w in writes if w.number == 0]
        changed = [{"table": w.table, **w.summary} for w in writes if w.number]
        bodies = [write.entry for write in writes]
        try:
            with self._writing.begin() as connection:
                if any(write.for_players for write in writes):
                    lock_players(connection)  # before any row, in the same order as `Store.write`
                for statement, rows in ((_OPEN, opened), (_UPDATE, changed), (_APPEND, bodies)):
                    if rows:
                        connection.execute(statement, rows)
                told = pushes.subscribed(connection, [w.turn[0] for w in writes if w.turn])
                for write in writes:
                    if write.for_players:
                        results.store_seats_and_result(connection, *write.for_players)
                    if write.turn and write.turn[0] in told:
                        (player, seat), at = write.turn, write.summary["updated_at"]
                        pushes.add(connection, player, write.table, seat, write.number, at)
                if self._is_shared:
                    notify(connection, [{"table": w.table, "number": w.number} for w in writes])
                # A caller that got 503 long ago does not expect its move now. If the COMMIT itself
                # is late, the sweep finds the entry, and its number keeps it from counting twice.
                if writes[0].done.done():
                    connection.rollback()
        except sa.exc.IntegrityError:
            return False
        return True
