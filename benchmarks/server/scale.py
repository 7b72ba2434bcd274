"""Start-up, the lobby and a move, with 10,000 and with 100,000 finished games stored."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from statistics import median

import httpx2

from testkit.http_table import Table
from testkit.serving import serving


def store_games(file: str, total: int) -> None:
    """Copies of one whole game, entry by entry, under random ids; and 100 tables in the lobby."""
    with serving(f"sqlite:///{file}") as server, httpx2.Client(base_url=server.url) as client:
        played = Table(client, "cacao", "random", "random", public=True)
        played.wait_for_person()
        for _ in range(100):
            Table(client, "cacao", "human", "human", sit=False, public=True)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA cache_size = -1000000")
        database.execute(
            "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?) "
            "INSERT INTO tables (id, number, status, updated_at) "
            "SELECT hex(randomblob(11)), number, status, updated_at FROM copies, tables "
            "WHERE id = ?",
            (total, played.id),
        )
        database.execute(
            "INSERT INTO entries SELECT id, entries.number, body FROM tables CROSS JOIN entries "
            "WHERE table_id = ?1 AND status = 'over' AND id != ?1",
            (played.id,),
        )


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def measure(file: str) -> dict[str, float]:
    starts, lobbies, moves = [], [], []
    for _ in range(3):
        started = time.perf_counter()
        with serving(f"sqlite:///{file}") as server, httpx2.Client(base_url=server.url) as client:
            client.get("/healthz")
            starts.append(1000 * (time.perf_counter() - started))
            table = Table(client, "cacao", "human", "human", "human", "human")
            while (now := table.see(table.see()["to_move"]))["legal_moves"]:
                seat, move, version = now["seat"], now["legal_moves"][0], now["version"]
                moves.append(timed(partial(table.move, seat, move, version=version)))
                lobbies.append(timed(partial(client.get, "/api/lobby")))
    return {"start-up": median(starts), "lobby": median(lobbies), "move": median(moves)}


def main() -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        for total in (10_000, 100_000):
            store_games(f"{folder}/{total}.db", total)
        os.sync()
        few, many = (measure(f"{folder}/{total}.db") for total in (10_000, 100_000))
    for name in few:
        print(
            f"{name}: {few[name]:.1f} and {many[name]:.1f} ms, {many[name] / few[name]:.2f} times"
        )


if __name__ == "__main__":
    main()
