"""Finds the times in which nobody could move, so that no clock is charged for them.

A stopped server, a sleeping machine and a failing database all look alike: no beat is stored.
"""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from jungletable.server.storage import outages
from jungletable.server.storage.store import Store
from jungletable.tables.clock import Outage

BEAT_EVERY = 1.5  # seconds


class Heartbeat:
    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        max_gap: float,
        on_outage: Callable[[], None],
    ) -> None:
        """`on_outage` is called when an outage becomes known."""
        self._store = store
        self._clock = clock
        self._max_gap = max_gap
        self._on_outage = on_outage
        self._last = -math.inf
        self._outages: list[Outage] = []
        self._beating: asyncio.Task[None] | None = None

    async def beat(self) -> None:
        """Callers that come together share one."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await asyncio.shield(self._beating)

    async def outages(self) -> list[Outage]:
        """All up to this moment. After a gap a beat comes first, whichever job wakes first."""
        while self._was_away(self._clock()):
            await self.beat()
        return self._outages

    async def close(self) -> None:
        if self._beating:
            await asyncio.gather(self._beating, return_exceptions=True)

    async def _beat(self) -> None:
        now, known = self._clock(), self._outages
        # A process that was there itself knows better than the clock of another machine.
        max_gap = self._max_gap if self._was_away(now) else math.inf
        beat = partial(outages.beat, now=now, max_gap=max_gap)
        self._outages, self._last = await self._store.transact(beat, writes=True), now
        if self._outages != known:
            self._on_outage()

    def _was_away(self, now: float) -> bool:
        return now - self._last > self._max_gap
