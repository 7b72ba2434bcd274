"""A table while it is in use: changes take turns, are stored, and only then are shown."""

import asyncio
from collections.abc import Callable

from jungletable.core.move import Json
from jungletable.server.denials import NotFound
from jungletable.server.store import Store
from jungletable.server.table import Table


def summary(table: Table) -> Json:
    return {"game": table.setup.game, "status": table.status, "bot_due": table.bot_due}


class Room:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self.listeners: set[Callable[[], None]] = set()
        self._store = store
        self._turn = asyncio.Lock()

    async def change(self, decide: Callable[[Table], Json]) -> Table:
        """Stores the entry that `decide` makes of the newest table, and gives the result."""
        async with self._turn:
            while True:
                entry = decide(self.table)
                after = self.table.after(entry)
                if await self._store.append(after.id, after.version, entry, summary(after)):
                    self._show(after)
                    return after
                # A write that seemed to fail got through, or another process was first.
                await self._catch_up()

    async def _catch_up(self) -> None:
        table = self.table
        for entry in await self._store.entries(table.id, table.version + 1):
            table = table.after(entry)
        if table is self.table:
            raise NotFound("server.no_table")
        self._show(table)

    def _show(self, table: Table) -> None:
        self.table = table
        for listener in list(self.listeners):
            listener()
