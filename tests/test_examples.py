"""The programs in `examples/`, and states in a notebook."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import jungletable as jt
from testkit.games import SETUPS, table_id, walk
from tests.cli.running import jungletable

EXAMPLES = Path(__file__).parent.parent / "examples"


def run(name, *arguments, cwd):
    command = [sys.executable, EXAMPLES / name, *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


def test_the_first_bot_and_statistics_of_its_games(tmp_path):
    words = ["arena", "cacao", "first_bot:Eager", "random", "--games", 6, "--jobs", 1, "--json"]
    done = jungletable(*words, "--records", tmp_path, cwd=EXAMPLES)
    assert json.loads(done.stdout)["bots"][0]["win_rate"] == 1
    (tmp_path / "notes.txt").write_text("no record")
    said = run("record_statistics.py", tmp_path, cwd=tmp_path)
    assert "6 finished games" in said and "'first_bot:Eager': 100% of 6" in said


@pytest.mark.parametrize("game", ["cacao random", "papua random random -o board=islet"])
def test_the_bot_in_javascript(game):
    if not shutil.which("node"):
        pytest.skip("this example needs Node.js")
    name, *rest = game.split()
    words = ["arena", name, "cmd:node first_bot.mjs", *rest, "--games", 30, "--jobs", 1, "--json"]
    first, *rivals = json.loads(jungletable(*words, cwd=EXAMPLES).stdout)["bots"]
    assert first["forfeits"] == 0 and all(first["win_rate"] > bot["win_rate"] for bot in rivals)


def test_the_tutorials_weights_fit_its_features(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    import tutorial_bots

    assert set(tutorial_bots.fit(5)) <= set(tutorial_bots.WEIGHTS)
    assert jt.match("cacao", [tutorial_bots.Learner, "easy"], games=2).bots[0].margin > 0


def test_an_agent_is_trained_and_plays_in_the_arena(tmp_path):
    pytest.importorskip("sb3_contrib", reason="this example needs: pip install sb3-contrib")
    assert "saved" in run("train_ppo.py", "0.01", cwd=tmp_path)
    words = "arena papua train_ppo:Trained random random random -o board=islet --games 1 --json"
    shutil.copy(EXAMPLES / "train_ppo.py", tmp_path)
    done = jungletable(*words.split(), cwd=tmp_path)
    assert json.loads(done.stdout)["bots"][0]["forfeits"] == 0


def test_a_network_is_trained_at_cacao_and_is_rated(tmp_path):
    pytest.importorskip("torch", reason="this example needs: pip install torch")
    assert "saved" in run("train_cacao.py", "0.005", cwd=tmp_path)
    shutil.copy(EXAMPLES / "train_cacao.py", tmp_path)
    done = jungletable(
        "rate", "train_cacao:Trained", "--games", 1, "--jobs", 1, "--json", cwd=tmp_path
    )
    assert json.loads(done.stdout)["rival"] == "sloth"


def test_a_kept_game_steps_through_its_moves_in_a_notebook():
    result = jt.match("cacao", ["random", "sloth"], games=2, keep_records=True)
    assert [record.seats for record in result.records] == [["random", "sloth"], ["sloth", "random"]]
    shown, moves = result.records[0]._repr_html_(), result.records[0].moves
    assert shown.count("<svg") == 1 + sum(not move.startswith(("draw", "reveal")) for move in moves)
    assert shown.count(" checked>") == 1 and "<script" not in shown
    assert jt.match("cacao", ["random", "sloth"], games=1).records == []


@pytest.mark.parametrize("table", SETUPS, ids=table_id)
def test_states_and_views_draw_themselves(table):
    for state, _ in list(walk(table, 1))[::-40]:
        for shown in (state, state.view(0), state.view(None)):
            picture = ElementTree.fromstring(shown._repr_svg_())
            assert picture.tag.endswith("svg") and len(picture) > 10
            assert str(shown).splitlines()[-1].startswith(("To move: ", "Won by "))


def test_a_views_pictures_hold_no_rivals_hand():
    state, _ = list(walk(("cacao", 2, {}), 1, 20))[-1]
    twins = [state.view(0).sample(seed) for seed in range(6)]
    for draw in (str, lambda shown: shown._repr_svg_()):
        assert len({draw(twin.view(0)) for twin in twins}) == 1 < len(set(map(draw, twins)))
