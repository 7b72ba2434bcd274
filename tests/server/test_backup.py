"""Backups across schema versions, with a later migration that is made up here."""

import shutil

import pytest
import sqlalchemy as sa

from jungletable.server.storage import backup, migrations
from jungletable.server.storage.database import find_database, open_database, using
from testkit.http_table import Table, started

LATER = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", {head!r}

def upgrade():
    op.add_column("tables", sa.Column("colour", sa.String(8)))
    op.create_table("counts", sa.Column("entries", sa.Integer))
    op.execute("INSERT INTO counts SELECT count(*) FROM entries HAVING count(*) > 0")
"""


def revision(url):
    with using(find_database(url)) as engine, engine.connect() as connection:
        return migrations.revision_of(connection)


@pytest.fixture
def table(db_url):
    with started(db_url) as client:
        table = Table(client, "cacao", "human", "human")
        table.play(3)
        table.seen = table.see(0)
    return table


def upgrade_the_program(monkeypatch, folder, head):
    shutil.copytree(migrations.SCRIPTS, folder)
    (folder / "versions" / "v9999_later.py").write_text(LATER.format(head=head))
    monkeypatch.setattr(migrations, "SCRIPTS", folder)


@pytest.mark.parametrize("made_by", ["the older program", "the newer program"])
def test_an_older_database_is_backed_up_as_it_is_and_restored_upgraded(
    made_by, table, db_url, new_db_url, tmp_path, monkeypatch
):
    file, old = tmp_path / "backup.db", revision(db_url)
    if made_by == "the older program":
        backup.back_up(db_url, file)
    upgrade_the_program(monkeypatch, tmp_path / "migrations", old)
    if made_by == "the newer program":
        backup.back_up(db_url, file)
    content = file.read_bytes()
    open_database(new_db_url).dispose()  # as if a server had been started on it once
    assert backup.restore(file, new_db_url) == 1
    assert (revision(db_url), revision(new_db_url), file.read_bytes()) == (old, "9999", content)
    with using(find_database(new_db_url)) as engine, engine.connect() as connection:
        assert connection.scalars(sa.text("SELECT entries FROM counts")).all() == [6]
    with started(new_db_url) as table.client:
        assert table.see(0) == table.seen


def test_a_newer_backup_is_refused(table, db_url, new_db_url, tmp_path, monkeypatch):
    with monkeypatch.context() as newer:
        upgrade_the_program(newer, tmp_path / "migrations", revision(db_url))
        open_database(db_url).dispose()
        backup.back_up(db_url, tmp_path / "backup.db")
    with pytest.raises(ValueError, match="written by a newer jungletable"):
        backup.restore(tmp_path / "backup.db", new_db_url)
