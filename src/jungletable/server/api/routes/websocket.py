"""The WebSocket that keeps a page up to date."""

import asyncio
import json
import time
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from jungletable.server.api.dependencies import address_of, services_of
from jungletable.server.api.errors import refusal_response
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.runtime.services import Services
from jungletable.support.fields import Json
from jungletable.tables import actions, views
from jungletable.tables.errors import Denial, NotFound, TooMany

router = APIRouter()
_HELLO_SECONDS = 30
_LONG_LOG = 500  # moves, whose events would hold up the other tables


class Watcher:
    """Sends the newest table after each change, so a slow reader skips some and queues none."""

    def __init__(self, socket: WebSocket, services: Services, live: LiveTable) -> None:
        self._socket = socket
        self._club = services
        self._room = live
        self._changed = asyncio.Event()
        self._token: str | None = None
        self._seat: int | None = None
        self._sent: object = None
        self._viewer: int | None = None  # whose secrets the log that was sent holds
        self._version = -1  # that of the previews, which chat and presence leave as they are
        self._previews = orjson.Fragment(b"{}")
        self._known_moves = self._known_rewinds = self._known_chat = 0
        self._is_pinged = False

    async def watch(self) -> None:
        try:
            hello = await asyncio.wait_for(self._read(), _HELLO_SECONDS)
        except TimeoutError:
            raise Denial("server.bad_hello") from None
        await self._sit(hello, leaving=0)
        self._room.listeners.add(self._changed.set)
        tasks = [asyncio.create_task(work) for work in (self._send_changes(), self._listen())]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            self._room.listeners.discard(self._changed.set)
            self._club.presence.count(self._room.table.id, self._seat, -1)
            self._room.tell()

    async def _read(self) -> Json:
        try:
            message = json.loads(await self._socket.receive_text())
        except (ValueError, KeyError, RecursionError):
            raise Denial("server.bad_hello") from None
        if not isinstance(message, dict):
            raise Denial("server.bad_hello")
        return message

    async def _listen(self) -> None:
        while True:
            message = await self._read()
            if "token" not in message and message.get("ping"):
                self._is_pinged = True
                self._changed.set()
            else:
                await self._sit(message, leaving=1)

    async def _sit(self, hello: Json, leaving: int) -> None:
        if not isinstance(token := hello.get("token", False), str | None):
            raise Denial("server.bad_hello")
        table, presence = self._room.table, self._club.presence
        if (seat := table.seat_of(token)) in table.awaited:
            await self._room.change(lambda newest: actions.arrive(newest, seat))
        presence.count(table.id, seat, 1)
        presence.count(table.id, self._seat, -leaving)
        self._token, self._seat, self._sent = token, seat, None
        self._known_moves = self._known_chat = 0
        self._changed.set()
        self._room.tell()

    async def _send_changes(self) -> None:
        with suppress(RuntimeError):  # the socket closed while a message was on its way
            while True:
                await self._changed.wait()
                self._changed.clear()
                is_pinged, self._is_pinged = self._is_pinged, False
                if update := await self._update():
                    await self._socket.send_text(views.encoded(update).decode())
                elif is_pinged:
                    await self._socket.send_text('{"pong":true}')

    async def _update(self) -> Json | None:
        if self._room.is_deleted:
            raise NotFound("server.no_table")
        table = self._room.table
        if table.is_closed:
            raise NotFound("server.closed")
        seat = table.seat_of(self._token)  # a seat that was freed or issued anew sees no more
        company = self._club.presence.of(table.id)
        company["offers"] = views.offers_json(table, seat, set(company["present"]), time.time())
        if self._sent == (table.number, company):
            return None
        if self._viewer != table.viewer(seat):
            self._viewer, self._known_moves = table.viewer(seat), 0
        if self._sent is None or self._version != table.version:
            self._previews = orjson.Fragment(views.encoded(views.previews_json(table, seat)))
        self._sent, self._version = (table.number, company), table.version
        first = min([self._known_moves, *table.rewinds[self._known_rewinds :]])
        lines = table.chat[self._known_chat :] if self._club.settings.chat else []
        chat = {"from": self._known_chat, "lines": lines}
        self._known_moves, self._known_rewinds = len(table.history.moves), len(table.rewinds)
        self._known_chat += len(lines)
        extras = {"previews": self._previews, "chat": chat, "now": time.time()}
        extras["can_reclaim"] = table.can_reclaim(self._token)
        if len(table.history.moves) - first < _LONG_LOG:
            return views.live_json(table, seat, first) | company | extras
        return await asyncio.to_thread(views.live_json, table, seat, first) | company | extras


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    services = services_of(socket)
    try:
        with suppress(WebSocketDisconnect), services.rate_limits.socket(address_of(socket)):
            await socket.accept()
            try:
                await Watcher(socket, services, await services.tables.live(table_id)).watch()
            except Denial as denial:
                await socket.close(4000 + denial.status, denial.code)
    except TooMany as denial:
        await socket.send_denial_response(refusal_response(socket, denial))
