"""What the shared calls get from a server."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import TypeVar

from fastapi import Request

from jungletable.calls.back_end import Action, BackEnd
from jungletable.club.history.accuracy import accuracies
from jungletable.club.history.games import joined
from jungletable.club.history.schemas import FinishedGame
from jungletable.core.view import View
from jungletable.server.api.dependencies import (
    address_of,
    checked_token,
    language_of,
    services_of,
    while_connected,
)
from jungletable.server.api.held_games import read_held
from jungletable.server.errors import Unavailable
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.runtime.review_queue import Parts
from jungletable.server.storage import accuracy, results
from jungletable.server.storage.reviews import StoredReview
from jungletable.study import hints
from jungletable.study.analysis_board import read_record
from jungletable.study.review import Review
from jungletable.support.fields import Json
from jungletable.tables.entries import Opened
from jungletable.tables.errors import NotAllowed
from jungletable.tables.table import Table
from jungletable.tables.tokens import new_table_id, player_of

T = TypeVar("T")


class ServerBackEnd(BackEnd):
    def __init__(self, request: Request, live: LiveTable | None, token: str | None) -> None:
        self._request, self._live, self._services = request, live, services_of(request)
        self.token, self.language = token, language_of(request)
        self.rng, self.clock = self._services.rng, self._services.clock
        self.name_letters = self._services.settings.limits.name_letters

    @property
    def table(self) -> Table:
        assert self._live
        return self._live.table

    async def change(self, action: Action) -> Table:
        assert self._live
        return await self._live.change(action)

    async def open(self, first_entry: Callable[[], Opened], *, reads_record: bool) -> Table:
        services = self._services
        services.load.check_room()
        services.rate_limits.tables.count(address_of(self._request))
        opening = await (self.reading if reads_record else self.in_thread)(first_entry)
        if opening.public and not services.settings.lobby:
            raise NotAllowed("server.no_lobby")
        live = await services.open_table(new_table_id(), opening)
        assert live, "a new id is never taken"
        return live.table

    async def checked(self, tokens: list[str]) -> list[str]:
        return [await checked_token(self._request, token) for token in tokens]

    def present(self) -> set[int]:
        return set(self._services.presence.of(self.table.id)["present"])

    async def in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    async def reading(self, work: Callable[[], T]) -> T:
        return await while_connected(self._request, self._services.analysis.reading.submit(work))

    async def advise(self, view: View, asked: Json) -> Json:
        pool, ended = self._services.analysis.hints, threading.Event()
        search = pool.submit(lambda: hints.answer(view, **asked, cancelled=ended.is_set))
        try:
            return {**await while_connected(self._request, search)}
        finally:
            ended.set()

    async def review(self, record: str, depth: int, *, is_stored: bool, tells_wait: bool) -> Parts:
        analysis = self._services.analysis
        if not is_stored:
            reading = analysis.reviews.run(lambda: _review_of(record, depth))
            review = await while_connected(self._request, reading)
            search = partial(analysis.review, review, None)
            parts = analysis.queue.read(review, search, tells_wait=tells_wait)
        else:
            owner = None if self.table.status == "over" else self.table.seat_of(self.token)
            work = partial(self._table_review, record, depth, owner)
            key = self.table.id, owner, record, depth
            parts = analysis.queue.read(key, work, tells_wait=tells_wait)
        # The outline is awaited here, where a refusal can still be the answer.
        return _after(await while_connected(self._request, anext(parts)), parts)

    async def _table_review(
        self,
        record: str,
        depth: int,
        owner: int | None,
        wait_for_turn: Callable[[], Awaitable[None]],
    ) -> Parts:
        analysis, store, table = self._services.analysis, self._services.store, self.table
        review = await analysis.reviews.run(lambda: _review_of(record, depth))
        stored = StoredReview(store, table.id, owner, review.digest)
        review.keep(await stored.read())
        async with aclosing(analysis.review(review, stored, wait_for_turn)) as parts:
            async for part in parts:
                yield part
        if table.status == "over" and any(seat.player for seat in table.seats):
            with suppress(Unavailable):  # the next reader of the review notes it
                found = await asyncio.to_thread(accuracies, table, await self.stored_review())
                await store.write(accuracy.note, table, found)

    async def stored_review(self) -> Json | None:
        return await self._services.store.read(accuracy.stored_review, self.table.id)

    async def finished_games(self, held: str) -> list[FinishedGame]:
        own, player = await self.reading(lambda: read_held(held)), player_of(self.token)
        store = self._services.store
        stored = await store.read(results.games_of, player) if player else []
        return joined(own, [{**game} for game in stored])


def _review_of(record: str, depth: int) -> Review:
    return Review(read_record(record), depth=depth, is_brief=True)


async def _after(first: object, parts: Parts) -> Parts:
    async with aclosing(parts):
        yield first
        async for part in parts:
            yield part
