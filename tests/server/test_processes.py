"""Several servers on one PostgreSQL."""

import asyncio
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from random import Random

import httpx2
import pytest

import jungletable as jt
from jungletable.calls.play import moving
from jungletable.server.storage import tables as stored_tables
from testkit.http_table import Player, Table, eventually, started, update_where
from testkit.serving import serving


@pytest.fixture
def db_url(postgres):
    return postgres.new_database()


@pytest.fixture
def other(db_url):
    with started(db_url) as other:
        yield other


def through(client, table):
    twin = copy(table)
    twin.client = client
    return twin


def test_moves_and_presence_travel_by_notice(db_url, monkeypatch):
    monkeypatch.setattr("jungletable.server.runtime.services._SWEEP", 3600)
    with started(db_url) as client, started(db_url) as other:
        table = Table(client, "cacao", "human", "human")
        with through(other, table).live(1) as socket, table.live(0):
            update_where(socket, lambda now: now["present"] == [0, 1])
            table.play(1)
            assert update_where(socket, lambda now: now["version"] == table.see()["version"])


def test_a_lost_notice_is_recovered(client, other, monkeypatch):
    monkeypatch.setattr("jungletable.server.storage.store.notify", lambda *_: None)
    table = Table(client, "cacao", "human", "human")
    with through(other, table).live(1) as socket:
        versions = [socket.receive_json()["version"]]
        table.play(3)
        while versions[-1] < table.see()["version"]:
            versions.append(socket.receive_json()["version"])
    assert versions == sorted(versions)


def test_a_move_sent_to_both_counts_once(client, other):
    table = Table(client, "papua", "human", "human", "human")
    twins = [table, through(other, table)]
    with ThreadPoolExecutor(2) as threads:
        for _ in range(15):
            now = table.see(table.see()["to_move"])

            def send(twin, now=now):
                return twin.move(
                    now["seat"], now["legal_moves"][0], version=now["version"]
                ).status_code

            assert sorted(threads.map(send, twins)) == [200, 409]
            assert twins[1].see()["version"] == now["version"] + 1


def test_bots_that_both_processes_run_move_once(client, other, monkeypatch):
    monkeypatch.setattr("jungletable.server.storage.tables.BOT_GRACE", -1)
    table = Table(client, "papua", "hard", "hard", "hard", options={"board": "islet"})
    table.wait_for_person()
    end = through(other, table).see()
    assert jt.parse_record(table.get(tail="/record").text).moves == end["history"]
    assert end["version"] == sum(not move.startswith("roll") for move in end["history"])


def test_another_process_takes_over_a_dead_ones_bot(client, db_url):
    with serving(db_url, options=["--limit", "thinking_ms=600000"]) as server:
        with httpx2.Client(base_url=server.url, timeout=60) as doomed:
            table = Table(doomed, "cacao", "expert", "human")
        server.process.kill()
    assert through(client, table).wait_for_person() == 1


def test_play_goes_on_after_postgresql_is_back(client, other, postgres):
    table = Table(client, "cacao", "human", "greedy")
    before = table.see(0)
    with through(other, table).live(None) as socket:
        socket.receive_json()
        postgres.stop()
        try:
            assert table.move(0, before["legal_moves"][0]).status_code == 503
            assert table.see(0) == before
        finally:
            postgres.start()
        eventually(lambda: table.move(0, before["legal_moves"][0]).status_code == 200)
        assert update_where(socket, lambda now: now["version"] >= before["version"] + 2)


def test_a_paused_postgresql_gives_503_and_lets_the_server_stop(client, db_url, postgres):
    table = Table(client, "cacao", "human", "human")
    before = table.see(0)
    move = {"move": before["legal_moves"][0], "version": before["version"]}
    with (
        serving(db_url, stderr=subprocess.PIPE) as server,
        httpx2.Client(base_url=server.url, timeout=60) as real,
    ):
        twin = through(real, table)
        assert twin.see(0) == before
        with postgres.paused(), ThreadPoolExecutor(8) as threads:
            moves = threads.map(lambda one: one.post(0, "/moves", **move), [table, twin] * 4)
            assert [answer.status_code for answer in moves] == [503] * 8
            assert real.get("/healthz").json()["code"] == "server.database_away"
            assert twin.see(0) == before
            # Harder than SIGTERM, after which Python does not wait for its threads.
            server.process.send_signal(signal.SIGINT)
            log = server.process.communicate(timeout=60)[1]
    assert "The database failed" in log and "Traceback" not in log
    eventually(lambda: client.get("/healthz").status_code == 200)
    assert table.post(0, "/moves", **move).json()["version"] == before["version"] + 1


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_in_another_encoding_keeps_any_name(postgres, encoding):
    url = postgres.new_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    with started(url) as client:
        table = Table(client, "cacao", "human", "human", sit=False, public=True)
        table.sit(0, "髙橋é🌴")
        assert Player(client, "髙橋é🌴\\n").see()["name"] == "髙橋é🌴\\n"
    with started(url) as table.client:
        (card,) = table.client.get("/api/lobby").json()["tables"]
        assert table.see()["seats"][0]["name"] == card["seats"][0]["name"] == "髙橋é🌴"


def test_nothing_is_left_in_a_session_that_a_pooler_would_take_away(engine):
    with engine.connect() as connection:
        for _ in range(10):  # psycopg prepares a statement that it has seen five times
            left = connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements")
            assert left.scalar() == 0


def test_a_key_that_another_process_remembers_stops_before_the_sign_out_is_answered(client, other):
    aki = Player(client, "Aki")
    table = through(other, Table(client, "cacao", aki, "human"))
    keys = other.app_state["services"].keys
    eventually(lambda: table.get(0).is_success and aki.key in keys._known and keys._read_at > 0)
    [device] = aki.get("/devices").json()["devices"]
    assert aki.post(f"/devices/{device['id']}/sign-out").status_code == 204
    assert table.get(0).status_code == 401


def test_a_process_does_not_read_back_the_moves_that_it_hears_of_from_itself(client, monkeypatch):
    table, reads = Table(client, "cacao", "human", "human"), []
    live, entries_of = (
        client.app_state["services"].tables.loaded[table.id],
        stored_tables.entries_of,
    )
    monkeypatch.setattr(stored_tables, "entries_of", lambda *a: reads.append(a) or entries_of(*a))

    async def move_and_hear_of_it():
        now = live.table
        move = now.history.state.legal_moves()[0]
        action = moving(table.tokens[now.to_move], now.version, move, Random(1))
        await asyncio.gather(live.change(action), live.catch_up(now.number + 1))
        assert live.table.number == now.number + 1

    client.portal.call(move_and_hear_of_it)
    assert not reads
    client.portal.call(live.catch_up, live.table.number + 1)
    assert len(reads) == 1
