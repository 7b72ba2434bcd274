"""`jt.match`, and a budget for each entrant."""

import json
import random
import shutil
import subprocess
import sys
from dataclasses import asdict

import pytest

import jungletable as jt
from jungletable.arena.lineup import lineup
from jungletable.bots.registry import ai_of
from jungletable.core.internals import kernel_of
from tests.cli.running import jungletable, refused

SCRIPT = """
import random
import jungletable as jt

class Mine:
    def choose(self, view):
        return random.choice(view.legal_moves())

for how in ({}, {"jobs": 2}, {"timeout": 60}):
    print(jt.match("cacao", [Mine, "random"], games=6, **how).bots)
"""


class Recording:
    budgets = []  # noqa: RUF012

    def __init__(self, seconds=None, iterations=None):
        self.budgets.append((seconds, iterations))

    def choose(self, view):
        return random.choice(view.legal_moves())


def test_it_gives_what_the_command_gives():
    bots = ["hard", "hard", "easy"]
    found = asdict(jt.match("papua", bots, games=6, seed=3, iterations=[1, 9, 1], board="islet"))
    words = "--games 6 --seed 3 --iterations 1,9,1 -o board=islet --jobs 1 --json"
    printed = json.loads(jungletable("arena", "papua", *bots, *words.split()).stdout)
    assert found.pop("records") == []
    assert found | {"seconds_per_move": 0} == printed | {"seconds_per_move": 0}
    names = [bot["name"] for bot in found["bots"]]
    assert names == ["hard (1 it.)", "hard (9 it.)", "easy"]


def test_each_bot_gets_its_own_budget_and_the_callers_random_is_left_alone():
    before = random.getstate()
    result = jt.match("cacao", [Recording, Recording], games=1, seconds=(1, 0.1))
    assert Recording.budgets == [(1, None), (0.1, None)] and random.getstate() == before
    assert "Recording (0.1 s): wins " in str(result)


def test_a_script_needs_no_guard_and_its_classes_reach_other_processes(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    lines = subprocess.check_output([sys.executable, tmp_path / "script.py"]).splitlines()
    assert len(lines) == 3 and len(set(lines)) == 1 and b"forfeits=0" in lines[0]


def test_an_error_forfeits_and_ctrl_c_stops():
    class Raising:
        error = KeyError("oops")

        def choose(self, view):
            raise self.error

    result = jt.match("cacao", [Raising, "random"], sprt=(0.5, 0.6))
    assert result.sprt.verdict == "failed" and result.bots[0].forfeits == result.games
    assert "test_match.py" in result.forfeits[0].why and "oops" in str(result)
    Raising.error = KeyboardInterrupt()
    with pytest.raises(KeyboardInterrupt):
        jt.match("cacao", [Raising, "random"])


@pytest.mark.parametrize(
    ("bots", "given", "message"),
    [
        ("easy", {}, "bots: "),
        (["easy"], {}, "bots: "),
        (["easy", jt.new_bot("easy")], {}, "Pass the class"),
        (["easy", dict], {}, "choose"),
        (["easy", "genius"], {}, "is no bot"),
        (["easy", "easy"], {"seconds": [1, 2, 3]}, "seconds: give one"),
        (["easy", "easy"], {"seconds": "1"}, "seconds: must"),
        (["easy", "easy"], {"games": 0}, "games: "),
        (["easy", "easy"], {"sprt": 0.5}, "sprt: "),
        (["easy", "easy"], {"board": "islet"}, "board"),
    ],
)
def test_bad_input(bots, given, message):
    with pytest.raises(jt.Refusal, match=message):
        jt.match("cacao", bots, **given)


def test_expert_with_a_file_of_weights(tmp_path):
    shipped = ai_of(kernel_of(jt.new_game("cacao"))).network_path
    file = shutil.copy(shipped, tmp_path / "my net@2.bin")

    def arena(game, *bots):
        words = ["--games", 2, "--iterations", 20, "--jobs", 1, "--json"]
        return jungletable("arena", game, *bots, *words, cwd=tmp_path)

    own = jt.match("cacao", ["expert", "easy"], games=2, iterations=20).bots[0]
    loaded = json.loads(arena("cacao", "expert@my net@2.bin", "easy").stdout)["bots"][0]
    assert loaded == asdict(own) | {"name": "expert@my net@2.bin"}
    assert "another game" in refused(arena("papua", f"expert@{file}", "easy", "easy"))
    for bot, message in (("expert@", "after the @"), ("expert@no", "no"), (f"hard@{file}", "Only")):
        with pytest.raises(jt.Refusal, match=message):
            jt.match("cacao", [bot, "easy"])
    entrant = lineup([f"expert@{file}"], None, 1, None)[0].checked()
    file.write_bytes(b"newer weights")
    with pytest.raises(jt.Refusal, match="has changed"):
        entrant.new(1)


def test_a_tournament_tells_budgets_apart():
    words = ["tournament", "cacao", "hard", "hard", "--games", 2, "--jobs", 1, "--json"]
    rows = json.loads(jungletable(*words, "--seconds", "1,0.5").stdout)["bots"]
    assert {row["name"] for row in rows} == {"hard (1 s)", "hard (0.5 s)"}
    assert "must be a number" in refused(jungletable(*words, "--seconds", "1,"))
