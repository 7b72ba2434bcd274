"""Bodies that are huge, deep or cut short, and callers who hang up."""

import json
import re
import signal
import socket
import subprocess
import threading
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import httpx2
import pytest
import uvicorn

import jungletable as jt
from jungletable.server.api import uploads
from jungletable.server.app import create_app
from jungletable.server.settings import Limits, Settings
from jungletable.server.storage.database import open_database
from testkit.games import CASES
from testkit.http_table import Table, eventually, started
from testkit.serving import serving

pytestmark = pytest.mark.one_database

JSON = {"Content-Type": "application/json"}
GAME = jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"]).text()
START = "game: cacao\nplayers: 2\n"


@pytest.fixture(scope="module")
def client():
    with started("sqlite://") as client:
        yield client


@pytest.fixture
def served(caplog):
    """A client and the parts of a server in this process, on a real port."""
    app = create_app(open_database("sqlite://"), Settings(limits=Limits(request_bytes=200_000)))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            eventually(lambda: server.started)
            with httpx2.Client(base_url=url, timeout=60) as client:
                yield client, server.lifespan.state["services"]
        finally:
            server.should_exit = True
            thread.join()
    assert [one for one in caplog.get_records("call") if one.exc_info] == []


@contextmanager
def sending(client, path, body, missing=0):
    """A request whose answer nobody waits for. Leaving it hangs up."""
    with closing(HTTPConnection("127.0.0.1", client.base_url.port, timeout=60)) as connection:
        connection.request("POST", path, body, JSON | {"Content-Length": len(body) + missing})
        yield connection


def calls(client):
    """Every call that takes JSON, with a token that lets its body be read."""
    table = Table(client, "cacao", "human", "human", hints=True)
    paths = [path for path, on in client.app.openapi()["paths"].items() if "post" in on]
    paths += ["/api/board", "/api/teaching/cacao/tools/pad", "/api/teaching/cacao/lessons/1"]
    for path in set(paths) - {"/api/records"}:
        yield re.sub(r"\{\w+\}", "0", path.replace("{table_id}", table.id)), table.headers(0) | JSON


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "body",
    [
        json.dumps({f"key{n}": 0 for n in range(2000)}),
        json.dumps({"record": '\\"∀\\', "options": [[]] * 2000}, ensure_ascii=False),
        '{"∢": ' + "[" * 2000 + "]" * 2000 + "}",
    ],
    ids=["keys", "lists", "depth"],
)
def test_too_many_values_are_refused_on_every_call(client, body, encoding):
    for path, headers in calls(client):
        answer = client.post(path, content=body.encode(encoding), headers=headers)
        assert (answer.status_code, answer.json()["code"]) == (422, "server.too_many_values")


def test_what_stands_in_text_or_in_a_file_is_not_counted(client):
    record = START + "# " + '\\",[{\\' * 5000
    assert client.post("/api/board", json={"record": record}).status_code == 200
    assert client.post("/api/records", content=record, headers=JSON).status_code == 200


@pytest.mark.parametrize(
    "value",
    ['"' + "x" * 20_000 + '"', "[" * 300 + "]" * 300, "[" * 980 + "]" * 980, "9" * 4000],
    ids=["text", "deep", "deeper", "number"],
)
def test_a_refusal_stays_short_whatever_it_is_about(client, value):
    seats = '"seats": [{"kind": "human"}, {"kind": "human"}]'
    bodies = [f'{{"{key}": {value}}}' for key in ("move", "record", "name", "seats", "x" * 20_000)]
    bodies += [f'{{"game": "cacao", {seats}, "options": {{"work": {value}}}}}']
    for path, headers in calls(client):
        for body in bodies:
            answer = client.post(path, content=body, headers=headers)
            assert answer.status_code < 500
            assert answer.is_success or len(answer.content) < 1000, path


def test_a_body_of_unstated_length_is_limited_too(served):
    client, _ = served
    answer = client.post("/api/records", content=iter([b"#" * 150_000] * 2))
    assert (answer.status_code, answer.json()["code"]) == (413, "server.too_big")


@pytest.mark.parametrize("limit", ["MAX_PAUSE", "MAX_SECONDS"])
def test_an_upload_that_stops_short_is_ended(served, monkeypatch, limit):
    monkeypatch.setattr(uploads, "MAX_PAUSE", 3600)
    monkeypatch.setattr(uploads, limit, 0.05)
    with sending(served[0], "/api/records", b"game", missing=1) as stalled:
        answer = stalled.getresponse()
        assert (answer.status, json.load(answer)["code"]) == (408, "server.slow_upload")
        assert answer.will_close


def test_uploads_share_a_bounded_memory_and_block_no_move(served, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_PAUSE", 3600)
    (client, _), large = served, (START + "#" * 195_000).encode()
    table = Table(client, "cacao", "human", "human")
    with ExitStack() as stalled:

        def is_full():
            stalled.enter_context(sending(client, "/api/records", large, missing=1))
            return client.post("/api/records", content=large).status_code == 429

        assert any(is_full() for _ in range(20))
        table.play(2)
    assert eventually(lambda: client.post("/api/records", content=large).status_code == 200)


@pytest.mark.parametrize("move", [False, True])
def test_hints_stop_when_their_callers_hang_up(served, monkeypatch, move):
    (client, services), stopped = served, []

    def for_ever(*_, cancelled, **__):
        stopped.append(False)
        stopped.append(eventually(cancelled))

    board = client.post("/api/board", json={"record": GAME, "at": 20}).json()
    body = {"record": GAME, "at": board["at"], "move": board["legal_moves"][0] if move else None}
    with monkeypatch.context() as endless, ExitStack() as callers:
        for module in ("compare", "plans"):
            endless.setattr(f"jungletable.study.{module}.compare", for_ever)
        for _ in range(15):
            callers.enter_context(sending(client, "/api/board/hint", json.dumps(body)))
        eventually(lambda: stopped and services.analysis.hints.busy == 15)
        callers.close()
        eventually(lambda: services.analysis.hints.busy == 0)
    assert client.post("/api/board/hint", json=body).status_code == 200
    assert True in stopped


@pytest.mark.parametrize(
    ("path", "pool", "more"),
    [
        ("/api/board/review", "reviews", {}),
        ("/api/board", "reading", {}),
        ("/api/board/why", "reading", {}),
        ("/api/records", "reading", {}),
        ("/api/tables", "reading", {"seats": []}),
    ],
)
def test_work_that_waits_its_turn_is_dropped_with_its_caller(served, path, pool, more):
    (client, services), free = served, threading.Event()
    pool = getattr(services.analysis, pool)
    for _ in range(pool.threads._max_workers):
        pool.threads.submit(free.wait, 120)
    try:
        with sending(client, path, json.dumps({"record": GAME} | more)):
            eventually(lambda: pool.busy == 1)
        assert eventually(lambda: pool.busy == 0)
    finally:
        free.set()


def test_a_real_server_refuses_endless_headers_and_stops_quietly_in_mid_review():
    with (
        serving("sqlite://", stderr=subprocess.PIPE) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        with socket.create_connection(("127.0.0.1", client.base_url.port), 60) as endless:
            endless.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(65_537, b"x"))
            assert endless.recv(100).startswith(b"HTTP/1.1 400")
        with (
            sending(client, "/api/records", b"game", missing=1),
            client.stream("POST", "/api/board/review", json={"record": GAME}) as review,
        ):
            lines = review.iter_lines()
            assert next(lines).startswith("data: ")
            server.process.terminate()
            assert server.process.communicate(timeout=60)[1] == ""
    assert server.process.returncode == -signal.SIGTERM
