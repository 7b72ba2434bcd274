"""A table while it is in use: changes take turns, are stored, and only then are shown."""

import asyncio
from collections.abc import Callable
from functools import reduce

from jungletable.server.storage.store import Store
from jungletable.support.fields import Json
from jungletable.tables.errors import NotFound
from jungletable.tables.table import Table

_FEW_ENTRIES = 8


class LiveTable:
    def __init__(
        self, table: Table, store: Store, changed: Callable[["LiveTable", Json], None]
    ) -> None:
        """`changed` hears of the entries that this process stores."""
        self.table = table
        self.is_deleted = False
        self.listeners: set[Callable[[], None]] = set()
        self._store = store
        self._changed = changed
        self._turn = asyncio.Lock()

    async def change(self, decide: Callable[[Table], Json | None]) -> Table:
        """Stores the entry, if any, that `decide` makes of the newest table. Gives the result."""
        async with self._turn:
            while (entry := decide(self.table)) is not None:
                after = await self._after([entry])
                if await self._store.append(after, entry):
                    self._show(after)
                    self._changed(self, entry)
                    break
                # A write that seemed to fail got through, or another process was first.
                if not await self._read_on():
                    self.close()
                    raise NotFound("server.no_table")
            return self.table

    async def catch_up(self) -> None:
        async with self._turn:
            await self._read_on()

    def close(self) -> None:
        self.is_deleted = True
        self.tell()

    def tell(self) -> None:
        for listener in list(self.listeners):
            listener()

    async def _read_on(self) -> bool:
        entries = await self._store.entries(self.table.id, self.table.number + 1)
        if entries:
            self._show(await self._after(entries))
        return bool(entries)

    async def _after(self, entries: list[Json]) -> Table:
        """In a thread if that may take long."""
        if len(entries) > _FEW_ENTRIES:
            return await asyncio.to_thread(lambda: reduce(Table.after, entries, self.table))
        return reduce(Table.after, entries, self.table)

    def _show(self, table: Table) -> None:
        self.table = table
        self.tell()
