"""`cmd:` bots, and `--timeout` for every bot that is not built in."""

import json
import shlex
import signal
import subprocess
import sys

import httpx2
import psutil
import pytest

import jungletable as jt
from testkit.http_table import Table, eventually
from testkit.serving import serving
from tests.cli.running import jungletable, refused

PROGRAM = """
import json, os, subprocess, sys, time

manner = sys.argv[1]
time.sleep({"slow": 6, "stuck": 300}.get(manner, 0))
with open(f"{os.getpid()}.log", "w") as log:
    for count, line in enumerate(sys.stdin):
        log.write(line)
        asked = json.loads(line)
        if manner == "hang" and count:
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
            open(f"{child.pid}.child", "w").close()
            time.sleep(300)
        if manner == "exit":
            sys.exit(3)
        if manner == "chatty":
            print("thinking")
        print(asked["legal_moves"][asked["seed"] % len(asked["legal_moves"])], end="\\r\\n")
        sys.stdout.flush()
"""
CLASSES = """
import random, time

class Random:
    def choose(self, view):
        print("thinking")
        return random.choice(view.legal_moves())

class Broken:
    def choose(self, view):
        return 1 / 0

class Silent:
    def choose(self, view):
        pass

class Busy:
    def choose(self, view):
        return sum(range(10**15))  # in C, where no signal or thread gets a turn

class SlowStart(Random):
    def __init__(self):
        time.sleep(1.5)

class Stuck(Random):
    def __init__(self):
        while True:
            pass
"""


def command(manner):
    return f"cmd:{shlex.join([sys.executable, 'my bot.py', manner])}"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "my bot.py").write_text(PROGRAM)
    (tmp_path / "mine.py").write_text(CLASSES)
    return lambda *words: jungletable(*words, cwd=tmp_path)


@pytest.fixture
def arena(run):
    def play(bot, flags):
        return json.loads(run("arena", "cacao", bot, "random", *flags.split(), "--json").stdout)

    return play


def have_ended(folder):
    pids = [int(file.stem) for kind in ("log", "child") for file in folder.glob(f"*.{kind}")]
    alive = (p for p in psutil.process_iter(["status"]) if p.pid in pids)
    return pids and all(p.info["status"] == psutil.STATUS_ZOMBIE for p in alive)


def test_a_program_starts_once_and_sees_only_its_view(arena, tmp_path):
    one = arena(command("fair"), "--games 4 --jobs 1 --seconds 0.5 --records out")
    (log,) = tmp_path.glob("*.log")
    questions = [json.loads(line) for line in log.read_text().splitlines()]
    for asked in questions:
        seat, position = asked["seat"], asked["position"]
        assert jt.load_view(position, seat).legal_moves() == asked["legal_moves"]
        assert "hand" in position["seats"][seat] and "hand" not in position["seats"][1 - seat]
        assert (asked["seconds"], asked["iterations"]) == (0.5, None)
    placing = [q for q in questions if q["legal_moves"][0].startswith("place")]
    assert len(placing) == 4 * 11, "the program had time to write its log at the end"
    assert jt.read_record(min((tmp_path / "out").iterdir())).seats[0] == command("fair")
    assert one["bots"][0]["forfeits"] == 0
    assert one["bots"] == arena(command("fair"), "--games 4 --jobs 2 --timeout 60")["bots"]
    assert have_ended(tmp_path)


def test_one_program_plays_several_seats(run, tmp_path):
    bots = [command("fair")] * 3
    done = run("arena", "papua", *bots, "-o", "board=islet", "--games", 2, "--jobs", 1, "--json")
    assert json.loads(done.stdout)["forfeits"] == [] and len(list(tmp_path.glob("*.log"))) == 1


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        (command("hang"), "Timeout: no answer within 0.5 s"),
        (command("exit"), "NoAnswer: the program ended with status 3"),
        (command("chatty"), 'IllegalMove "thinking"'),
        ("mine:Busy", "Timeout: no answer within 0.5 s"),
        ("mine:Broken", "ZeroDivisionError: division by zero (mine.py:11)"),
        ("mine:Silent", "IllegalMove None"),
    ],
    ids=["hang", "exit", "chatty", "busy", "broken", "silent"],
)
def test_a_bot_that_fails_forfeits_and_starts_afresh(arena, tmp_path, bot, why):
    result = arena(bot, "--games 2 --jobs 1 --timeout 0.5")
    assert [(bot["win_rate"], bot["forfeits"]) for bot in result["bots"]] == [(0, 2), (1, 0)]
    assert all(forfeit["why"].startswith(why) for forfeit in result["forfeits"])
    if bot.startswith("cmd:"):
        assert len(list(tmp_path.glob("*.log"))) == 2 and have_ended(tmp_path)


def test_starting_has_a_limit_of_its_own(run):
    def forfeits(*words):
        done = run("arena", "cacao", *words, "--games", 1, "--timeout", 1, "--json")
        return [forfeit["why"] for forfeit in json.loads(done.stdout)["forfeits"]]

    assert forfeits(command("slow"), "mine:SlowStart") == []
    for bot in (command("stuck"), "mine:Stuck"):
        (why,) = forfeits(bot, "random", "--start-timeout", 0.7)
        assert why.startswith("Timeout: not started within 0.7 s")


def test_a_timeout_changes_no_result_of_a_bot_that_is_in_time(run):
    words = "arena cacao mine:Random mine:Random easy --games 3 --jobs 1 --json"
    free, timed = (json.loads(run(*f"{words} {x}".split()).stdout) for x in ("", "--timeout 60"))
    assert free["bots"] == timed["bots"] and not timed["forfeits"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["cmd:"], "not a command"),
        (["cmd:node 'bot"], "close every quote"),
        (["cmd:./mine.py"], 'no program "./mine.py"'),
        (["easy", "--timeout", "0"], "timeout: must be"),
        (["easy", "--start-timeout", "0"], "start_timeout: must be"),
        (["yours:Bot", "--timeout", "1"], "ModuleNotFoundError"),
    ],
)
def test_bad_input(run, words, message):
    assert message in refused(run("arena", "cacao", "random", *words))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_program_outlives_the_match(run, tmp_path, ending):
    words = ["arena", "cacao", command("hang"), "random", "--jobs", "1"]
    quiet = {"cwd": tmp_path, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-m", "jungletable", *words], **quiet) as match:
        eventually(lambda: list(tmp_path.glob("*.child")))
        match.send_signal(ending)
    eventually(lambda: have_ended(tmp_path))


def test_a_tournament(run):
    words = ["tournament", "cacao", command("fair"), command("hang"), "--timeout", 0.5]
    rows = json.loads(run(*words, "--games", 2, "--jobs", 1, "--json").stdout)["bots"]
    assert [(row["win_rate"], row["forfeits"]) for row in rows] == [(1, 0), (0, 2)]


def test_at_a_real_table(run, tmp_path):
    with serving("sqlite://") as server, httpx2.Client(base_url=server.url) as client:
        table = Table(client, "cacao", "human", "easy", sit=False)
        stuck = run("join", f"{server.url}/#/table/{table.id}", command("hang"), "--timeout", 0.5)
        assert "no answer within 0.5 s" in refused(stuck)
        own = stuck.stdout.split()[-1]
        assert "no answer" in refused(run("join", own, "mine:Busy", "--timeout", 0.5))
        assert run("join", own, command("fair")).returncode == 0
        assert (table.see()["status"], table.see()["seats"][0]["name"]) == ("over", "my bot")
    assert have_ended(tmp_path)
