"""The host's switches, limits, backups and proxy."""

import re
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from starlette.requests import HTTPConnection
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from jungletable.server import serve
from jungletable.server.api.dependencies import language_of
from jungletable.server.settings import Limits
from jungletable.server.storage import backup, deletion
from testkit.http_table import Table, eventually, started, update_where
from testkit.postgres import free_port
from testkit.serving import serving
from tests.cli.running import jungletable, refused

NEW = {"game": "cacao", "seats": [{"kind": "human"}] * 2}


def test_switches(db_url):
    with started(db_url, chat=False, lobby=False) as client:
        assert (
            Table(client, "cacao", "human", "human").post(0, "/chat", text="hi").status_code == 403
        )
        assert client.get("/api/lobby").status_code == 403
        assert client.post("/api/tables", json=NEW | {"public": True}).status_code == 403


def test_limits(db_url):
    limits = Limits(request_bytes=500, chat_letters=5, chat_per_minute=2, chat_per_table=3)
    with started(
        db_url, limits=Limits(**vars(limits) | {"tables_per_hour": 1, "connections": 1})
    ) as client:
        table = Table(client, "cacao", "human", "human")
        assert client.post("/api/tables", json=NEW).status_code == 429
        assert client.post("/api/records", content=b"#" * 501).status_code == 413
        said = [(0, "too long"), (0, "a"), (0, "b"), (0, "c"), (1, "d"), (1, "e")]
        statuses = [table.post(seat, "/chat", text=text).status_code for seat, text in said]
        assert statuses == [413, 200, 200, 429, 200, 429]
        with table.live(0), pytest.raises(WebSocketDenialResponse) as denied, table.live(1):
            pass
        assert denied.value.status_code == 429
        metrics = client.get("/metrics").text
    assert 'jungletable_entries_total{type="chat"} 3.0' in metrics
    assert 'jungletable_refusals_total{status="429"} 4.0' in metrics
    assert table.id not in metrics


def test_a_backup_made_in_mid_play_restores_whole(client, db_url, tmp_path, postgres):
    still, busy = (Table(client, "papua", "human", "human", "human") for _ in range(2))
    still.play(10)
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(busy.play, 40)
        assert backup.back_up(db_url, tmp_path / "backup.db") == 2
        playing.result()
    seen, history = still.see(0), busy.see()["history"]
    for target in (f"sqlite:///{tmp_path}/new.db", postgres.new_database()):
        assert backup.restore(tmp_path / "backup.db", target) == 2
        with started(target) as restored:
            still.client = busy.client = restored
            assert still.see(0) == seen
            assert history[: len(busy.see()["history"])] == busy.see()["history"]
            busy.play(2)
    with pytest.raises(ValueError, match="holds tables already"):
        backup.restore(tmp_path / "backup.db", db_url)


def test_deleting_and_pruning_while_serving(client, db_url):
    over, watched, kept = (
        Table(client, "cacao", kind, "random") for kind in ("random", "human", "human")
    )
    over.wait_for_person()
    assert deletion.prune(db_url, 1, unfinished=True) == 0
    assert deletion.prune(db_url, 0, unfinished=False) == 1
    with watched.live(0) as socket:
        deletion.delete(db_url, watched.id)
        with pytest.raises(WebSocketDisconnect) as closed:
            update_where(socket, lambda _: False)
    assert closed.value.code == 4404
    assert [table.get().status_code for table in (over, watched, kept)] == [404, 404, 200]


def test_the_commands(tmp_path):
    url, backup = f"sqlite:///{tmp_path}/club.db", tmp_path / "backup.db"
    assert "does not exist" in refused(jungletable("backup", backup, "--db", url))
    with started(url) as client:
        table = Table(client, "cacao", "human", "human")
    assert jungletable("backup", backup, "--db", url).stdout == "Copied 1 table.\n"
    assert "never overwrites" in refused(jungletable("backup", backup, "--db", url))
    link = f"http://localhost/#/table/{table.id}/seat/{table.tokens[0]}"
    assert jungletable("delete", link, "--db", url).stdout == "Deleted 1 table.\n"
    assert jungletable("restore", backup, "--db", url).stdout == "Copied 1 table.\n"
    assert {file.name for file in tmp_path.iterdir()} == {"club.db", "backup.db"}
    for option, value in (
        ("--limit", "tables=1"),
        ("--proxy", "nginx"),
        ("--public-url", "club"),
    ):
        assert f"{option}: " in refused(jungletable("serve", option, value))


def test_a_file_that_is_no_database_of_ours_is_refused_untouched(tmp_path):
    other, empty, text = tmp_path / "other.db", tmp_path / "empty.db", tmp_path / "game.txt"
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    empty.touch()
    text.write_text("game: cacao\n" * 20)
    for file in (other, empty, text):
        before, url = file.read_bytes(), f"sqlite:///{file}"
        for work in (
            partial(backup.restore, file, f"sqlite:///{tmp_path}/new.db"),
            partial(backup.back_up, url, tmp_path / "backup.db"),
            partial(deletion.prune, url, 1, unfinished=True),
        ):
            with pytest.raises(ValueError, match="not a database"):
                work()
        assert file.read_bytes() == before
    assert set(tmp_path.iterdir()) == {other, empty, text}


def test_the_address_for_phones_comes_from_the_interfaces(monkeypatch):
    names = ["127.0.0.1", ("::1", 0, 0), "172.17.0.1", "169.254.1.1", "192.168.1.20", "10.0.0.5"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=name) for name in names])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert serve.network_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


