"""The WebSocket that keeps a page up to date."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from jungletable.server import outgoing
from jungletable.server.asking import hall_of
from jungletable.server.denials import Denial
from jungletable.server.room import Room

router = APIRouter()


class Watcher:
    """Sends the newest table after each change, so a slow reader skips some and queues none."""

    def __init__(self, socket: WebSocket, room: Room) -> None:
        self._socket = socket
        self._room = room
        self._changed = asyncio.Event()
        self._seat: int | None = None
        self._known_moves = 0
        self._known_rewinds = 0

    async def watch(self) -> None:
        await self._read_token()
        self._room.listeners.add(self._changed.set)
        sender = asyncio.create_task(self._send_changes())
        try:
            while True:
                await self._read_token()
        finally:
            self._room.listeners.discard(self._changed.set)
            sender.cancel()

    async def _read_token(self) -> None:
        try:
            token = json.loads(await self._socket.receive_text())["token"]
        except (ValueError, KeyError, TypeError, RecursionError):
            raise Denial("server.bad_hello") from None
        if not isinstance(token, str | None):
            raise Denial("server.bad_hello")
        self._seat = self._room.table.seat_of(token)
        self._known_moves = 0
        self._changed.set()

    async def _send_changes(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the reader hears of a closed socket too
            while True:
                await self._changed.wait()
                self._changed.clear()
                table = self._room.table
                first = min([self._known_moves, *table.rewinds[self._known_rewinds :]])
                self._known_moves, self._known_rewinds = len(table.line.moves), len(table.rewinds)
                await self._socket.send_json(outgoing.live_json(table, self._seat, first))


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await Watcher(socket, await hall_of(socket).room(table_id)).watch()
        except Denial as denial:
            await socket.close(4000 + denial.status, denial.code)
