"""Every server test runs on SQLite and on PostgreSQL."""

import pytest

from jungletable.server.storage.database import open_database
from testkit.http_table import started
from testkit.postgres import find_programs, running_postgres


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip("POSTGRESQL IS MISSING. On Debian: apt-get install postgresql")
    with running_postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def db_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/tables.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def engine(db_url):
    engine = open_database(db_url)
    yield engine
    engine.dispose()


@pytest.fixture
def client(engine):
    with started(engine) as client:
        yield client


@pytest.fixture
def new_db_url(request, db_url, tmp_path):
    """A second database, of the same kind."""
    if db_url.startswith("sqlite"):
        return f"sqlite:///{tmp_path}/new.db"
    return request.getfixturevalue("postgres").new_database()
