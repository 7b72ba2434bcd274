"""`jungletable join`: a user's bot at a real table."""

import re
import subprocess
import sys
from pathlib import Path

import httpx2

from testkit.http_table import Table, eventually
from testkit.postgres import free_port
from testkit.serving import serving
from tests.cli.running import jungletable, refused

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_bot_plays_a_person_across_a_restart_of_the_server(tmp_path):
    db, port = f"sqlite:///{tmp_path}/t.db", free_port()
    with httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client:
        with serving(db, port) as server:
            table = Table(client, "cacao", "human", "human", sit=False)
            table.tokens[0] = table.sit(0).json()["token"]
            link = f"{server.url}/#/table/{table.id}"
            command = [sys.executable, "-m", "jungletable", "join", link, "first_bot:Eager"]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            bot = subprocess.Popen(command, cwd=EXAMPLES, **pipes)
            assert "/seat/" in bot.stdout.readline()
            table.play(5)
            table.wait_for_person()
            table.post(0, "/requests", what="takeback")
            eventually(lambda: table.see()["request"] is None)  # the bot agrees
            server.process.kill()
        with bot, serving(db, port):
            try:
                table.play(200)
                said, complained = bot.communicate(timeout=60)
            finally:
                bot.kill()
            end = table.see()
    assert end["seats"][1]["name"] == "Eager" and bot.returncode == 0
    assert said.endswith("{} - {}\n".format(*end["scores"])) and "Trying again" in complained


def test_a_broken_bot_keeps_its_seat_and_bad_links_are_refused(tmp_path):
    (tmp_path / "mine.py").write_text("class Broken:\n def choose(self, view): return 1 / 0\n")
    with serving("sqlite://") as server, httpx2.Client(base_url=server.url) as client:
        table = Table(client, "cacao", "human", "easy", sit=False)
        link = f"{server.url}/#/table/{table.id}"
        broken = jungletable("join", link, "mine:Broken", cwd=tmp_path)
        assert "ZeroDivisionError" in refused(broken)
        assert refused(jungletable("join", link, "easy")).startswith("jungletable: That table has")
        own = re.search(r"http\S+", broken.stdout)[0]
        assert "The bot " in jungletable("join", own, "easy").stdout
        assert "no such table" in refused(jungletable("join", link[:-1], "easy"))
    assert "No jungletable server" in refused(jungletable("join", link, "easy"))
    assert "not a table's link" in refused(jungletable("join", "file:///x#/table/a", "easy"))
