"""A move is stored before it is answered, and a restart resumes every table."""

import asyncio
import gc
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx2
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from jungletable.server.runtime import table_cache
from jungletable.server.runtime.live_table import LiveTable
from jungletable.server.storage import schema, timed_calls
from jungletable.tables.table import Table as StoredTable
from testkit.http_table import Table, eventually, started
from testkit.serving import serving


def test_a_killed_server_loses_nothing_and_its_bots_go_on(db_url):
    with serving(db_url) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        quiet = Table(client, "papua", "human", "human", "human")
        quiet.play(9)
        before = quiet.see(0)
        thinking = Table(client, "cacao", "expert", "human")
        server.process.kill()
    with serving(db_url) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        quiet.client = thinking.client = client
        assert quiet.see(0) == before
        assert thinking.wait_for_person() == 1
        assert sum(move.startswith("place") for move in thinking.see()["history"]) == 1


def test_bots_resume_before_anyone_asks(db_url, engine):
    with started(engine) as client:
        table = Table(client, "cacao", "expert", "human")
    with started(db_url) as client:
        assert list(client.app_state["services"].tables.loaded) == [table.id]


def test_a_clock_set_back_across_a_restart_stops_no_bot(db_url, engine, monkeypatch):
    monkeypatch.setattr("jungletable.server.runtime.services._SWEEP", 0.05)
    with monkeypatch.context() as ahead:
        ahead.setattr(StoredTable, "level_due", lambda *_: None)
        with started(engine, clock=lambda: time.time() + 86_400) as client:
            table = Table(client, "cacao", "easy", "human")
            Table(client, "cacao", "human", "human", seconds=60)
    with started(db_url) as table.client:
        loaded = table.client.app_state["services"].tables.loaded
        assert eventually(lambda: list(loaded)) == [table.id]
        assert table.wait_for_person() == 1


def test_a_table_that_cannot_be_read_stops_no_other(db_url, engine, caplog):
    with started(engine) as client:
        damaged, sound = (Table(client, "cacao", "human", "human", seconds=1) for _ in range(2))
    with engine.begin() as connection:
        last = (schema.entries.c.table_id == damaged.id) & (schema.entries.c.number == 2)
        body = {"type": "move", "at": 0, "moves": ["place 3100 9,9"]}
        connection.execute(schema.entries.update().where(last).values(body=body))
    with started(db_url) as client:
        damaged.client = sound.client = client
        assert eventually(lambda: any("place" in move for move in sound.see()["history"]))
        assert damaged.see()["code"] == "server.damaged"
    assert caplog.text.count(damaged.id) == 1 and "3100" not in caplog.text


def fail(engine, event):
    def disk_full(*_):
        raise sa.exc.OperationalError("", None, sqlite3.OperationalError("disk is full"))

    sa.event.listen(engine, event, disk_full)
    return lambda: sa.event.remove(engine, event, disk_full)


def test_a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody(client, engine):
    table = Table(client, "cacao", "human", "human")
    before = table.see(0)
    mend = fail(engine, "before_execute")
    assert table.move(0, before["legal_moves"][0]).status_code == 503
    assert table.see(0) == before
    mend()
    assert table.move(0, before["legal_moves"][0]).status_code == 200


@pytest.mark.parametrize(("stuck_at", "counts"), [("before_execute", False), ("commit", True)])
def test_a_move_that_timed_out_counts_once(client, engine, monkeypatch, stuck_at, counts):
    monkeypatch.setattr("jungletable.server.runtime.services._SWEEP", 0.05)
    table, resumed = Table(client, "cacao", "human", "human"), threading.Event()
    before = table.see(0)
    move = {"move": before["legal_moves"][0], "version": before["version"]}

    @sa.event.listens_for(engine, stuck_at)
    def pause(connection, *_):
        if connection.get_execution_options().get("writes"):
            resumed.wait(60)

    with monkeypatch.context() as hasty:
        hasty.setattr(timed_calls, "TIMEOUT", 1.0)
        assert table.post(0, "/moves", **move).status_code == 503
    assert client.get("/healthz").status_code == 503
    assert table.see(0) == before
    resumed.set()
    eventually(lambda: client.get("/healthz").status_code == 200)
    if counts:  # it shows without being sent again
        eventually(lambda: table.see()["version"] > before["version"])
    assert table.post(0, "/moves", **move).status_code == (409 if counts else 200)
    assert table.see()["version"] == before["version"] + 1


def test_a_move_stored_behind_the_servers_back_is_not_doubled(client, db_url):
    table = Table(client, "cacao", "human", "human")
    before = table.see(0)
    with started(db_url) as table.client:
        stored = table.move(0, before["legal_moves"][0]).json()
    table.client = client
    assert table.move(0, before["legal_moves"][1], version=before["version"]).status_code == 409
    assert table.see(0) == stored


def test_tokens_are_stored_hashed(client, engine):
    table = Table(client, "cacao", "human", "human")
    with engine.connect() as connection:
        stored = repr(connection.execute(sa.select(schema.entries)).all())
    assert "Aki" in stored
    assert not any(token in stored for token in table.tokens.values())


def test_idle_tables_leave_the_memory_and_come_back(client, monkeypatch):
    monkeypatch.setattr(table_cache, "MAX_IDLE_TABLES", 2)
    tables = [Table(client, "cacao", "human", "human") for _ in range(6)]
    before = tables[0].see(0)
    for table in tables:
        table.see()
    gc.collect()
    ids = {table.id for table in tables}
    assert sum(type(o) is LiveTable and o.table.id in ids for o in gc.get_objects()) == 2
    assert tables[0].see(0) == before


def test_a_table_is_loaded_once_and_off_the_event_loop(db_url, engine, monkeypatch):
    with started(engine) as client:
        table = Table(client, "cacao", "human", "human")
    threads, replay = [], StoredTable.replay
    monkeypatch.setattr(
        StoredTable, "replay", lambda *a: threads.append(threading.get_ident()) or replay(*a)
    )

    async def ask_together(services):
        loaded = await asyncio.gather(*(services.tables.get(table.id) for _ in range(5)))
        return set(loaded), threading.get_ident()

    with started(db_url) as client:
        loaded, loop_thread = client.portal.call(ask_together, client.app_state["services"])
    assert len(loaded) == len(threads) == 1 and threads != [loop_thread]


def test_the_migrations_build_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        if engine.name == "sqlite":
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
            assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_processes_that_start_together_migrate_once(db_url):
    code = (
        f"from jungletable.server.storage.database import open_database; open_database({db_url!r})"
    )
    start = partial(subprocess.run, capture_output=True, text=True)
    with ThreadPoolExecutor(3) as threads:
        runs = list(threads.map(start, [[sys.executable, "-c", code]] * 3))
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 3


def test_an_entry_of_a_newer_version_is_named_as_such(db_url, engine):
    with started(engine) as client:
        table = Table(client, "cacao", "human", "human")
    with engine.begin() as connection:
        body = {"type": "from the future", "at": 0}
        connection.execute(
            schema.entries.insert(), {"table_id": table.id, "number": 3, "body": body}
        )
    with started(db_url) as table.client:
        assert (table.get().status_code, table.see()["code"]) == (500, "server.newer_table")