@pytest.mark.parametrize(
    ("public", "host", "origin", "status"),
    [
        ("https://club.example:443/", "club.example", "https://club.example", 200),
        ("http://Club.example:80/games/", "club.example", "http://club.example", 200),
        ("https://club.example/", "club.example:443", "https://club.example", 200),
        (None, "localhost:80", "http://localhost", 200),
        ("https://club.example:443/", "club.example", "http://club.example", 403),
        ("https://club.example:8443/", "club.example", "https://club.example", 403),
        (None, "localhost:8642", "http://localhost", 403),
        (None, "localhost", "http://localhost:99999", 403),
        (None, "localhost", "null", 403),
    ],
)
def test_the_usual_port_may_be_written_or_left_out(public, host, origin, status):
    with started("sqlite://", public_url=public) as client:
        answer = client.get("/api/games", headers={"Host": host, "Origin": origin})
    assert answer.status_code == status


@pytest.mark.parametrize("url", ["https://club:99999/", "https://[club/", "https://:443/"])
def test_a_public_url_that_no_browser_opens_is_refused(url):
    assert "--public-url: " in refused(jungletable("serve", "--public-url", url))


def test_every_ipv6_address_means_every_ipv4_address_too(monkeypatch):
    def listen(host, port):
        """No socket, since a test listens only on loopback."""
        return nullcontext(SimpleNamespace(getsockname=lambda: (host, port or 8000)))

    monkeypatch.setattr(serve, "_listen", listen)
    for host, others in (("::", [("0.0.0.0", 8000)]), ("::1", []), ("0.0.0.0", [])):
        with serve._listening(host, 0) as listeners:
            assert [one.getsockname() for one in listeners] == [(host, 8000), *others]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("en;q=0.2, ja;q=0.9", "ja"),
        ("ja;q=0.5, en-GB", "en"),
        ("fr, JA-jp ; Q=0.8, en;q=0.8", "ja"),
        ("ja-JP, en;q=0.9, ja;q=0.8", "ja"),
        ("ja;q=0", "en"),
        ("en;q=0, *", "ja"),
        ("*", "en"),
        ("jam, de", "en"),
        ("ja;q=nan, ;;, en;q=0.1", "en"),
        ("", "en"),
    ],
)
def test_languages_count_by_their_weights(header, language):
    request = HTTPConnection({"type": "http", "headers": [(b"accept-language", header.encode())]})
    assert language_of(request) == language


def test_forwarded_addresses_count_only_from_a_named_proxy(tmp_path):
    for options, second in (([], 429), (["--proxy", "127.0.0.1"], 201)):
        with serving(
            f"sqlite:///{tmp_path}/t.db", options=["--limit", "tables_per_hour=1", *options]
        ) as server:
            answers = [
                httpx2.post(
                    f"{server.url}/api/tables", json=NEW, headers={"X-Forwarded-For": address}
                )
                for address in ("192.0.2.1", "192.0.2.2")
            ]
        assert [answer.status_code for answer in answers] == [201, second]


@contextmanager
def nginx(folder, port, behind):
    """With the very lines that the hosting page gives."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        pytest.skip("NGINX IS MISSING. On Debian: apt-get install nginx-light")
    page = (Path(__file__).parents[2] / "docs/hosts/hosting.md").read_text("utf-8")
    lines = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1].replace("8642", str(behind))
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    paths = (f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors.log info;"
        f"events {{}} http {{ access_log {folder}/access.log;"
        f"{' '.join(paths)} server {{ listen 127.0.0.1:{port}; {lines} }} }}"
    )
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            yield
        finally:
            process.terminate()


def test_behind_nginx_under_a_sub_path(tmp_path):
    port, behind = free_port(), free_port()
    origin = f"http://127.0.0.1:{port}"
    options = ["--public-url", f"{origin}/games", "--proxy", "127.0.0.1"]

    def is_up():
        with suppress(httpx2.ConnectError):
            return client.get("/healthz").status_code == 200

    with (
        nginx(tmp_path, port, behind),
        ExitStack() as server,
        httpx2.Client(base_url=f"{origin}/games", headers={"Origin": origin}, timeout=60) as client,
    ):
        server.enter_context(serving(f"sqlite:///{tmp_path}/t.db", behind, options))
        eventually(is_up)
        assert "<html" in client.get("/").text
        assert client.get("/metrics").status_code == 404
        assert client.get("/api/games").json()["url"] == f"{origin}/games/"
        assert (
            client.get("/api/games", headers={"Origin": "http://other.example"}).status_code == 403
        )
        table = Table(client, "cacao", "human", "easy")
        assert table.get(tail="/qr.svg").headers["content-type"] == "image/svg+xml"
        with connect(f"ws://127.0.0.1:{port}/games{table.path}/live", origin=origin) as socket:
            socket.send('{"token": null}')
            socket.recv()
            table.play(1)
            assert '"place ' in socket.recv()
            socket.send("x" * 5000)
            with pytest.raises(ConnectionClosed) as closed:
                list(socket)
        assert closed.value.rcvd.code == 1009
        assert client.get(f"{origin}/games?invite={table.id}").status_code == 301
        server.close()
        assert table.get().status_code == 502
    logged = "".join((tmp_path / name).read_text() for name in ("access.log", "errors.log"))
    assert "/games/metrics" in logged and table.id not in logged
