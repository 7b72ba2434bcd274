"""The parts of one running server, and the chores that keep them in step with the database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

from sqlalchemy import Engine

from jungletable.server.runtime.analysis_pool import Tutor
from jungletable.server.runtime.bot_runner import BotRunner
from jungletable.server.runtime.live_table import Room
from jungletable.server.runtime.metrics import Metrics
from jungletable.server.runtime.presence import REPEAT_AFTER, Presence
from jungletable.server.runtime.rate_limits import Rations
from jungletable.server.runtime.table_cache import Hall
from jungletable.server.settings import Settings
from jungletable.server.storage.pubsub import Listener
from jungletable.server.storage.store import BOT_GRACE, Store
from jungletable.support.fields import Json
from jungletable.tables.errors import Damaged, NotFound, Unavailable

_TICK = 0.25  # seconds between two looks for tables that are due
_SWEEP = 2.0  # and for changes that no notice announced


class Club:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(engine)
        self.hall = Hall(self.store, self._changed)
        self.bots = BotRunner(settings.limits.thinking_ms / 1000)
        self.tutor = Tutor(settings.limits.studies)
        self.presence = Presence()
        self.rations = Rations(settings.limits)
        self.metrics = Metrics(
            rooms=lambda: len(self.hall.rooms),
            sockets=self.rations.sockets.total,
            bots=lambda: len(self.bots.tasks),
        )
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener = Listener(engine, self._hear) if self.store.is_shared else None

    async def start(self) -> None:
        await self._quietly(lambda: self._wake_due(early=BOT_GRACE))
        self._repeat(_TICK, self._wake_due)
        self._repeat(_SWEEP, self._sweep)
        self._repeat(_SWEEP, self._wake_ahead)
        self._repeat(_TICK, lambda: self._tell_presence(everything=False))
        self._repeat(REPEAT_AFTER, lambda: self._tell_presence(everything=True))

    async def close(self) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.close)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.bots.close()
        self.tutor.close()
        await self.store.close()

    def _changed(self, room: Room, entry: Json) -> None:
        self.metrics.entries.labels(entry["type"]).inc()
        self.bots.wake(room)

    def _hear(self, notice: Json) -> None:
        room = self.hall.rooms.get(notice["table"])
        if "process" in notice:
            self.presence.hear(notice)
            if room:
                room.tell()
        elif room and room.listeners and room.table.number < notice["number"]:
            self._spawn(self._quietly(room.catch_up))

    async def _wake_due(self, early: float = 0.0) -> None:
        """Finds time-outs, and the bots of a process that died."""
        await self._wake(await self.store.due_by(time.time() + early))

    async def _wake_ahead(self) -> None:
        """Finds the bots that would otherwise wait for a clock that was set back."""
        await self._wake(await self.store.bots_ahead_of(time.time()))

    async def _wake(self, table_ids: list[str]) -> None:
        for table_id in table_ids:
            if table_id not in self.bots.tasks:
                with suppress(NotFound, Damaged):
                    room = await self.hall.room(table_id)
                    await room.catch_up()
                    self.bots.wake(room)

    async def _sweep(self) -> None:
        """Finds the entries whose notice was lost, and the tables that the host deleted."""
        self.rations.forget_old()
        rooms = dict(self.hall.rooms)
        for table_id in set(self.presence.forget_silent()) & set(rooms):
            rooms[table_id].tell()
        numbers = await self.store.numbers(list(rooms))
        for table_id, room in rooms.items():
            if table_id not in numbers:
                room.close()
            elif room.table.number < numbers[table_id]:
                await self._quietly(room.catch_up)

    async def _tell_presence(self, *, everything: bool) -> None:
        notices = self.presence.notices(everything=everything)
        if notices and self.store.is_shared:
            await self.store.announce(notices)

    def _repeat(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def for_ever() -> None:
            while True:
                await asyncio.sleep(seconds)
                await self._quietly(chore)

        self._spawn(for_ever())

    async def _quietly(self, chore: Callable[[], Awaitable[None]]) -> None:
        try:
            await chore()
        except Unavailable:
            pass  # the store has logged it, and the chore comes round again
        except Exception as error:  # or the chore would stop for good
            context = {"message": "A chore failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
