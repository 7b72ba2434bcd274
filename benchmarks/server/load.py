"""Many live tables on one process and SQLite: how soon all seats see a move, and the memory."""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import tempfile
import time
from collections import deque
from pathlib import Path
from typing import Any

import orjson
import uvloop
from websockets.asyncio.client import connect

import jungletable as jt
from testkit.games import walk
from testkit.serving import serving

SEATS = 3


class Caller:
    """Plain HTTP on connections that stay open; a library's client would outweigh the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        while self._idle and self._idle[-1][0].at_eof():
            self._idle.pop()[1].close()
        reader, writer = (
            self._idle.pop()
            if self._idle
            else await asyncio.open_connection("127.0.0.1", self.port)
        )
        content = json.dumps(body)
        # A move's answer is not read here, so it can be asked for as a browser does.
        player = f"Authorization: Bearer {token}\r\nAccept-Encoding: gzip\r\n" if token else ""
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            f"{player}Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        assert head.startswith(b"HTTP/1.1 20"), head
        self._idle.append((reader, writer))
        return answer


class LiveTable:
    """Three people with a socket each, some way into a game."""

    def __init__(self, caller: Caller, number: int) -> None:
        self._caller, self._number = caller, number
        self._seen: list[dict[str, Any]] = [{"version": -1}] * SEATS
        self._news = asyncio.Event()
        self.tasks: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        game, length = [("cacao", 70), ("papua", 300)][self._number % 2]
        steps = walk((game, SEATS, {}), self._number, random.Random(self._number).randrange(length))
        record = jt.Record(game, SEATS, moves=[move for _, move in steps if move][:-20]).text()
        body = {"record": record, "seats": [{"kind": "human"}] * SEATS}
        self._path = f"/api/tables/{json.loads(await self._caller.post('/api/tables', body))['id']}"
        answers = [
            await self._caller.post(f"{self._path}/seats/{n}", {"name": "Aki"})
            for n in range(SEATS)
        ]
        self._tokens = [json.loads(answer)["token"] for answer in answers]
        self.tasks = [asyncio.create_task(self._watch(seat)) for seat in range(SEATS)]
        await self._seen_by_all(SEATS)

    async def move(self, rng: random.Random) -> bool:
        """Says whether the game goes on."""
        seat = self._seen[0]["to_move"]
        version, move = self._seen[seat]["version"], rng.choice(self._seen[seat]["legal_moves"])
        await self._caller.post(
            f"{self._path}/moves", {"version": version, "move": move}, self._tokens[seat]
        )
        await self._seen_by_all(version + 1)
        return self._seen[0]["to_move"] is not None

    async def _seen_by_all(self, version: int) -> None:
        while min(seen["version"] for seen in self._seen) < version:
            self._news.clear()
            await self._news.wait()

    async def _watch(self, seat: int) -> None:
        url = f"ws://127.0.0.1:{self._caller.port}{self._path}/live"
        async with connect(url, ping_interval=None, proxy=None) as socket:
            await socket.send(json.dumps({"token": self._tokens[seat]}))
            async for message in socket:
                update = orjson.loads(message)
                self._seen[seat] = {
                    key: update[key] for key in ("version", "to_move", "legal_moves")
                }
                self._news.set()


async def delays(port: int, count: int, rate: int, seconds: int) -> list[float]:
    """Moves are due by the clock, whether or not the server keeps up, and are timed from then."""
    caller, rng = Caller(port), random.Random(1)
    tables = [LiveTable(caller, number) for number in range(count)]
    for first in range(0, count, 10):
        await asyncio.gather(*(table.open() for table in tables[first : first + 10]))
    idle, found, moving = deque(tables), list[float](), []

    async def move(table: LiveTable, due: float) -> None:
        if await table.move(rng):
            idle.append(table)
        found.append(time.perf_counter() - due)

    gc.freeze()  # or this process's own pauses would count against the server
    gc.disable()
    started = time.perf_counter()
    for number in range(rate * seconds):
        due = started + number / rate
        await asyncio.sleep(due - time.perf_counter())
        while not idle:
            await asyncio.sleep(0.001)
        moving.append(asyncio.create_task(move(idle.popleft(), due)))
    await asyncio.gather(*moving)
    return sorted(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("tables", 1000), ("rate", 300), ("seconds", 30)):
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    ours, theirs = sorted(os.sched_getaffinity(0))[:2]
    os.sched_setaffinity(0, {theirs})  # the server inherits this
    with (
        tempfile.TemporaryDirectory(dir=".") as folder,
        serving(f"sqlite:///{folder}/t.db") as server,
    ):
        os.sched_setaffinity(0, {ours})
        port = int(server.url.rpartition(":")[2])
        work = delays(port, asked.tables, asked.rate, asked.seconds)
        found = uvloop.run(asyncio.wait_for(work, 600))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
    middle, slow = (1000 * found[int(len(found) * share)] for share in (0.5, 0.99))
    print(f"{len(found)} moves: median {middle:.1f} ms, 99% within {slow:.1f} ms; {peak:.0f} MB")


if __name__ == "__main__":
    main()
