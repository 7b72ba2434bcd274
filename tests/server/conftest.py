import pytest
from starlette.testclient import TestClient

from jungletable.server.app import create_app
from jungletable.server.database import open_database


@pytest.fixture
def db_url(tmp_path):
    return f"sqlite:///{tmp_path}/tables.db"


@pytest.fixture
def engine(db_url):
    return open_database(db_url)


@pytest.fixture
def client(engine):
    app = create_app(engine, loopback_only=True)
    with TestClient(app, base_url="http://localhost") as client:
        yield client
