"""Finds a table's room, and keeps in memory only those in use or used lately."""

import re
import secrets
from collections import OrderedDict
from weakref import WeakValueDictionary

from jungletable.core.move import Json
from jungletable.server.bot_runner import BotRunner
from jungletable.server.denials import NotFound
from jungletable.server.room import Room, summary
from jungletable.server.store import Store
from jungletable.server.table import Table

_ID = re.compile(r"[\w-]{22}", re.ASCII)
IDLE_ROOMS = 256


class Hall:
    def __init__(self, store: Store, bots: BotRunner) -> None:
        self._store = store
        self._bots = bots
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()

    async def resume(self) -> None:
        """Sets the bots going again at the tables where one was due."""
        for table_id in await self._store.waiting_for_bots():
            await self.room(table_id)

    async def open(self, opening: Json) -> Table:
        table = Table(secrets.token_urlsafe(16), opening)
        await self._store.append(table.id, 0, opening, summary(table))
        return self._enter(table).table

    async def room(self, table_id: str) -> Room:
        if room := self._rooms.get(table_id):
            return self._remember(room)
        entries = await self._store.entries(table_id) if _ID.fullmatch(table_id) else []
        if not entries:
            raise NotFound("server.no_table")
        # Another request may have loaded it meanwhile.
        return self._rooms.get(table_id) or self._enter(Table.replay(table_id, entries))

    def _enter(self, table: Table) -> Room:
        room = self._rooms[table.id] = Room(table, self._store)
        self._bots.attend(room)
        return self._remember(room)

    def _remember(self, room: Room) -> Room:
        self._recent[room.table.id] = room
        self._recent.move_to_end(room.table.id)
        if len(self._recent) > IDLE_ROOMS:
            self._recent.popitem(last=False)
        return room
