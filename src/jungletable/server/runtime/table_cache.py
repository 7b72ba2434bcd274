"""Loads tables from the store, and keeps in memory those that are in use or were used lately."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from jungletable.server.errors import Damaged, Unavailable
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.storage import tables as stored_tables
from jungletable.server.storage.store import Store
from jungletable.support.errors import NotFound
from jungletable.tables.entries import Opened
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.table import Table
from jungletable.tables.tokens import TABLE_ID

log = logging.getLogger("jungletable")
MAX_IDLE_TABLES = 256


class TableCache:
    def __init__(self, store: Store, make_live: Callable[[Table], LiveTable]) -> None:
        self.loaded: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._store = store
        self._make_live = make_live
        self._recent: OrderedDict[str, LiveTable] = OrderedDict()
        self._unreadable: dict[str, str] = {}  # the error's code, by the table's id
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, table_id: str, opening: Opened) -> LiveTable | None:
        """Stores a new table. Returns None if a table has this id already."""
        table = await asyncio.to_thread(Table, table_id, opening)  # it plays a record's moves
        return self.insert(table) if await self._store.entries.append(table, opening) else None

    async def get(self, table_id: str) -> LiveTable:
        if not (live := self._find(table_id)):
            # Callers that come together, as they do after a restart, share one load.
            async with self.loading(table_id):
                if not (live := self._find(table_id)):
                    live = self.insert(await self.load(table_id))
        with suppress(Unavailable):
            if self._store.is_shared:  # the caller may have just moved at another process
                await live.catch_up()
            await live.make_up_for_outages()
        return self._touch(live)

    def loading(self, table_id: str) -> asyncio.Lock:
        """While it is held, `get` waits for a table that is not in memory."""
        return self._loading.setdefault(table_id, asyncio.Lock())

    def _find(self, table_id: str) -> LiveTable | None:
        live = self.loaded.get(table_id)
        return None if live is None or live.is_deleted else live

    async def load(self, table_id: str) -> Table:
        """From the store, and not into the cache."""
        if table_id in self._unreadable:
            raise Damaged(self._unreadable[table_id])
        try:
            entries = (
                await self._store.read(stored_tables.entries_of, table_id)
                if TABLE_ID.fullmatch(table_id)
                else []
            )
            table = await asyncio.to_thread(Table.replay, table_id, entries) if entries else None
        except Unavailable:
            raise
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # Only the error's type is logged, because its text may name a secret tile.
            log.error("Table %s cannot be read: %s", table_id, type(error).__name__)
            code = error.code if isinstance(error, UnknownEntry) else "server.damaged"
            self._unreadable[table_id] = code
            raise Damaged(code) from None
        if table is None:
            raise NotFound("server.no_table")
        return table

    def insert(self, table: Table) -> LiveTable:
        """For a table that is stored."""
        live = self._find(table.id)  # it may have been added and loaded at the same time
        if live is None:
            live = self.loaded[table.id] = self._make_live(table)
        return self._touch(live)

    def _touch(self, live: LiveTable) -> LiveTable:
        self._recent[live.table.id] = live
        self._recent.move_to_end(live.table.id)
        if len(self._recent) > MAX_IDLE_TABLES:
            self._recent.popitem(last=False)
        return live
