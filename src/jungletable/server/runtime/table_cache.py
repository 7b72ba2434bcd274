"""Finds a table's live, and keeps in memory only those in use or used lately."""

import asyncio
import logging
import re
import secrets
import string
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.storage.store import Store
from jungletable.support.fields import Json
from jungletable.tables.errors import Damaged, NotFound, Unavailable
from jungletable.tables.table import Table

log = logging.getLogger("jungletable")
_ID = re.compile(r"[A-Za-z0-9]{22}")
MAX_IDLE_TABLES = 256


def new_id() -> str:
    """Over 128 bits, and no sign that a chat program or a command line would trip over."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(22))


class TableCache:
    def __init__(self, store: Store, changed: Callable[[LiveTable, Json], None]) -> None:
        self.loaded: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._store = store
        self._changed = changed
        self._recent: OrderedDict[str, LiveTable] = OrderedDict()
        self._damaged: set[str] = set()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self, table_id: str, opening: Json) -> Table:
        """Gives the table that has this id already, if there is one."""
        table = await asyncio.to_thread(Table, table_id, opening)  # it plays a record's moves
        if not await self._store.append(table, opening):
            return (await self.live(table_id)).table
        self._changed(self._enter(table), opening)
        return table

    async def live(self, table_id: str) -> LiveTable:
        if not (live := self._find(table_id)):
            # Those who come together, as after a restart, share one load.
            async with self._loading.setdefault(table_id, asyncio.Lock()):
                if not (live := self._find(table_id)):
                    return self._enter(await self._load(table_id))
        if self._store.is_shared:  # the caller may have just moved at another process
            with suppress(Unavailable):
                await live.catch_up()
        return self._remember(live)

    def _find(self, table_id: str) -> LiveTable | None:
        live = self.loaded.get(table_id)
        return None if live is None or live.is_deleted else live

    async def _load(self, table_id: str) -> Table:
        if table_id in self._damaged:
            raise Damaged("server.damaged")
        try:
            entries = await self._store.entries(table_id) if _ID.fullmatch(table_id) else []
            table = await asyncio.to_thread(Table.replay, table_id, entries) if entries else None
        except Unavailable:
            raise
        except (ValueError, LookupError, TypeError) as error:
            # Only its kind, since its words may name a secret tile.
            log.error("Table %s cannot be read: %s", table_id, type(error).__name__)
            self._damaged.add(table_id)
            raise Damaged("server.damaged") from None
        if table is None:
            raise NotFound("server.no_table")
        return table

    def _enter(self, table: Table) -> LiveTable:
        live = self._find(table.id)  # it may have been opened and loaded at once
        if live is None:
            live = self.loaded[table.id] = LiveTable(table, self._store, self._changed)
        return self._remember(live)

    def _remember(self, live: LiveTable) -> LiveTable:
        self._recent[live.table.id] = live
        self._recent.move_to_end(live.table.id)
        if len(self._recent) > MAX_IDLE_TABLES:
            self._recent.popitem(last=False)
        return live
