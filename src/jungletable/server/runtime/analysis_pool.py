"""Runs hints and reviews in threads of their own, so that they delay no table and no bot."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from jungletable.study.review import Review
from jungletable.support.cpus import cores
from jungletable.support.fields import Json
from jungletable.tables.errors import LimitReached

T = TypeVar("T")


class BoundedPool:
    """Threads for one kind of work, and a limit on how much of it may be under way."""

    def __init__(self, name: str, limit: int) -> None:
        self.busy = 0
        self.threads = ThreadPoolExecutor(max(1, cores() // 2), name)
        self._limit = limit

    @contextmanager
    def slot(self) -> Iterator[None]:
        if self.busy >= self._limit:
            raise LimitReached("server.too_much_study", most=self._limit)
        self.busy += 1
        try:
            yield
        finally:
            self.busy -= 1

    async def submit(self, work: Callable[[], T]) -> T:
        with self.slot():
            return await self.run(work)

    async def run(self, work: Callable[[], T]) -> T:
        """For a caller that holds a slot."""
        return await asyncio.wrap_future(self.threads.submit(work))


class AnalysisPools:
    """Separate pools, so that a hint never waits for a review, nor a record for either."""

    def __init__(self, limit: int) -> None:
        self.hints, self.reviews = BoundedPool("hint", limit), BoundedPool("review", limit)
        self.reading = BoundedPool("reading", limit)

    async def review(self, review: Review) -> AsyncGenerator[Json, None]:
        """The outline, and then each decision. It stops when its reader does."""
        try:
            yield await self.reviews.run(review.outline)
            while found := await self.reviews.run(review.judge_next):
                yield found
        finally:
            review.cancelled.set()

    def close(self) -> None:
        for pool in (self.hints, self.reviews, self.reading):
            pool.threads.shutdown(cancel_futures=True)
