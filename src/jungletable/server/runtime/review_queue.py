"""Runs reviews one after another. All who ask for the same one share a job."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable
from contextlib import aclosing

from jungletable.tables.errors import LimitReached

Parts = AsyncGenerator[object]
_MAX_JOBS = 256  # the tables of the largest round. Each holds its game while it waits


class Job:
    """It keeps what it has found, for readers who come later, and stops when the last has left."""

    def __init__(self) -> None:
        self.parts: list[object] = []
        self.readers = 0
        self.ahead = 0  # jobs that it waits for
        self.changed = asyncio.Event()
        self.task: asyncio.Task[None]

    def notify(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()


class ReviewQueue:
    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._jobs: dict[Hashable, Job] = {}
        self._line: list[Job] = []  # those that search, and then those that wait to

    async def read(
        self,
        key: Hashable,
        work: Callable[[Callable[[], Awaitable[None]]], Parts],
        *,
        tells_wait: bool,
    ) -> Parts:
        """`work` is given a function to await before it searches."""
        if (job := self._jobs.get(key)) is None or job.task.done():
            if len(self._jobs) >= _MAX_JOBS:
                raise LimitReached("server.too_much_study", most=_MAX_JOBS)
            job = self._jobs[key] = Job()
            job.task = asyncio.create_task(self._run(job, work))
            job.task.add_done_callback(lambda _: job.notify())
        job.readers += 1
        sent = told = 0
        try:
            while True:
                if sent < len(job.parts):
                    yield job.parts[(sent := sent + 1) - 1]
                elif tells_wait and told != job.ahead:
                    yield {"ahead": (told := job.ahead)}
                elif job.task.done():
                    job.task.result()
                    return
                else:
                    await job.changed.wait()
        finally:
            job.readers -= 1
            if not job.readers:
                job.task.cancel()
            if not job.readers and self._jobs.get(key) is job:
                del self._jobs[key]

    async def _run(self, job: Job, work: Callable[[Callable[[], Awaitable[None]]], Parts]) -> None:
        async def wait_for_turn() -> None:
            self._line.append(job)
            self._count()
            while job.ahead:
                await job.changed.wait()

        try:
            async with aclosing(work(wait_for_turn)) as parts:
                async for part in parts:
                    job.parts.append(part)
                    job.notify()
        finally:
            if job in self._line:
                self._line.remove(job)
                self._count()

    def _count(self) -> None:
        for place, job in enumerate(self._line):
            if job.ahead != (ahead := max(0, place + 1 - self._at_once)):
                job.ahead = ahead
                job.notify()
