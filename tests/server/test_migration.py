"""The first release's database becomes today's, whole or not at all, and backups hold all of it."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from jungletable.server.storage import backup, migrations, schema
from jungletable.server.storage.database import find_database, open_database, using
from jungletable.support.errors import Refusal
from testkit.http_table import Player, Table, started
from tests.test_promises import SURFACE, check_opens_whole

RELEASED = SURFACE.with_name("0.1.0.db")
DIES_MIGRATING = """
import os, signal, sys
import sqlalchemy as sa
from jungletable.server.storage.database import open_database

@sa.event.listens_for(sa.Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if "CREATE TABLE ratings" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

open_database(sys.argv[1])
"""


def contents(url):
    with using(find_database(url)) as engine, engine.connect() as connection:
        (found := sa.MetaData()).reflect(connection)
        return {
            table.name: sorted(
                (dict(row) for row in connection.execute(table.select()).mappings()), key=str
            )
            for table in found.sorted_tables
        }


def club_data(url):
    """Without the heartbeat, in which a restore notes the time since the backup."""
    return {k: rows for k, rows in contents(url).items() if k not in ("heartbeat", "outages")}


@pytest.fixture
def released(tmp_path):
    return shutil.copy(RELEASED, tmp_path / RELEASED.name)


@pytest.fixture
def old_db_url(released, db_url):
    """The release's rows under its schema, with one table listed as that release listed it."""
    rows = contents(f"sqlite:///{released}")
    seat = {"kind": "human", "level": None, "name": None, "taken": False}
    card = {"id": "listed", "game": "cacao", "options": {}, "status": "waiting", "seats": [seat]}
    rows["tables"][0] |= {"listed_at": 1.0, "card": card | {"seconds": None, "hints": False}}
    with using(open_database(db_url, "0001")) as engine, engine.begin() as connection:
        for name in ("tables", "entries"):
            table = sa.Table(name, sa.MetaData(), autoload_with=connection)
            connection.execute(table.insert(), rows[name])
    return db_url


def test_a_kill_in_mid_migration_loses_nothing(old_db_url):
    before = contents(old_db_url)
    assert (
        subprocess.run([sys.executable, "-c", DIES_MIGRATING, old_db_url], check=False).returncode
        == -9
    )
    assert contents(old_db_url) == before
    with started(old_db_url) as client:
        card = next(t for t in client.get("/api/lobby").json()["tables"] if t["id"] == "listed")
        assert (card["rated"], card["seats"][0]["player"]) == (False, None)
    check_opens_whole(old_db_url, RELEASED)


@pytest.fixture
def next_migration(old_db_url, tmp_path, monkeypatch):
    """Brings the database up to date, and adds a migration that runs the given lines."""
    with using(open_database(old_db_url)) as engine, engine.connect() as connection:
        head = migrations.revision_of(connection)
    monkeypatch.setattr(migrations, "SCRIPTS", shutil.copytree(migrations.SCRIPTS, tmp_path / "m"))
    start = (
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision, down_revision = 'next', '{head}'\ndef upgrade():\n"
    )
    return lambda lines: (migrations.SCRIPTS / "versions" / "next.py").write_text(start + lines)


@pytest.mark.parametrize("table", ["tables", "players"])
def test_altering_a_table_keeps_the_rows_that_refer_to_it(old_db_url, next_migration, table):
    with started(old_db_url) as client:
        Player(client)
    before = contents(old_db_url)
    assert before["entries"] and before["devices"]
    next_migration(
        f" with op.batch_alter_table('{table}') as batch:\n"
        "  batch.alter_column('id', type_=sa.String(64))"
    )
    with using(open_database(old_db_url)) as engine:
        assert contents(old_db_url) == before | {"alembic_version": [{"version_num": "next"}]}
        with engine.begin() as connection:
            connection.execute(schema.tables.delete())
    assert contents(old_db_url)["entries"] == [], "deletes cascade again"


@pytest.mark.parametrize("db_url", ["sqlite"], indirect=True)
def test_only_an_upgrade_that_makes_orphans_is_refused(old_db_url, next_migration):
    with closing(sqlite3.connect(sa.make_url(old_db_url).database)) as by_hand, by_hand:
        by_hand.execute("DELETE FROM tables WHERE id = (SELECT min(id) FROM tables)")
    before = contents(old_db_url)
    next_migration(" op.execute('DELETE FROM tables')")
    with pytest.raises(Refusal, match="not changed"):
        open_database(old_db_url)
    assert contents(old_db_url) == before
    next_migration(" pass")
    open_database(old_db_url).dispose()
    assert contents(old_db_url)["alembic_version"] == [{"version_num": "next"}]


@pytest.mark.parametrize("db_url", ["postgresql"], indirect=True)
def test_the_releases_backup_is_restored_into_postgresql(released, db_url):
    backup.restore(released, db_url)
    check_opens_whole(db_url, RELEASED)


def test_a_backup_carries_players_results_and_ratings(db_url, new_db_url, tmp_path):
    with started(db_url) as client:
        aki, ben = Player(client), Player(client, "Ben")
        code = aki.post("/recovery-code").json()["code"]
        Table(client, "cacao", aki, ben, rated=True).all_move().post(1, "/resign")
        exported = aki.get("/export").json()
    backup.back_up(db_url, tmp_path / "backup.db")
    backup.restore(tmp_path / "backup.db", new_db_url)
    assert club_data(new_db_url) == club_data(db_url)
    assert set(schema.metadata.tables) < set(contents(new_db_url))
    with started(new_db_url) as aki.client:
        assert aki.get("/export").json() == exported
        Table(aki.client, "cacao", Player(aki.client, code=code), ben, rated=True).all_move().post(
            1, "/resign"
        )
        assert aki.see()["ratings"]["cacao"]["games"] == 2
