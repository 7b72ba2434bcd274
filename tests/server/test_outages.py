"""Time in which nobody could move is charged to nobody."""

import time

import pytest
import sqlalchemy as sa

from jungletable.server.storage import backup, outages, schema
from testkit.http_table import Player, Table, eventually, started

CLOCK = {"seconds": 600, "increment": 0}
HOUR = 3600


class Time:
    """The real time, with jumps such as a sleeping machine makes."""

    ahead = 0

    def __call__(self):
        return time.time() + self.ahead


def rated(client, **limit):
    return Table(client, "cacao", Player(client), Player(client, "Ben"), rated=True, **limit)


def check_nothing_is_lost(table, clock, before):
    seen = table.see(0)
    assert (seen["history"], seen["status"]) == (before["history"], "playing")
    assert seen["deadline"] - clock.ahead >= before["deadline"] - 1
    assert seen["deadline"] <= clock() + 600
    assert table.move(0, before["legal_moves"][0], version=before["version"]).status_code == 200


@pytest.mark.parametrize("limit", [{"clock": CLOCK}, {"seconds": 600}])
def test_a_server_that_was_stopped(db_url, limit):
    clock = Time()
    with started(db_url) as client:
        table = rated(client, **limit)
        before = table.see(0)
    clock.ahead = HOUR
    with started(db_url, clock, max_gap=4) as table.client:
        check_nothing_is_lost(table, clock, before)


def test_a_machine_that_slept_and_a_page_that_stayed_open(engine):
    clock = Time()
    with started(engine, clock, max_gap=4) as client:
        table, watched, untimed = (
            rated(client, clock=CLOCK),
            rated(client, clock=CLOCK),
            rated(client),
        )
        before = table.see(0)
        with watched.live(1) as socket:
            first = socket.receive_json()
            clock.ahead = 4 * 24 * HOUR
            check_nothing_is_lost(table, clock, before)
            assert socket.receive_json()["deadline"] >= first["deadline"] + clock.ahead - 1
        asked = untimed.post(1, "/requests", what="standin", seat=0)
        assert asked.json()["code"] == "server.rated_wait"


def test_a_database_that_failed(engine, monkeypatch):
    clock = Time()
    with started(engine, clock, max_gap=4) as client:
        table = rated(client, clock=CLOCK)
        before = table.see(0)
        with monkeypatch.context() as patch:
            patch.setattr(outages, "beat", lambda to, **_: to.execute(sa.text("SELECT no_column")))
            clock.ahead = HOUR
            assert table.move(0, before["legal_moves"][0]).status_code == 503
        check_nothing_is_lost(table, clock, before)


def test_a_backup_that_is_restored_under_a_running_server(db_url, new_db_url, engine, tmp_path):
    with started(db_url, lambda: time.time() - HOUR) as client:
        table = rated(client, clock=CLOCK)
    backup.back_up(db_url, tmp_path / "backup.db")
    with started(new_db_url) as table.client:
        backup.restore(tmp_path / "backup.db", new_db_url)
        assert table.see()["status"] == "playing"
        assert table.see()["deadline"] > time.time()


def test_time_is_charged_while_any_process_is_up(engine):
    with engine.begin() as connection:
        assert [outages.beat(connection, now, 4) for now in (100, 103, 106)] == [[]] * 3
        assert outages.beat(connection, 111, 4) == [(106, 111)]
        for count in range(150):
            outages.beat(connection, 200 + 10 * count, 4)
        assert len(connection.execute(schema.outages.select()).all()) == 100


def test_someone_who_never_moves_forfeits_and_no_rating_changes(engine):
    now = [1000.0]
    with started(engine, lambda: now[0]) as client:
        aki, ben = Player(client), Player(client, "Ben")
        table = Table(client, "cacao", aki, ben, rated=True, clock=CLOCK)
        while table.see()["to_move"] == 0:
            table.play(1)
        now[0] += 601
        assert eventually(lambda: table.see()["winners"]) == [0]
        assert (table.see()["resign_reasons"], table.see()["played"]) == (["clock"], [0])
        assert aki.see()["ratings"] == ben.see()["ratings"] == {}
        assert not aki.get("/export").json()["games"][0]["rated"]
