"""Runs hints and reviews in threads of their own, so that they delay no table and no bot."""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from jungletable.server.runtime.review_queue import ReviewQueue
from jungletable.server.storage.reviews import StoredReview, Turns
from jungletable.study.review import Review
from jungletable.study.schemas import Decision, Outline
from jungletable.support.cpus import cores
from jungletable.tables.errors import LimitReached

T = TypeVar("T")
_BATCH_SECONDS = 0.1
_THREADS = max(1, cores() // 2)  # for each kind of work


class BoundedPool:
    """Threads for one kind of work, and a limit on how much of it may be under way."""

    def __init__(self, name: str, limit: int) -> None:
        self.busy = 0
        self.threads = ThreadPoolExecutor(_THREADS, name)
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
        self.queue = ReviewQueue(_THREADS)

    async def review(
        self,
        review: Review,
        stored: StoredReview | None,
        wait_for_turn: Callable[[], Awaitable[None]],
    ) -> AsyncGenerator[Outline | Decision]:
        """The outline, and then each decision once it is stored. It stops when its reader does."""
        try:
            yield await self.reviews.run(review.outline)
            if review.needs_search:
                await wait_for_turn()
            while turns := await self.reviews.run(lambda: _next_turns(review)):
                for turn in await stored.add(turns) if stored else turns:
                    for decision in turn:
                        yield decision
        finally:
            review.cancelled.set()

    def close(self) -> None:
        for pool in (self.hints, self.reviews, self.reading):
            pool.threads.shutdown(cancel_futures=True)


def _next_turns(review: Review) -> Turns:
    """Judges several turns if they are quick, so that they share one commit."""
    turns, until = Turns(), time.monotonic() + _BATCH_SECONDS
    while time.monotonic() < until and (turn := review.judge_next()):
        turns.append(turn)
    return turns
