"""A local Dask cluster gives what one process gives."""

import json
import os
import signal
import sys

import pytest
from distributed import Client, LocalCluster

from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match
from jungletable.arena.parallel import play_games
from jungletable.bots.budget import Budget
from jungletable.bots.cacao.input_layout import LAYOUT
from tests.cli.running import jungletable, refused
from training.plan import TRAININGS, Stage

BOT = """
import edited_helper

class Bot:
    def choose(self, view):
        return edited_helper.pick(view.legal_moves())
"""


@pytest.fixture(scope="module")
def client():
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=2, **local) as cluster,
        Client(cluster) as client,
    ):
        yield client


def test_a_worker_killed_midway_changes_nothing(client):
    match = Match(
        "cacao", tuple(Entrant(name, Budget(iterations=20)) for name in ("expert", "easy")), 1
    )
    victim, records = next(iter(client.run(os.getpid).values())), []
    for outcome in play_games(match.play, range(16), 1, client.scheduler.address):
        records.append((outcome.number, outcome.record.text()))
        if len(records) == 3:
            os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
    assert sorted(records) == [(number, match.play(number).record.text()) for number in range(16)]


def test_the_command(client):
    words = [
        "arena",
        "papua",
        "hard",
        "easy",
        "random",
        "-o",
        "board=islet",
        "--games",
        6,
        "--json",
    ]
    there = jungletable(*words, "--scheduler", client.scheduler.address)
    assert (
        json.loads(there.stdout)["bots"]
        == json.loads(jungletable(*words, "--jobs", 1).stdout)["bots"]
    )


def test_each_match_measures_the_code_as_it_is_now(client, tmp_path):
    def install(folder, move):
        folder.mkdir(exist_ok=True)
        (folder / "edited_bot.py").write_text(BOT)
        (folder / "edited_helper.py").write_text(f"def pick(moves): return {move}")

    def arena(folder):
        words = ["arena", "cacao", "edited_bot:Bot", "random", "--games", 4, "--json"]
        return jungletable(*words, "--scheduler", client.scheduler.address, cwd=folder)

    shared, other = tmp_path / "shared", tmp_path / "other"
    client.run(lambda: sys.path.append(str(shared)))
    for move, forfeits in (("'no move'", 4), ("moves[0]", 0)):
        install(shared, move)
        assert json.loads(arena(shared).stdout)["bots"][0]["forfeits"] == forfeits
    install(other, "moves[-1]")
    assert "module edited_helper of" in refused(arena(other))


def test_self_play(client, tmp_path):
    pytest.importorskip("numba", reason="the training's test needs: pip install '.[train]'")
    from training import learning

    plan, stage = TRAININGS[0], Stage(2, {2: 800}, 1e-3, 0.7, iterations=1)
    here, there = (
        list(learning.train(plan, stage, LAYOUT, b"", 1, tmp_path / name, 4, where))
        for name, where in (("here", None), ("there", client))
    )
    assert here == there
