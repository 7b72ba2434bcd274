import hashlib
import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest

import jungletable as jt
from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match
from jungletable.arena.statistics import Mean, wilson
from jungletable.bots.budget import Budget
from testkit.http_table import eventually
from tests.cli.running import jungletable, refused

OWN_BOTS = """
import asyncio, os, random, time

class Chatty:
    def choose(self, view):
        print("thinking")
        os.write(1, b"as a library in C would")
        return random.choice(view.legal_moves())

class Cheat:
    def choose(self, view):
        return "place 1111 0,0"

class Broken:
    def __init__(self, seed):
        self.seed = seed
    def choose(self, view):
        return 1 / 0

class Fatal:
    def choose(self, view):
        os._exit(0)

class Cancelled:
    def choose(self, view):
        raise asyncio.CancelledError

class Stuck:
    def choose(self, view):
        open(f"{os.getpid()}.pid", "w").close()
        time.sleep(600)
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    return lambda words: jungletable("arena", *words.split(), cwd=tmp_path)


def test_one_seed_gives_one_result_for_any_jobs(arena):
    match = "papua expert mine:Chatty greedy -o board=islet --games 9 --iterations 30 --json"
    one, two, other = (
        json.loads(arena(f"{match} {rest}").stdout)["bots"]
        for rest in ("--seed 1 --jobs 1", "--seed 1 --jobs 2", "--seed 2 --jobs 1")
    )
    assert one == two != other
    assert [bot["name"] for bot in one] == ["expert", "mine:Chatty", "greedy"]
    assert sum(bot["win_rate"] for bot in one) == pytest.approx(1)
    assert all(0 <= bot["low"] <= bot["win_rate"] <= bot["high"] <= 1 for bot in one)


def test_seats_rotate_over_the_same_draws(arena, tmp_path):
    done = arena("cacao greedy random --games 4 --records out")
    assert "4 of 4 games" in done.stdout
    records = [jt.read_record(file) for file in sorted((tmp_path / "out").iterdir())]
    assert [record.seats[0] for record in records] == ["greedy", "random"] * 2
    for verb in ("draw", "reveal"):
        luck = [[move for move in record.moves if move.startswith(verb)][:12] for record in records]
        assert luck[0] == luck[1] != luck[2] == luck[3]
    assert "already" in refused(arena("cacao greedy random --games 4 --records out"))


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("Cheat", 'IllegalMove "place 1111 0,0": '),
        ("Broken", "ZeroDivisionError: division by zero (mine.py:18)"),
    ],
)
def test_a_bot_that_fails_forfeits(arena, bot, why):
    result = json.loads(arena(f"cacao mine:{bot} random --games 2 --json").stdout)
    assert [(bot["win_rate"], bot["forfeits"]) for bot in result["bots"]] == [(0, 2), (1, 0)]
    for seat, forfeit in enumerate(result["forfeits"]):
        assert forfeit["why"].startswith(why)
        assert jt.parse_record(forfeit["record"]).state().to_move == seat
    assert "Its record: " in arena(f"cacao mine:{bot} random --games 1 --records out").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("cacao greedy", "Cacao takes 2 to 4"),
        ("cacao greedy genius", '"genius" is no bot'),
        ("cacao greedy yours:Bot", "ModuleNotFoundError"),
        ("cacao greedy ./mine.py:Chatty", "with mine:Chatty"),
        ("cacao greedy mine:random", "choose(view)"),
        ("cacao greedy random --seconds 1 --iterations 1", "not both"),
        ("cacao greedy random --seconds 0", "seconds: must be"),
        ("cacao greedy random --games 0", "--games"),
        ("cacao greedy mine:Fatal --jobs 2", "died"),
    ],
)
def test_bad_input(arena, words, message):
    assert message in refused(arena(words))


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_result_so_far(tmp_path, jobs):
    words = f"arena cacao greedy random --games 1000000 --json --jobs {jobs} --records {tmp_path}"
    command = [sys.executable, "-m", "jungletable", *words.split()]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        while len(list(tmp_path.glob("*.txt"))) < 6 and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        printed, _ = process.communicate(timeout=60)
    assert 5 <= json.loads(printed)["games"] < 1000000
    assert process.returncode == 130


def test_a_worker_never_plays_another_version_of_a_bot(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    file, bot = tmp_path / "edited.py", "class Bot:\n    choose = {!r}\n"
    file.write_text(bot.format("old"))
    old = Entrant("edited:Bot", Budget()).checked()
    file.write_text(bot.format("newer"))
    assert old.checked().new(1).choose == "old"
    new = replace(old, sources={"edited": hashlib.sha256(file.read_bytes()).hexdigest()})
    with pytest.raises(jt.Refusal, match="another version"):
        Match("cacao", (new, Entrant("random", Budget())), 1).play(0)


def test_intervals():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
    mean = Mean()
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        mean.add(value)
    assert (mean.value, mean.error) == pytest.approx((5, 1.4816), abs=1e-4)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_is_cancelled_forfeits_and_one_that_exits_is_reported(arena, jobs):
    result = json.loads(arena(f"cacao mine:Cancelled random --games 2 --jobs {jobs} --json").stdout)
    assert [bot["forfeits"] for bot in result["bots"]] == [2, 0]
    assert "process" in refused(arena(f"cacao mine:Fatal random --games 2 --jobs {jobs}"))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_match(tmp_path, ending):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    command = [
        sys.executable,
        "-m",
        "jungletable",
        *["arena", "cacao", "mine:Stuck", "random", "--jobs", "2"],
    ]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as match:
        eventually(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
        children = psutil.Process(match.pid).children(recursive=True)
        match.send_signal(ending)
    assert len(children) >= 2
    _, alive = psutil.wait_procs(children, timeout=20)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)
