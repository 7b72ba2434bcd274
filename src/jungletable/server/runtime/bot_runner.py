"""Moves for bots and for people out of time. Bots think in threads, without the GIL.

Two processes may think about one move. The entries' unique key lets only one of them make it.
"""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from jungletable.bots.levels import OPEN_ENDED, new_bot
from jungletable.core.internals import kernel_of
from jungletable.server.runtime.live_table import LiveTable
from jungletable.support.cpus import cores
from jungletable.tables import actions
from jungletable.tables.errors import NotFound, Unavailable
from jungletable.tables.table import Table

_THINKERS = max(1, cores() - 1)  # a core is left for the other tables
_LEAST_SECONDS = 0.01


def is_due(table: Table) -> bool:
    return table.bot_due or (table.deadline is not None and table.deadline <= time.time())


class BotRunner:
    def __init__(self, seconds: float) -> None:
        self.tasks: dict[str, asyncio.Task[None]] = {}
        self._seconds = seconds
        self._thinking = 0
        self._slow = ThreadPoolExecutor(_THINKERS, "thinker")
        self._quick = ThreadPoolExecutor(1, "bot")  # so that these never queue behind the others

    def wake(self, live: LiveTable) -> None:
        if is_due(live.table) and live.table.id not in self.tasks:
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
                while is_due(live.table):
                    await self._move(live, live.table)
        finally:
            del self.tasks[live.table.id]

    async def _move(self, live: LiveTable, table: Table) -> None:
        moves = table.history.state.legal_moves()
        move = moves[0] if len(moves) == 1 else await self._think(live, table)
        await live.change(lambda newest: actions.bot_move(newest, table, move))

    async def _think(self, live: LiveTable, table: Table) -> str:
        seat = kernel_of(table.history.state).actor
        level = table.seats[seat].level or actions.STAND_IN
        slow = level in OPEN_ENDED
        self._thinking += slow
        # In a crowd each gets less time, so that a move still comes in about the time allowed.
        seconds = max(_LEAST_SECONDS, self._seconds * _THINKERS / max(_THINKERS, self._thinking))
        bot = new_bot(level, seconds=seconds if slow else None)

        def cancel_if_useless() -> None:
            if not actions.same_decision(live.table, table):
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
