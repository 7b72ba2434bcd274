"""The calls of the host's page, with 100,000 tables, players and results stored."""

import os
import sqlite3
import tempfile
from contextlib import closing
from functools import partial
from statistics import median

import httpx2

from benchmarks.server.scale import timed
from testkit.http_table import Player, Table
from testkit.serving import serving

TOTAL = 100_000
_COPIES = f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT {TOTAL})"
_FILLING = (
    "INSERT INTO players (id, name) SELECT hex(randomblob(8)), 'Player ' || n FROM copies",
    "INSERT INTO tables (id, number, status, updated_at, card, names) SELECT hex(randomblob(11)), "
    "number, status, n, card, 'Player ' || n FROM copies, tables WHERE id = :id",
    "INSERT INTO entries SELECT id, entries.number, body FROM tables CROSS JOIN entries "
    "WHERE table_id = :id AND id != :id",
    "INSERT INTO results (table_id, body) SELECT id, replace(body, 'Aki', names) "
    "FROM tables CROSS JOIN results WHERE table_id = :id AND id != :id",
)


def main() -> None:
    os.environ["JUNGLETABLE_HOST_PASSWORD"] = password = "benchmark"
    with (
        tempfile.TemporaryDirectory(dir=".") as folder,
        serving(f"sqlite:///{folder}/t.db") as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        aki = Player(client)
        table = Table(client, "cacao", aki, Player(client, "Ben"))
        table.post(0, "/resign")
        with closing(sqlite3.connect(f"{folder}/t.db")) as database, database:
            for statement in _FILLING:
                database.execute(f"{_COPIES} {statement}", {"id": table.id})
        given = client.post("/api/host-password", json={"password": password}).json()
        client.headers["Authorization"] = f"Bearer {given['pass']}"
        client.event_hooks["response"] = [httpx2.Response.raise_for_status]
        for name in ("tables", "players"):
            for query in ("", "?page=2500", "?q=yer 5432"):
                call = partial(client.get, f"/api/host/{name}{query}")
                print(f"{name}{query}: {median(timed(call) for _ in range(3)):.0f} ms")
        removal = partial(client.post, f"/api/host/players/{aki.id}/name/remove")
        print(f"removing a name: {timed(removal):.0f} ms")


if __name__ == "__main__":
    main()
