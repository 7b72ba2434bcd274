"""A server test runs on SQLite and on PostgreSQL, unless it is marked `one_database`."""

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


def pytest_generate_tests(metafunc):
    chooses = any(
        "db_url" in one.args[0] for one in metafunc.definition.iter_markers("parametrize")
    )
    if "db_url" in metafunc.fixturenames and not chooses:
        is_one = metafunc.definition.get_closest_marker("one_database")
        metafunc.parametrize(
            "db_url", ["sqlite", "postgresql"][: 1 if is_one else 2], indirect=True
        )


@pytest.fixture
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
