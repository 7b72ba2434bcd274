"""The files in `deploy/`: the systemd units, the settings and the Caddyfile."""

import os
import re
import shlex
import shutil
import ssl
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import pytest
from websockets.sync.client import connect

from testkit.http_table import Table, eventually
from testkit.postgres import free_port

ROOT = Path(__file__).parents[2]
UNITS = ("jungletable.service", "jungletable-backup.service", "jungletable-backup.timer")
# Keeps Caddy on loopback, off its usual ports, and out of the system's trust store.
TEST_OPTIONS = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    http_port {unused}
    https_port {port}
"""


def need(program, package):
    if not shutil.which(program):
        pytest.skip(f"{program.upper()} IS MISSING. On Debian: apt-get install {package}")


@pytest.fixture
def machine(tmp_path):
    """A folder that holds the files, with each path of the real machine moved into it."""
    for source in (ROOT / "deploy").iterdir():
        text = re.sub(r"/(opt|etc|var/lib)/jungletable", rf"{tmp_path}\g<0>", source.read_text())
        (tmp_path / source.name).write_text(text)
    files = {
        "opt/jungletable/.venv/bin/jungletable": f"#!/bin/sh\n"
        f'exec {shlex.quote(sys.executable)} -m jungletable "$@"\n',
        "opt/jungletable-app/service_worker.js": "",
        "etc/jungletable/settings.toml": (tmp_path / "settings.toml").read_text(),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    return tmp_path


def command_of(unit):
    return shlex.split(re.search("^ExecStart=(.*)", unit.read_text(), re.MULTILINE)[1])


@contextmanager
def running(command, log, **variables):
    with (
        log.open("w") as file,
        subprocess.Popen(command, stdout=file, stderr=file, env=os.environ | variables) as process,
    ):
        try:
            yield process
        finally:
            process.terminate()


def test_systemd_accepts_the_units_and_finds_them_hardened(machine):
    need("systemd-analyze", "systemd")
    units = [machine / name for name in UNITS]
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    # A misspelt key is only a warning.
    assert done.returncode == 0 and "jungletable" not in done.stdout + done.stderr, done.stderr
    rating = ["systemd-analyze", "security", "--offline=true", "--threshold=25", *units[:2]]
    assert subprocess.run(rating, capture_output=True).returncode == 0


def test_a_club_behind_caddy_and_its_backup(machine):
    need("caddy", "caddy")
    port, behind = free_port(), free_port()
    origin, caddyfile = f"https://127.0.0.1:{port}", machine / "Caddyfile"
    sites = caddyfile.read_text().removeprefix("{").replace("8642", str(behind))
    options = TEST_OPTIONS.format(port=port, unused=free_port())
    caddyfile.write_text(options + sites.replace("club.example", f"127.0.0.1:{port}"))
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(machine))
    settings = {"PORT": str(behind), "PUBLIC_URL": origin, "PASSWORD": "cacao"}
    settings = {f"JUNGLETABLE_{name}": value for name, value in settings.items()}
    logs = machine / "caddy.log", machine / "server.log"
    with (
        running(["caddy", "run", "--config", caddyfile], logs[0], **folders) as caddy,
        running(command_of(machine / UNITS[0]), logs[1], **settings) as server,
    ):
        eventually(lambda: caddy.poll() or "obtained successfully" in logs[0].read_text())
        trust = ssl.create_default_context(cafile=machine / "caddy/pki/authorities/local/root.crt")
        with httpx2.Client(
            base_url=origin, headers={"Origin": origin}, verify=trust, timeout=60, trust_env=False
        ) as client:
            table = check_the_club(client, trust)
            subprocess.run(command_of(machine / UNITS[1]), check=True)
            server.terminate()
            server.wait()
            assert table.get().status_code == 502
    assert len([*machine.glob("var/lib/jungletable-backups/jungletable-*.db")]) == 1
    logged = logs[0].read_text() + logs[1].read_text()
    assert "connection refused" in logged and table.id not in logged


def check_the_club(client, trust):
    def is_up():
        with suppress(httpx2.ConnectError):
            return client.get("/healthz").status_code == 200

    eventually(is_up)
    for path in ("/metrics", "/metrics/", "/%6detrics", "/metrics?x"):
        assert client.get(path).status_code == 404
    entered = client.post("/api/club-password", json={"password": "cacao"})
    for answer in (entered, client.post("/api/players", json={"name": "Aki"})):
        assert {"Secure", "HttpOnly"} <= set(answer.headers["set-cookie"].split("; "))
    table = Table(client, "cacao", "human", "random")
    address = str(client.base_url.copy_with(scheme="wss", path=f"{table.path}/live"))
    headers = {"Origin": client.headers["Origin"], "Club-Pass": entered.json()["pass"]}
    with connect(address, ssl=trust, additional_headers=headers, proxy=None) as socket:
        socket.send('{"token": null}')
        socket.recv()
        table.play(1)
        assert '"place ' in socket.recv()
    table.play(3)
    with client.stream("POST", f"{table.path}/review", json={}, headers=table.headers(0)) as review:
        assert review.headers["content-type"].startswith("text/event-stream")
        assert next(review.iter_lines()).startswith("data:")
    return table


@pytest.mark.parametrize("page", ["club.md", "club.ja.md"])
def test_the_volunteers_page_installs_every_file_with_the_same_steps(page):
    def steps(name):
        text = (ROOT / "docs/hosts" / name).read_text("utf-8")
        return "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))

    assert steps(page) == steps("club.md")
    named = {file for name in re.findall(r"deploy/\S+", steps(page)) for file in ROOT.glob(name)}
    assert named == set((ROOT / "deploy").iterdir())
