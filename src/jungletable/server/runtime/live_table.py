"""A table while it is in use. Changes run one at a time, are stored, and only then are shown."""

import asyncio
from collections.abc import Callable
from random import Random

from jungletable.server.runtime.heartbeat import Heartbeat
from jungletable.server.storage import tables as stored_tables
from jungletable.server.storage.store import Store
from jungletable.support.errors import NotFound
from jungletable.tables import actions
from jungletable.tables.entries import Entry, Paused
from jungletable.tables.table import Table

_MAX_INLINE_ENTRIES = 8  # more are replayed in a thread, so that other tables are not delayed


class LiveTable:
    def __init__(
        self,
        table: Table,
        store: Store,
        clock: Callable[[], float],
        rng: Random,
        heartbeat: Heartbeat,
        on_stored: Callable[["LiveTable", Entry], None],
    ) -> None:
        """`on_stored` is called for each entry that this process stores."""
        self.table = table
        self.is_deleted = False
        self.listeners: set[Callable[[], None]] = set()
        self._store = store
        self._clock = clock
        self._rng = rng
        self._heartbeat = heartbeat
        self._on_stored = on_stored
        self._lock = asyncio.Lock()

    async def change(self, action: Callable[[Table], Entry | None]) -> Table:
        """Runs an action on the newest table, stores its entry, and returns the table after it."""
        async with self._lock:
            while (draft := await self._pause() or action(self.table)) is not None:
                entry = actions.finish(self.table, draft, self._clock(), self._rng)
                after = self.table.after(entry)
                if await self._store.entries.append(after, entry, self.table):
                    self._publish(after)
                    self._on_stored(self, entry)
                    if not isinstance(entry, Paused):
                        break
                # A write that seemed to fail got through, or another process was first.
                elif not await self._load_new_entries():
                    self.mark_deleted()
                    raise NotFound("server.no_table")
            return self.table

    async def make_up_for_outages(self) -> None:
        if await self._pause():
            await self.change(lambda _: None)

    async def _pause(self) -> Entry | None:
        """It comes before any other entry, so nothing is decided by a clock that ran in vain."""
        if not self.table.minds_time:
            return None
        if self.table.clock.is_up(self._clock()):
            await self._heartbeat.beat()  # a restore notes an outage that this process never had
        outages = await self._heartbeat.outages()
        return actions.pause(self.table, outages, self._clock())

    async def catch_up(self, number: int | None = None) -> None:
        """The entry `number` may be one that this process is still waiting to show."""
        async with self._lock:
            if number is None or self.table.number < number:
                await self._load_new_entries()

    def mark_deleted(self) -> None:
        self.is_deleted = True
        self.notify()

    def notify(self) -> None:
        for listener in list(self.listeners):
            listener()

    async def _load_new_entries(self) -> bool:
        entries = await self._store.read(
            stored_tables.entries_of, self.table.id, self.table.number + 1
        )
        if len(entries) > _MAX_INLINE_ENTRIES:
            self._publish(await asyncio.to_thread(self.table.after, *entries))
        elif entries:
            self._publish(self.table.after(*entries))
        return bool(entries)

    def _publish(self, table: Table) -> None:
        self.table = table
        self.notify()
