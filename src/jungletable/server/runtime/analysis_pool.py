"""Runs hints and reviews in threads of their own, so that they hold up no table and no bot."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from jungletable.study.review import Review
from jungletable.support.cpus import cores
from jungletable.support.fields import Json
from jungletable.tables.errors import TooMany

T = TypeVar("T")


class BoundedPool:
    """Threads for one kind of work, and a limit on how much of it may be under way."""

    def __init__(self, name: str, most: int) -> None:
        self.busy = 0
        self.threads = ThreadPoolExecutor(max(1, cores() // 2), name)
        self._most = most

    @contextmanager
    def place(self) -> Iterator[None]:
        if self.busy >= self._most:
            raise TooMany("server.too_much_study", most=self._most)
        self.busy += 1
        try:
            yield
        finally:
            self.busy -= 1

    async def do(self, work: Callable[[], T]) -> T:
        with self.place():
            return await self.run(work)

    async def run(self, work: Callable[[], T]) -> T:
        """For a caller that holds a place."""
        return await asyncio.wrap_future(self.threads.submit(work))


class AnalysisPools:
    """Three desks, so that no hint waits for a review, and no tap on the board for either."""

    def __init__(self, most: int) -> None:
        self.hints, self.reviews = BoundedPool("hint", most), BoundedPool("review", most)
        self.reading = BoundedPool("reading", most)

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
