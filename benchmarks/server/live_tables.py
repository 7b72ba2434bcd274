"""A light client that plays at many tables at once, and times how soon all seats see each move."""

import asyncio
import json
import random
import re
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import orjson
from websockets.frames import Frame, Opcode

import jungletable as jt
from testkit.games import walk

SEATS = 3
_KEEP_ALIVE = 2  # seconds; well before the server closes an idle connection
_NEW = {"game": "cacao", "seats": [{"kind": "human"}] * SEATS}
_WANTED = ("version", "to_move", "legal_moves")


class Caller:
    """Plain HTTP on connections that stay open; a library's client would outweigh the server."""

    def __init__(self, port: int, *, by_socket: bool = False, signs_in: bool = False) -> None:
        """`by_socket` plays as today's page does: moves go over the socket, and patches come."""
        self.port, self.by_socket, self.signs_in = port, by_socket, signs_in
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        while (answer := await self.try_post(path, body, token)) is None:
            await asyncio.sleep(1)
        return answer

    async def try_post(self, path: str, body: object, token: str = "") -> bytes | None:
        """Returns None if the server is too busy for a new table."""
        while self._idle and self._idle[-1][2] < time.monotonic():
            self._idle.pop()[1].close()
        reader, writer = (
            self._idle.pop()[:2]
            if self._idle
            else await asyncio.open_connection("127.0.0.1", self.port)
        )
        content = json.dumps(body)
        player = f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            f"{player}Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        self._idle.append((reader, writer, time.monotonic() + _KEEP_ALIVE))
        if b"server.busy" in answer:
            return None
        assert head.startswith(b"HTTP/1.1 20"), head
        return answer


class Socket(asyncio.Protocol):
    """As much of a WebSocket as this needs, for the same reason. It keeps what a move needs."""

    def __init__(self, path: str, hello: object, on_message: Callable[[], None]) -> None:
        self.seen: dict[str, Any] = {"version": -1}
        self._path, self._hello, self._on_message = path, hello, on_message
        self._unread, self._is_open = b"", False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(
            f"GET {self._path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if not self._is_open and b"\r\n\r\n" in self._unread:
            self._unread, self._is_open = self._unread.partition(b"\r\n\r\n")[2], True
            self.say(self._hello)
        while self._is_open and len(unread := self._unread) >= 2:
            start = {126: 4, 127: 10}.get(unread[1], 2)
            stop = start + (int.from_bytes(unread[2:start]) if start > 2 else unread[1])
            if len(unread) < stop:
                return
            opcode, payload, self._unread = unread[0] & 15, unread[start:stop], unread[stop:]
            if opcode == Opcode.PING:
                self._send(Opcode.PONG, payload)
            elif opcode == Opcode.TEXT:
                self._read(orjson.loads(payload))
                self._on_message()

    def _read(self, message: Any) -> None:
        assert "unplayed" not in message, "the server has given up on a move"
        if patch := message.get("patch"):
            self.seen |= {key: patch[key][0] for key in _WANTED if key in patch}
        else:
            self.seen = {key: message[key] for key in _WANTED}

    def say(self, message: object) -> None:
        self._send(Opcode.TEXT, orjson.dumps(message))

    def _send(self, opcode: Opcode, payload: bytes) -> None:
        self.transport.write(Frame(opcode, payload).serialize(mask=True))


class LiveTable:
    """Three people with a socket each, some way into a game."""

    def __init__(self, caller: Caller, number: int) -> None:
        self._caller, self._number = caller, number
        self._news = asyncio.Event()

    async def open(self) -> None:
        game, length = [("cacao", 70), ("papua", 300)][self._number % 2]
        steps = walk((game, SEATS, {}), self._number, random.Random(self._number).randrange(length))
        record = jt.Record(game, SEATS, moves=[move for _, move in steps if move][:-20]).text()
        body = {"record": record, "seats": [{"kind": "human"}] * SEATS}
        self._path = f"/api/tables/{json.loads(await self._caller.post('/api/tables', body))['id']}"
        self._tokens = [await self._sit(seat) for seat in range(SEATS)]
        hellos = [{"token": one, "patches": self._caller.by_socket} for one in self._tokens]
        self._sockets = [Socket(f"{self._path}/live", one, self._news.set) for one in hellos]
        for socket in self._sockets:
            await asyncio.get_running_loop().create_connection(
                partial(lambda made: made, socket), "127.0.0.1", self._caller.port
            )
        await self._seen_by_all(SEATS)

    async def _sit(self, seat: int) -> str:
        post, named = self._caller.post, {"name": "Aki"}
        key = json.loads(await post("/api/players", named))["key"] if self._caller.signs_in else ""
        answer = await post(f"{self._path}/seats/{seat}", named, key)
        return key or str(json.loads(answer)["token"])

    async def move(self, rng: random.Random) -> bool:
        """Says whether the game goes on."""
        seat = self._to_move()
        seen = self._sockets[seat].seen
        body = {"version": seen["version"], "move": rng.choice(seen["legal_moves"])}
        if self._caller.by_socket:
            self._sockets[seat].say(body)
        else:
            await self._caller.post(f"{self._path}/moves", body, self._tokens[seat])
        await self._seen_by_all(body["version"] + 1)
        if is_over := self._to_move() is None:
            for socket in self._sockets:
                socket.transport.close()
        return not is_over

    def _to_move(self) -> Any:
        return self._sockets[0].seen["to_move"]

    async def _seen_by_all(self, version: int) -> None:
        while min(socket.seen["version"] for socket in self._sockets) < version:
            self._news.clear()
            await self._news.wait()


class Crowd:
    def __init__(self, caller: Caller, size: int) -> None:
        self.caller, self._size, self._opened = caller, size, 0
        self._idle: deque[LiveTable] = deque()
        self._rng = random.Random(1)
        self.turned_away = 0, 0  # of the new tables that were asked for, one each second

    async def fill(self) -> None:
        """Opens tables in place of those that have ended."""
        while missing := min(10, self._size - len(self._idle)):
            tables = [LiveTable(self.caller, self._opened + n) for n in range(missing)]
            self._opened += missing
            await asyncio.gather(*(table.open() for table in tables))
            self._idle += tables

    async def delays(self, rate: int, seconds: int, give_up: float) -> list[float]:
        """Moves are due by the clock, whether or not the server keeps up, and are timed from then.

        No more are sent once one has taken `give_up` seconds.
        """
        found, moving, newcomers = list[float](), [], []

        async def move(table: LiveTable, due: float) -> None:
            if await table.move(self._rng):
                self._idle.append(table)
            found.append(time.perf_counter() - due)

        started = time.perf_counter()
        for number in range(rate * seconds):
            due = started + number / rate
            await asyncio.sleep(due - time.perf_counter())
            while not self._idle:
                await asyncio.sleep(0.001)
            if found and found[-1] > give_up:
                break
            if number % rate == rate - 1:
                newcomers.append(asyncio.create_task(self.caller.try_post("/api/tables", _NEW)))
            moving.append(asyncio.create_task(move(self._idle.popleft(), due)))
        await asyncio.gather(*moving)
        answers = await asyncio.gather(*newcomers)
        self.turned_away = answers.count(None), len(answers)
        return sorted(found)
