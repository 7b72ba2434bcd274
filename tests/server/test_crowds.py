"""What happens at one table or socket holds up no other."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx2
from websockets.sync.client import connect

import jungletable as jt
from jungletable.server.settings import Limits
from jungletable.server.storage.store import Store
from jungletable.server.storage.tables import numbers
from jungletable.tables.table import Table as StoredTable
from testkit.games import walk
from testkit.http_table import Table, eventually, started
from testkit.serving import serving


def test_a_reader_that_has_stopped_delays_nobody_and_catches_up(tmp_path):
    with (
        serving(f"sqlite:///{tmp_path}/t.db") as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
        socket.socket() as narrow,
    ):
        moves = [move for _, move in walk(("papua", 3, {}), 1, 600) if move][:-40]
        record = jt.Record("papua", 3, moves=moves).text()
        table = Table(client, "papua", "human", "human", "human", record=record)
        url = f"{server.url.replace('http', 'ws')}{table.path}/live"
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", client.base_url.port))
        with connect(url, sock=narrow, max_queue=1) as slow, connect(url) as quick:
            hello = json.dumps({"token": table.tokens[table.see()["to_move"]]})
            for _ in range(200):  # each asks for the whole game, and no buffer holds that much
                slow.send(hello)
                client.get("/healthz")
            quick.send('{"token": null}')
            table.play(5)
            now = table.see()
            for reader in (quick, slow):
                log, updates, update = [], 0, {}
                while update.get("version") != now["version"]:
                    update, updates = json.loads(reader.recv(60)), updates + 1
                    log[update["log"]["from"] :] = update["log"]["steps"]
                assert len(log) == len(now["history"])
            assert updates < 200  # what it could not take was skipped, not queued


def test_a_crowd_of_experts_delays_no_other_table(db_url):
    with started(db_url, limits=Limits(thinking_ms=3_600_000)) as client:
        for _ in range(8):
            Table(client, "cacao", "expert", "expert")
        table = Table(client, "cacao", "human", "easy")
        table.play(6)
        assert table.see()["version"] > 7
        assert eventually(lambda: len(client.app_state["services"].bots.tasks) >= 8)


def test_moves_at_many_tables_at_once_are_all_stored(client, db_url):
    tables = [Table(client, "papua", "human", "human", "human") for _ in range(8)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda table: table.play(4), tables))
    seen = [table.see() for table in tables]
    with started(db_url) as restarted:
        assert [restarted.get(table.path).json() for table in tables] == seen


def test_a_clash_in_a_shared_commit_fails_alone(client, engine):
    taken = Table(client, "cacao", "human", "human")
    opening = client.app_state["services"].tables.loaded[taken.id].table.opening

    async def append_together():
        store = Store(engine)
        tables = [StoredTable(name, opening) for name in ("a" * 22, taken.id, "z" * 22)]
        stored = await asyncio.gather(*(store.entries.append(table, opening) for table in tables))
        return stored, await store.read(numbers, ["a" * 22, "z" * 22])

    assert asyncio.run(append_together()) == ([True, False, True], {"a" * 22: 0, "z" * 22: 0})
