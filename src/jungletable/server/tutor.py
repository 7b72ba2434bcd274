"""Runs hints and reviews in threads of their own, so that they hold up no table and no bot."""

import asyncio
import os
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from jungletable.core.move import Json
from jungletable.server.denials import TooMany
from jungletable.study.review import Review

T = TypeVar("T")
_THREADS = max(1, (os.cpu_count() or 1) // 2)


class Tutor:
    def __init__(self, most: int) -> None:
        self.busy = 0
        self._most = most
        self._hints = ThreadPoolExecutor(_THREADS, "hint")
        self._reviews = ThreadPoolExecutor(_THREADS, "review")  # so that no hint waits for one

    async def think(self, work: Callable[[], T]) -> T:
        self.check_room()
        with self._counted():
            return await asyncio.wrap_future(self._hints.submit(work))

    async def review(self, review: Review) -> AsyncGenerator[Json, None]:
        """The outline, and then each decision. It stops when its reader does."""
        with self._counted():
            try:
                yield await asyncio.wrap_future(self._reviews.submit(review.outline))
                while found := await asyncio.wrap_future(self._reviews.submit(review.judge_next)):
                    yield found
            finally:
                review.cancelled.set()

    def check_room(self) -> None:
        if self.busy >= self._most:
            raise TooMany("server.too_much_study", most=self._most)

    def close(self) -> None:
        for threads in (self._hints, self._reviews):
            threads.shutdown(cancel_futures=True)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self.busy += 1
        try:
            yield
        finally:
            self.busy -= 1
