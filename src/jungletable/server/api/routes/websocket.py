"""The WebSocket that keeps a page up to date."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from jungletable.calls.play import moving
from jungletable.server.api.dependencies import (
    address_of,
    checked_token,
    requested_table,
    services_of,
)
from jungletable.server.api.errors import STATUSES, refusal_response
from jungletable.server.api.responses import encode_json, packed
from jungletable.server.errors import BadMessage, Unavailable
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.runtime.services import Services
from jungletable.support.errors import NotFound, Refusal
from jungletable.support.fields import Json
from jungletable.support.patches import patch_of
from jungletable.tables import actions
from jungletable.tables.errors import LimitReached
from jungletable.tables.schemas import Update
from jungletable.tables.updates import UpdateStream

router = APIRouter()
_HELLO_SECONDS = 30
_MAX_INLINE_MOVES = 500  # a longer log is made in a thread, so that other tables are not delayed


class Connection:
    """Sends the newest table after each change. A slow reader skips some, and none are queued."""

    def __init__(self, socket: WebSocket, services: Services, live: LiveTable) -> None:
        self._socket = socket
        self._services = services
        self._live = live
        self._changed = asyncio.Event()
        self._seat: int | None = None
        self._token: str | None = None
        self._updates: UpdateStream
        self._is_pinged = False
        self._wants_patches = False
        self._sent: Json | None = None  # the last update, if the next can be a patch

    async def run(self) -> None:
        try:
            hello = await asyncio.wait_for(self._read(), _HELLO_SECONDS)
        except TimeoutError:
            raise BadMessage("server.bad_hello") from None
        await self._use_token(hello, leaving=0)
        self._live.listeners.add(self._changed.set)
        tasks = [asyncio.create_task(work) for work in (self._send_changes(), self._listen())]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            self._live.listeners.discard(self._changed.set)
            self._services.presence.count(self._live.table.id, self._seat, -1)
            self._live.notify()

    async def _read(self) -> Json:
        try:
            message = json.loads(await self._socket.receive_text())
        except (ValueError, KeyError, RecursionError):
            raise BadMessage("server.bad_hello") from None
        if not isinstance(message, dict):
            raise BadMessage("server.bad_hello")
        return message

    async def _listen(self) -> None:
        while True:
            message = await self._read()
            if "token" not in message and message.get("ping"):
                self._is_pinged = True
                self._changed.set()
            elif "token" not in message and "move" in message:
                await self._move(message)
            else:
                await self._use_token(message, leaving=1)

    async def _move(self, message: Json) -> None:
        """The next update is its answer. Otherwise that is `unplayed`, and `/moves` says why."""
        services, version, move = self._services, message.get("version"), message["move"]
        if type(version) is not int or not isinstance(move, str):
            raise BadMessage("server.bad_hello")
        try:
            token = self._token and await checked_token(self._socket, self._token)
            with services.metrics.move_seconds.time():
                await self._live.change(moving(token, version, move, services.rng))
        except Refusal:
            await self._socket.send_text(encode_json({"unplayed": version}).decode())

    async def _use_token(self, hello: Json, leaving: int) -> None:
        if not isinstance(token := hello.get("token", False), str | None):
            raise BadMessage("server.bad_hello")
        token = token and await checked_token(self._socket, token)
        table, presence = self._live.table, self._services.presence
        if actions.arrive(table, seat := table.seat_of(token)):
            await self._live.change(lambda newest: actions.arrive(newest, seat))
        presence.count(table.id, seat, 1)
        presence.count(table.id, self._seat, -leaving)
        self._seat, self._token = seat, token
        self._wants_patches, self._sent = hello.get("patches") is True, None
        self._updates = UpdateStream(token, has_chat=self._services.settings.chat, pack=packed)
        self._changed.set()
        self._live.notify()

    async def _send_changes(self) -> None:
        with suppress(RuntimeError):  # the socket closed while a message was on its way
            while True:
                await self._changed.wait()
                self._changed.clear()
                is_pinged, self._is_pinged = self._is_pinged, False
                if update := await self._next_update():
                    await self._socket.send_text(encode_json(self._message(update)).decode())
                elif is_pinged:
                    await self._socket.send_text('{"pong":true}')

    def _message(self, update: Update) -> object:
        if not self._wants_patches:
            return update
        before, self._sent = self._sent, {**update, "log": None}  # which is new each time
        return update if before is None else {"patch": patch_of(before, update)}

    async def _next_update(self) -> Update | None:
        if self._live.is_deleted:
            raise NotFound("server.no_table")
        if self._token:
            with suppress(Unavailable):  # raises once its device has been signed out
                await checked_token(self._socket, self._token)
        table, services = self._live.table, self._services
        moment = table, services.presence.of(table.id), services.clock()
        if self._updates.unsent_moves(table) < _MAX_INLINE_MOVES:
            return self._updates.next(*moment)
        return await asyncio.to_thread(self._updates.next, *moment)


@router.websocket("/api/tables/{table_id}/live")
async def live_updates(socket: WebSocket, table_id: str) -> None:
    services = services_of(socket)
    try:
        with suppress(WebSocketDisconnect), services.rate_limits.socket(address_of(socket)):
            await socket.accept()
            try:
                await Connection(socket, services, await requested_table(socket, table_id)).run()
            except tuple(STATUSES) as refusal:
                await socket.close(4000 + STATUSES[type(refusal)], refusal.code)
    except LimitReached as refusal:
        await socket.send_denial_response(refusal_response(socket, refusal))
