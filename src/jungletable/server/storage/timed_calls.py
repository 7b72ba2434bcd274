"""Runs calls to the database in threads, and gives up on those that take too long.

A paused database keeps its connections open, so no timeout of the network ever ends such a call.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
TIMEOUT = 4.0  # seconds
_Queue = SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None]


class DatabaseThreads:
    """Daemon threads, because a ThreadPoolExecutor's stuck thread keeps the process from ending."""

    def __init__(self, readers: int) -> None:
        self._reads, self._writes = _Queue(), _Queue()
        self._queues = [self._writes] + [self._reads] * readers  # one for each thread
        self._overdue: set[Future[Any]] = set()
        for queue in self._queues:
            threading.Thread(target=_work, args=(queue,), name="database", daemon=True).start()

    async def run(self, call: Callable[[], T], *, writes: bool) -> T:
        """May raise TimeoutError. While an earlier call is stuck it does so at once."""
        if self._overdue:
            raise TimeoutError
        future: Future[T] = Future()
        (self._writes if writes else self._reads).put((future, call))
        try:
            async with asyncio.timeout(TIMEOUT):
                return await asyncio.wrap_future(future)
        except TimeoutError:
            self._overdue.add(future)
            future.add_done_callback(self._overdue.discard)
            raise

    def close(self) -> None:
        for queue in self._queues:
            queue.put(None)


def _work(queue: _Queue) -> None:
    while job := queue.get():
        _finish(*job)
        del job  # or its result would be held until the next one comes


def _finish(future: Future[T], call: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)
