"""The parts of one running server, and the chores that keep them in step with the database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

from sqlalchemy import Engine

from jungletable.server.runtime.analysis_pool import AnalysisPools
from jungletable.server.runtime.bot_runner import BotRunner
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.runtime.metrics import Metrics
from jungletable.server.runtime.presence import REPEAT_AFTER, Presence
from jungletable.server.runtime.rate_limits import RateLimits
from jungletable.server.runtime.table_cache import TableCache
from jungletable.server.settings import Settings
from jungletable.server.storage.pubsub import Listener
from jungletable.server.storage.store import BOT_GRACE, Store
from jungletable.support.fields import Json
from jungletable.tables.errors import Damaged, NotFound, Unavailable

_TICK = 0.25  # seconds between two looks for tables that are due
_SWEEP = 2.0  # and for changes that no notice announced


class Services:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(engine)
        self.tables = TableCache(self.store, self._changed)
        self.bots = BotRunner(settings.limits.thinking_ms / 1000)
        self.analysis = AnalysisPools(settings.limits.studies)
        self.presence = Presence()
        self.rate_limits = RateLimits(settings.limits)
        self.metrics = Metrics(
            loaded=lambda: len(self.tables.loaded),
            sockets=self.rate_limits.sockets.total,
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
        self.analysis.close()
        await self.store.close()

    def _changed(self, live: LiveTable, entry: Json) -> None:
        self.metrics.entries.labels(entry["type"]).inc()
        self.bots.wake(live)

    def _hear(self, notice: Json) -> None:
        live = self.tables.loaded.get(notice["table"])
        if "process" in notice:
            self.presence.hear(notice)
            if live:
                live.tell()
        elif live and live.listeners and live.table.number < notice["number"]:
            self._spawn(self._quietly(live.catch_up))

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
                    live = await self.tables.live(table_id)
                    await live.catch_up()
                    self.bots.wake(live)

    async def _sweep(self) -> None:
        """Finds the entries whose notice was lost, and the tables that the host deleted."""
        self.rate_limits.forget_old()
        loaded = dict(self.tables.loaded)
        for table_id in set(self.presence.forget_silent()) & set(loaded):
            loaded[table_id].tell()
        numbers = await self.store.numbers(list(loaded))
        for table_id, live in loaded.items():
            if table_id not in numbers:
                live.close()
            elif live.table.number < numbers[table_id]:
                await self._quietly(live.catch_up)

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
