"""The club's password and the host's."""

import re

import httpx2
import pytest
from starlette.websockets import WebSocketDisconnect

from jungletable.server.api.routes import ROUTERS, host
from jungletable.server.settings import Limits
from testkit.http_table import Table, started
from testkit.serving import serving
from tests.cli.running import jungletable, refused

WORD = "カカオ 2026"


def give(client, password, whose="club"):
    return client.post(f"/api/{whose}-password", json={"password": password})


def calls(*routers):
    for route in (route for router in routers for route in router.routes):
        for method in getattr(route, "methods", ()):
            yield method, re.sub(r"\{\w+\}", "0", route.path)


def test_without_the_password_only_the_page_and_the_health_check_answer():
    with started("sqlite://", password=WORD) as client:
        give(client, WORD)
        table = Table(client, "cacao", "human", "human")
        client.cookies.clear()
        answers = {path: client.request(method, path) for method, path in calls(*ROUTERS)}
        is_open = {path for path, got in answers.items() if "password_needed" not in got.text}
        assert is_open == {"/healthz", "/api/club-password"}
        assert table.get(0).status_code == 403
        for path in ("/", "/app/main.js", "/manifest.json", "/api/messages/ja", "/healthz"):
            assert client.get(path).status_code == 200
        preview = client.get(f"/?invite={table.id}&lang=ja").text
        assert "合言葉" in preview and "Aki" not in preview
        with pytest.raises(WebSocketDisconnect) as closed, table.live(0) as socket:
            socket.receive_json()
        assert (closed.value.code, closed.value.reason) == (4403, "server.password_needed")


def test_metrics_take_the_password_from_prometheus():
    with started("sqlite://", password=WORD, limits=Limits(wrong_passwords_per_hour=1)) as client:
        assert "jungletable_sockets" in client.get("/metrics", auth=("any", WORD)).text
        for path in ("/metrics", "/metrics/", "/%6detrics"):
            assert client.get(path).status_code == 403
        assert client.get("/metrics", headers={"Authorization": "Basic /w="}).status_code == 403
        assert client.get("/api/games", auth=("any", WORD)).status_code == 403
        tries = [client.get("/metrics", auth=("any", guess)) for guess in ("a", "b")]
        assert [answer.status_code for answer in tries] == [403, 429]


def test_a_pass_works_at_every_process_until_the_password_changes(db_url):
    with started(db_url, password=WORD) as client:
        assert give(client, "cacao").json()["code"] == "server.wrong_password"
        shown = {"Club-Pass": give(client, "ｶｶｵ　２０２６ ").json()["pass"]}
        with Table(client, "cacao", "human", "human").live(0) as socket:
            assert socket.receive_json()["seat"] == 0
    for database, password, status in (
        (db_url, WORD, 200),
        (db_url, "another", 403),
        ("sqlite://", WORD, 403),
    ):
        with started(database, password=password) as client:
            assert client.get("/api/games", headers=shown).status_code == status


def test_wrong_tries_are_limited_and_stop_nobody_who_is_in():
    limits = Limits(wrong_passwords_per_hour=2)
    with started("sqlite://", password=WORD, host_password="the host's", limits=limits) as client:
        tries = [WORD, WORD, WORD, "a", "b", WORD]
        *answers, last = (give(client, password) for password in tries)
        assert [answer.status_code for answer in answers] == [200, 200, 200, 403, 403]
        assert last.status_code == 429 and 0 < int(last.headers["Retry-After"]) <= 3600
        assert "2 wrong passwords" in last.json()["message"]
        assert client.get("/api/games").status_code == 200
        tries = ["the host's", WORD, "", "the host's"]
        assert [give(client, one, "host").status_code for one in tries] == [200, 403, 403, 429]


@pytest.mark.parametrize(("host_password", "status"), [("", 403), ("the host's", 401)])
def test_the_hosts_calls_need_the_hosts_pass(host_password, status):
    with started("sqlite://", host_password=host_password) as client:
        assert give(client, "", "host").status_code == 403
        club_pass = give(client, host_password).json()["pass"]
        for headers in ({}, {"Authorization": f"Bearer {club_pass}"}):
            answers = [client.request(*call, headers=headers) for call in calls(host.router)]
            assert {answer.status_code for answer in answers} == {status}


def test_a_bot_joins_with_the_password(monkeypatch):
    monkeypatch.setenv("JUNGLETABLE_PASSWORD", WORD)
    with serving("sqlite://") as server, httpx2.Client(base_url=server.url) as client:
        give(client, WORD)
        table = Table(client, "cacao", "human", "random", sit=False)
        joining = ("join", f"{server.url}/#/table/{table.id}", "random")
        assert "JUNGLETABLE_PASSWORD" in refused(jungletable(*joining, JUNGLETABLE_PASSWORD=""))
        assert jungletable(*joining).returncode == 0
        assert table.see()["status"] == "over"
