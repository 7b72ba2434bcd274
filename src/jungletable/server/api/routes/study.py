"""Calls that explain, hint and review: at a table, where that may be refused, and on a record."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from random import SystemRandom
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.sse import EventSourceResponse

from jungletable.club.history.accuracy import accuracies
from jungletable.core.view import View
from jungletable.server.api.dependencies import (
    PlayerToken,
    RequestedTable,
    Token,
    language_of,
    services_of,
    while_connected,
)
from jungletable.server.api.responses import STREAM_ERRORS, FastJSON
from jungletable.server.api.schemas import (
    Asking,
    AskingOnBoard,
    NewBoard,
    OnBoard,
    Reviewing,
    ReviewingRecord,
    Trying,
)
from jungletable.server.errors import Unavailable
from jungletable.server.storage import accuracy
from jungletable.server.storage.reviews import StoredReview
from jungletable.server.storage.store import Store
from jungletable.study import analysis_board, hints
from jungletable.study.analysis_board import Board, read_record, reason_against
from jungletable.study.review import Review
from jungletable.support.fields import Json
from jungletable.tables import views
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text

router = APIRouter(prefix="/api")


async def _hold_review_slot(request: Request) -> AsyncIterator[None]:
    """The slot is held until the last event is sent."""
    with services_of(request).analysis.reviews.slot():
        yield


reviews = APIRouter(
    prefix="/api", responses=STREAM_ERRORS, dependencies=[Depends(_hold_review_slot)]
)


# These are dependencies, so that they can still refuse before the events begin.
async def _table_review(
    request: Request, live: RequestedTable, token: Token, body: Reviewing | None = None
) -> tuple[Review, StoredReview]:
    table, seat = live.table, live.table.seat_of(token)
    table.check_may_study()
    owner = None if table.status == "over" else seat
    text = record_text(table, seat, "en")
    review = await _start_review(request, text, body.depth if body else 0)
    stored = StoredReview(services_of(request).store, table.id, owner, review.digest)
    review.keep(await stored.read())
    return review, stored


async def _record_review(request: Request, body: ReviewingRecord) -> Review:
    return await _start_review(request, body.record, body.depth)


@router.post("/tables/{table_id}/why")
async def why_not(request: Request, live: RequestedTable, token: PlayerToken, body: Trying) -> Json:
    """The `reason` against a move, or null. Nothing is played."""
    state = views.view_to_move(live.table, token).sample(0)
    return {"reason": reason_against(state, body.move, language_of(request))}


@router.post("/tables/{table_id}/hint")
async def hint(request: Request, live: RequestedTable, token: PlayerToken, body: Asking) -> Json:
    """The best `moves`; or the verdict on a `move` or `line`; or the likeliest `reply` to one."""
    live.table.check_may_study()
    return await _advise(request, views.view_to_move(live.table, token), body)


@reviews.post("/tables/{table_id}/review", response_class=EventSourceResponse)
async def review_table(
    request: Request,
    live: RequestedTable,
    review: Annotated[tuple[Review, StoredReview], Depends(_table_review)],
) -> AsyncIterator[Json]:
    """Reviews the caller's own record of the table, as server-sent events, and stores that."""
    async with aclosing(services_of(request).analysis.review(*review)) as parts:
        async for part in parts:
            yield part
    if live.table.status == "over" and any(seat.player for seat in live.table.seats):
        await _note_accuracy(services_of(request).store, live.table)


async def _note_accuracy(store: Store, table: Table) -> None:
    with suppress(Unavailable):  # the next reader of the review notes it
        review = await store.read(accuracy.stored_review, table.id)
        await store.write(accuracy.note, table, await asyncio.to_thread(accuracies, table, review))


@router.post("/board", include_in_schema=False)  # the page's own
async def board(request: Request, body: OnBoard) -> Response:
    """The analysis board after `at` moves of a record, and after `move` if one is given."""

    def work() -> Response:
        found = _board(body)
        if body.move is not None:
            found.play(body.move)
        return FastJSON(found.json())

    return await while_connected(request, services_of(request).analysis.reading.submit(work))


@router.post("/board/new", include_in_schema=False)  # the page's own
def new_board(body: NewBoard) -> Response:
    """The analysis board at the start of a game."""
    board = analysis_board.new_board(body.game, body.players, body.options, SystemRandom())
    return FastJSON(board.json())


@router.post("/board/why")
async def why_not_on_board(request: Request, body: OnBoard) -> Json:
    """The `reason` against `move` there, or null."""
    state = (await _read_board(request, body)).state
    return {"reason": reason_against(state, body.move or "", language_of(request))}


@router.post("/board/hint")
async def hint_on_board(request: Request, body: AskingOnBoard) -> Json:
    """As at a table, for the seat that is to move there."""
    return await _advise(request, (await _read_board(request, body)).view_to_move(), body)


@reviews.post("/board/review", response_class=EventSourceResponse)
async def review_record(
    request: Request, review: Annotated[Review, Depends(_record_review)]
) -> AsyncIterator[Json]:
    """Reviews a record, as server-sent events."""
    async with aclosing(services_of(request).analysis.review(review)) as parts:
        async for part in parts:
            yield part


def _board(body: OnBoard) -> Board:
    return Board(read_record(body.record), body.at, SystemRandom())


async def _read_board(request: Request, body: OnBoard) -> Board:
    pool = services_of(request).analysis.reading
    return await while_connected(request, pool.submit(lambda: _board(body)))


async def _advise(request: Request, view: View, asked: Asking) -> Json:
    ended = threading.Event()

    def work() -> Json:
        return hints.answer(view, asked.move, asked.line, asked.reply_to, ended.is_set)

    try:
        return await while_connected(request, services_of(request).analysis.hints.submit(work))
    finally:
        ended.set()


async def _start_review(request: Request, text: str, depth: int) -> Review:
    pool = services_of(request).analysis.reviews
    return await while_connected(request, pool.run(lambda: Review(read_record(text), depth=depth)))
