"""The parts of one running server, and the jobs that keep them in step with the database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from random import Random

from sqlalchemy import Engine

from jungletable.server.errors import Damaged, Unavailable
from jungletable.server.runtime.analysis_pool import AnalysisPools
from jungletable.server.runtime.bot_runner import BotRunner
from jungletable.server.runtime.heartbeat import BEAT_EVERY, Heartbeat
from jungletable.server.runtime.key_cache import KeyCache
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.runtime.load_shedding import SAMPLE_EVERY, LoadShedder
from jungletable.server.runtime.metrics import Metrics
from jungletable.server.runtime.passwords import Password
from jungletable.server.runtime.presence import REPEAT_AFTER, Presence
from jungletable.server.runtime.push_sender import PushSender
from jungletable.server.runtime.rate_limits import RateLimits
from jungletable.server.runtime.table_cache import TableCache
from jungletable.server.runtime.tournament_patches import TournamentPatches
from jungletable.server.runtime.tournaments import Tournaments
from jungletable.server.settings import Settings
from jungletable.server.storage import tables as stored_tables
from jungletable.server.storage.pubsub import Listener
from jungletable.server.storage.store import Store
from jungletable.support.errors import NotFound
from jungletable.support.fields import Json
from jungletable.tables.entries import Entry, Moved, Opened
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.table import Table

_TICK = 0.25  # seconds between polls for tables where a bot is due
_SWEEP = 2.0  # and for changes whose notice was lost
_OUTBOX = 1.0  # and for notifications to send
_FOR_EVER = 1e10


class Services:
    def __init__(
        self, engine: Engine, settings: Settings, clock: Callable[[], float], rng: Random
    ) -> None:
        self.clock = clock
        self.rng = rng  # for draws and rolls
        self.settings = settings
        self.store = Store(engine)
        self.heartbeat = Heartbeat(self.store, clock, settings.max_gap, self._on_outage)
        self.tables = TableCache(self.store, self._make_live)
        self.bots = BotRunner(settings.limits.thinking_ms / 1000, clock)
        self.analysis = AnalysisPools(settings.limits.studies)
        self.presence = Presence()
        self.keys = KeyCache(self.store)
        self.pushes = PushSender(self.store, settings, clock, self.presence)
        self.tournaments = Tournaments(self.store, self.tables, clock, rng, self._start_table)
        self.tournament_patches = TournamentPatches()
        self.rate_limits = RateLimits(settings.limits)
        self.load = LoadShedder()
        self.club_password = Password(
            "club", settings.password, self.store, self.rate_limits.wrong_club_passwords
        )
        self.host_password = Password(
            "host", settings.host_password, self.store, self.rate_limits.wrong_host_passwords
        )
        self.metrics = Metrics(
            loaded=lambda: len(self.tables.loaded),
            sockets=self.rate_limits.sockets.total,
            bots=lambda: len(self.bots.tasks),
        )
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener = Listener(engine, self._on_notice) if self.store.is_shared else None

    async def start(self) -> None:
        await self._run_job(self.heartbeat.beat)
        self._repeat(BEAT_EVERY, self.heartbeat.beat)
        await self._run_job(lambda: self._wake_due(early=stored_tables.BOT_GRACE))
        self._spawn(self._sample_lag())
        self._repeat(_TICK, self._wake_due)
        self._repeat(_TICK, self.keys.renew)
        self._repeat(_SWEEP, self._sweep)
        self._repeat(_OUTBOX, self.pushes.send_due)
        self._repeat(_SWEEP, self._wake_ahead)
        self._repeat(_TICK, lambda: self._publish_presence(everything=False))
        self._repeat(REPEAT_AFTER, lambda: self._publish_presence(everything=True))

    async def close(self) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.close)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.bots.close()
        await self.heartbeat.close()
        await self.pushes.close()
        self.analysis.close()
        await self.store.close()

    async def open_table(self, table_id: str, opening: Opened) -> LiveTable | None:
        """Returns None if a table has this id already."""
        if live := await self.tables.add(table_id, opening):
            self._on_stored(live, opening)
        return live

    def _start_table(self, table: Table) -> None:
        """For one that has just been stored together with others."""
        self._on_stored(self.tables.insert(table), table.opening)

    def _make_live(self, table: Table) -> LiveTable:
        return LiveTable(table, self.store, self.clock, self.rng, self.heartbeat, self._on_stored)

    def _on_stored(self, live: LiveTable, entry: Entry) -> None:
        self.metrics.entries.labels(entry.type).inc()
        if isinstance(entry, Moved):
            self.load.count_move(live.table.id)
        self.bots.wake(live)

    def _on_outage(self) -> None:
        """Loading a table gives its clock the outage back, which its players should see now."""
        self._spawn(self._run_job(lambda: self._wake_due(early=_FOR_EVER)))

    async def _sample_lag(self) -> None:
        while True:
            due = time.monotonic() + SAMPLE_EVERY
            await asyncio.sleep(SAMPLE_EVERY)
            self.load.add_sample(time.monotonic() - due)

    def _on_notice(self, notice: Json) -> None:
        live = self.tables.loaded.get(notice["table"])
        if "process" in notice:
            self.presence.receive(notice)
            if live:
                live.notify()
        elif live and live.listeners and live.table.number < notice["number"]:
            self._spawn(self._run_job(partial(live.catch_up, notice["number"])))

    async def _wake_due(self, early: float = 0.0) -> None:
        """Finds time-outs, and the bots of a process that died."""
        await self._wake(await self.store.read(stored_tables.due_by, self.clock() + early))

    async def _wake_ahead(self) -> None:
        """Finds the bots that would otherwise wait for a clock that was set back."""
        await self._wake(await self.store.read(stored_tables.bots_ahead_of, self.clock()))

    async def _wake(self, table_ids: list[str]) -> None:
        for table_id in table_ids:
            if table_id not in self.bots.tasks:
                with suppress(NotFound, Damaged, UnknownEntry):
                    live = await self.tables.get(table_id)
                    await live.catch_up()
                    self.bots.wake(live)

    async def _sweep(self) -> None:
        """Finds the entries whose notice was lost, and the tables that the host deleted."""
        self.rate_limits.forget_old()
        loaded = dict(self.tables.loaded)
        for table_id in set(self.presence.forget_silent()) & set(loaded):
            loaded[table_id].notify()
        numbers = await self.store.read(stored_tables.numbers, list(loaded))
        for table_id, live in loaded.items():
            if table_id not in numbers:
                live.mark_deleted()
            elif live.table.number < numbers[table_id]:
                await self._run_job(partial(live.catch_up, numbers[table_id]))

    async def _publish_presence(self, *, everything: bool) -> None:
        notices = self.presence.notices(everything=everything)
        if notices and self.store.is_shared:
            await self.store.publish(notices)

    def _repeat(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        async def forever() -> None:
            while True:
                await asyncio.sleep(seconds)
                await self._run_job(job)

        self._spawn(forever())

    async def _run_job(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except (Unavailable, UnknownEntry):
            pass  # the callers of that table are told, and the job runs again
        except Exception as error:  # or the job would stop for good
            context = {"message": "A job failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
