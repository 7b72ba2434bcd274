"""Moves for bots and for people out of time, or makes those people forfeit.

Bots think in threads, without the GIL. Two processes may think about one move. The entries'
unique key lets only one of them make it.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from jungletable.bots.levels import SLOW, new_bot
from jungletable.core.internals import kernel_of
from jungletable.server.errors import Unavailable
from jungletable.server.runtime.live_table import LiveTable
from jungletable.support.cpus import cores
from jungletable.support.errors import NotFound
from jungletable.tables import actions
from jungletable.tables.table import Table

_SEARCH_THREADS = max(1, cores() - 1)  # a core is left for the other tables
_MIN_SECONDS = 0.01


class BotRunner:
    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.tasks: dict[str, asyncio.Task[None]] = {}
        self._seconds = seconds
        self._thinking = 0
        self._slow = ThreadPoolExecutor(_SEARCH_THREADS, "search")
        self._quick = ThreadPoolExecutor(1, "bot")  # so that these never queue behind the others

    def wake(self, live: LiveTable) -> None:
        if live.table.level_due(self._clock()) and live.table.id not in self.tasks:
            self.tasks[live.table.id] = asyncio.create_task(self._play(live))

    async def close(self) -> None:
        tasks = list(self.tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._slow.shutdown(cancel_futures=True)
        self._quick.shutdown(cancel_futures=True)

    async def _play(self, live: LiveTable) -> None:
        try:
            with suppress(NotFound, Unavailable):  # the sweep comes back to a table that is due
                while live.table.level_due(now := self._clock()):
                    if not live.table.bot_due:
                        await live.change(partial(actions.forfeit, now=now))
                    if level := live.table.level_due(now):
                        await self._move(live, live.table, level)
        finally:
            del self.tasks[live.table.id]

    async def _move(self, live: LiveTable, table: Table, level: str) -> None:
        moves = table.history.state.legal_moves()
        move = moves[0] if len(moves) == 1 else await self._think(live, table, level)
        await live.change(lambda newest: actions.bot_move(newest, table, move))

    async def _think(self, live: LiveTable, table: Table, level: str) -> str:
        seat = kernel_of(table.history.state).actor
        slow = level in SLOW
        self._thinking += slow
        # When many think at once each gets less time, so that no move is much later.
        seconds = max(
            _MIN_SECONDS, self._seconds * _SEARCH_THREADS / max(_SEARCH_THREADS, self._thinking)
        )
        bot = new_bot(level, table.bot_seed, seconds=seconds if slow else None)

        def cancel_if_useless() -> None:
            if not actions.is_same_decision(live.table, table):
                bot.cancel()

        live.listeners.add(cancel_if_useless)
        try:
            threads = self._slow if slow else self._quick
            return await asyncio.wrap_future(
                threads.submit(bot.choose, table.history.state.view(seat))
            )
        finally:
            self._thinking -= slow
            live.listeners.discard(cancel_if_useless)
            bot.cancel()
