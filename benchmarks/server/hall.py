"""A full hall, beside the release: phones follow a tournament, and a round wants its reviews."""

import asyncio
import random
import re
import sys
import tempfile
import time
import zlib
from concurrent.futures import ThreadPoolExecutor

import httpx2
import psutil
import uvloop

import jungletable as jt
from benchmarks import yardsticks
from testkit.http_table import Player, Tournament
from testkit.serving import Server, serving

ENTRANTS, ROUNDS = 512, 20
EVERY, SECONDS = 3.0, 21  # between two results, as between two polls; and in all
OPTIONS = ["--limit", "players_per_hour=100000"]
READERS = (4, 4, 4, 4, 4, 4, 3, 3)  # at each table


def known_in(text: bytes) -> str:
    """The query that names what an answer holds."""
    found = re.findall(rb'"(version|stamp)":\[?"?(\w+)', text[:2000])
    return b"&".join(b"=".join(pair) for pair in found).decode()


async def follow(event: Tournament, player: Player, known: str, sizes: list[int]) -> None:
    """Asks as the page does, and notes the size of each answer as it was sent."""
    await asyncio.sleep(random.uniform(0, EVERY))
    reader, writer = await asyncio.open_connection("127.0.0.1", event.client.base_url.port)
    bearer = player.headers["Authorization"]
    while True:
        due = time.monotonic() + EVERY
        writer.write(
            f"GET {event.path}?{known}&patch=true HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Accept-Encoding: gzip\r\nAuthorization: {bearer}\r\n\r\n".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        sizes.append(len(head) + len(body))
        text = zlib.decompressobj(31).decompress(body, 2000) if b"gzip" in head else body
        known = known_in(text) or known
        await asyncio.sleep(due - time.monotonic())


def last_round(server: Server, client: httpx2.Client) -> str:
    """A server that falls behind answers fewer polls, so the figures are scaled to all of them."""
    players = [Player(client, f"Player {number}") for number in range(ENTRANTS)]
    event, rng = (
        Tournament(client, players, table_size=4, rounds=ROUNDS, real_tables=True),
        random.Random(1),
    )

    def report(table: dict[str, str]) -> None:
        event.report(table, rng.sample(range(1, 5), 4)).raise_for_status()

    for number in range(1, ROUNDS + 1):
        tables = event.pair(number).json()["rounds"][-1]["tables"]
        for table in tables if number < ROUNDS else ():
            report(table)
    known, sizes, process = (
        known_in(client.get(event.path).content),
        list[int](),
        psutil.Process(server.process.pid),
    )

    async def run() -> None:
        polls = [asyncio.create_task(follow(event, one, known, sizes)) for one in players]
        for table in tables[: int(SECONDS / EVERY)]:
            await asyncio.gather(asyncio.to_thread(report, table), asyncio.sleep(EVERY))
        for poll in polls:
            poll.cancel()

    before = sum(process.cpu_times()[:2])
    uvloop.run(run())
    seconds = len(sizes) * EVERY / ENTRANTS
    cores, bits = (sum(process.cpu_times()[:2]) - before) / seconds, 8 * sum(sizes) / seconds
    return f"{cores:.2f} cores, {bits / 1e6:.1f} Mbit/s"


def reviews(client: httpx2.Client) -> str:
    paths = []
    for seed, count in enumerate(READERS):
        [game] = jt.match(
            "cacao", ["normal"] * count, games=1, seed=seed, keep_records=True
        ).records
        record = jt.Record("cacao", count, moves=game.moves).text()
        seats = [{"kind": "bot", "level": "easy"}] * count
        made = client.post("/api/tables", json={"record": record, "seats": seats}).json()
        paths += [f"/api/tables/{made['id']}/review"] * count
    started = time.perf_counter()
    with ThreadPoolExecutor(len(paths)) as pool:
        refused = sum(not one.is_success for one in pool.map(client.post, paths))
    return f"{refused} of {len(paths)} refused; done in {time.perf_counter() - started:.0f} s"


def main() -> None:
    pythons = {"today": sys.executable, yardsticks.RELEASE: str(yardsticks.installed())}
    for name in sys.argv[1:] or pythons:
        with (
            tempfile.TemporaryDirectory() as folder,
            serving(
                f"sqlite:///{folder}/tables.db", options=OPTIONS, python=pythons[name]
            ) as server,
            httpx2.Client(base_url=server.url, timeout=300) as client,
        ):
            print(f"{name}, reviews: {reviews(client)}", flush=True)
            print(f"{name}, round {ROUNDS}: {last_round(server, client)}", flush=True)


if __name__ == "__main__":
    main()
