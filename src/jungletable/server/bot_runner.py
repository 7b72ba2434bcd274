"""Makes the bots' moves. They think in threads, where the compiled search frees the GIL."""

import asyncio
import logging
import os
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from jungletable.bots.levels import new_bot
from jungletable.server.denials import Conflict, NotFound, Unavailable
from jungletable.server.room import Room

log = logging.getLogger("jungletable")
_RETRY_SECONDS = 1


class BotRunner:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max(2, os.cpu_count() or 1), "bot")
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def attend(self, room: Room) -> None:
        """Moves in this room whenever a bot is due, without keeping an idle room in memory."""
        reference = weakref.ref(room)
        room.listeners.add(lambda: self._wake(reference()))
        self._wake(room)

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._threads.shutdown(cancel_futures=True)

    def _wake(self, room: Room | None) -> None:
        if room and room.table.bot_due and room.table.id not in self._tasks:
            self._tasks[room.table.id] = asyncio.create_task(self._play(room))

    async def _play(self, room: Room) -> None:
        try:
            while room.table.bot_due:
                try:
                    await self._move(room)
                except Unavailable:
                    await asyncio.sleep(_RETRY_SECONDS)
        except NotFound:
            log.info("A table was deleted while its bot was thinking.")
        finally:
            del self._tasks[room.table.id]

    async def _move(self, room: Room) -> None:
        table, seat = room.table, room.table.line.state._kernel.actor
        view = table.line.state.view(seat)
        if len(moves := view.legal_moves()) == 1:
            move = moves[0]  # a forced move does not queue behind bots that think
        else:
            bot = new_bot(str(table.seats[seat].level))
            room.listeners.add(bot.cancel)  # a take-back makes the thought useless
            try:
                move = await asyncio.wrap_future(self._threads.submit(bot.choose, view))
            finally:
                room.listeners.discard(bot.cancel)
                bot.cancel()
        with suppress(Conflict):
            await room.change(lambda newest: newest.move(seat, table.version, move))
