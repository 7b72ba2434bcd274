"""The worker answers as the server does. These run natively; `tests/app` runs it in a browser."""

import json
from random import Random

import pytest

import jungletable as jt
from jungletable.worker import rpc
from testkit import positions
from testkit.games import CASES
from testkit.http_table import started

GAME = jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"][:30]).text()
START = positions.cacao(["1111"], display=["temple"])


def call(method, **values):
    return json.loads(rpc.call(method, json.dumps(values), "ja"))


def request(path, token=None, /, **body):
    return call("request", path=path, body=body, token=token, language="ja")


def store(write):
    assert call("load", table_id=write["table"], first=write["number"], entries=[write["entry"]])
    return write["table"]


@pytest.fixture(scope="module")
def client():
    with started("sqlite://") as client:
        yield client


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("board", {"record": GAME, "at": 8}),
        ("board", {"record": "game: chess"}),
        ("board/why", {"record": GAME, "at": 8, "move": "place 1111 0,0"}),
        ("teaching/papua/lessons/1", {"moves": ["move pot"]}),
        ("teaching/cacao/puzzles/2", {"moves": []}),
        ("teaching/papua/tactics/24", {"moves": []}),
        ("teaching/cacao/puzzles/999", {"moves": []}),
        ("teaching/papua/lessons/1/why", {"moves": ["pass"]}),
        ("teaching/cacao/change-options", {"position": START, "options": {"modules": "diamante"}}),
        ("teaching/cacao/change-options", {"position": START}),
        ("board/new", {"game": "cacao", "players": 2, "options": {"modules": "big"}}),
        ("tables", {"game": "cacao", "seats": []}),
    ],
)
def test_the_same_answers_and_refusals(client, path, body):
    served = client.post(f"/api/{path}", json=body, headers={"Accept-Language": "ja"})
    result = request(path, **body)
    found = result["value"]["answer"] if "value" in result else result["refusal"]
    assert (result.get("status", 200), found) == (served.status_code, served.json())


def test_nothing_changes_until_it_is_stored_and_a_bot_gets_only_its_view(monkeypatch):
    monkeypatch.setattr(rpc._tables, "rng", Random(1))
    seats = [{"kind": "bot", "level": "expert"}, {"kind": "human"}]
    table = store(request("tables", game="cacao", seats=seats)["value"]["write"])
    write = request(f"tables/{table}/seats/1", name="Aki", token="a" * 40)["value"]["write"]
    assert request(f"tables/{table}")["value"]["answer"]["status"] == "waiting"
    store(write)
    job = call("bot_job", table_id=table)["value"]
    assert ["hand" in seat for seat in job["choose"]["position"]["seats"]] == [True, False]
    made = {"table_id": table, "number": job["number"]}
    made["move"] = call("choose", **job["choose"], iterations=1)["value"]
    store(call("bot_move", **made)["value"])
    assert call("bot_move", **made)["value"] is None
    assert request(f"tables/{table}", "wrong")["status"] == 401
