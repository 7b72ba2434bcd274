"""Training never changes `baseline`, and no cached result outlives what made it."""

import shutil
import sys
from dataclasses import replace

import pytest

import jungletable as jt
from benchmarks import matches
from jungletable.bots.registry import ai_of
from jungletable.core.internals import kernel_of
from tests.bots.fingerprints import fingerprint
from tests.bots.test_fingerprints import EXPECTED
from training import cache_keys
from training.plan import TRAININGS


def copied_ai(game, tmp_path, monkeypatch):
    """The game's AI, with its files in a copy that stands for the package."""
    ai = ai_of(kernel_of(jt.new_game(game)))
    copy = shutil.copytree(ai.folder.parent, tmp_path / "package")
    monkeypatch.setattr(ai, "folder", copy / "weights")
    monkeypatch.setattr(ai, "network_path", copy / "weights" / "network.bin")
    monkeypatch.setattr(cache_keys, "PACKAGE", copy)
    return ai


@pytest.fixture
def papua(tmp_path, monkeypatch):
    return copied_ai("papua", tmp_path, monkeypatch)


@pytest.fixture
def train(tmp_path, monkeypatch, capsys):
    """Runs a very short `python -m training` on the copy, and returns what it printed."""
    pytest.importorskip("numpy")
    from training.__main__ import main

    def run(*words):
        options = ["--scale", "0.0001", "--checkpoints", str(tmp_path / "checkpoints")]
        monkeypatch.setattr(sys, "argv", ["training", *words, *options])
        main()
        return capsys.readouterr().out

    return run


def edit(file):
    file.write_bytes(file.read_bytes() + b"\n")


def test_tuning_changes_the_heuristic_and_not_baseline(train, tmp_path, monkeypatch):
    weights = copied_ai("cacao", tmp_path, monkeypatch).folder / "heuristic.json"
    before = weights.read_bytes()
    train("cacao/heuristic")
    assert weights.read_bytes() != before
    assert fingerprint("cacao", "baseline") == EXPECTED["cacao", "baseline"]


def test_a_match_is_played_again_when_code_or_weights_change(papua, tmp_path, monkeypatch):
    played = []
    monkeypatch.setattr(matches, "RESULTS", tmp_path / "results")
    monkeypatch.setattr(matches.Trial, "_play", lambda _: played.append(1) or {"n": len(played)})
    trial = matches.Trial("papua", 4, "easy", "greedy", 4)
    assert trial.result() == trial.result() == {"n": 1}
    files = (
        "heuristic.py",
        "baseline_weights.json",
        "weights/network.bin",
    )
    for number, name in enumerate(files, 2):
        edit(cache_keys.PACKAGE / name)
        assert trial.result() == trial.result() == {"n": number}


def test_training_resumes_and_installs_only_weights_that_pass_the_test(papua, train, monkeypatch):
    pytest.importorskip("numba", reason="the training's test needs: pip install '.[train]'")
    plan = replace(TRAININGS[1], stages=(replace(TRAININGS[1].stages[0], examples={3: 600}),))
    monkeypatch.setattr("training.__main__.TRAININGS", [plan])
    packaged = papua.network_path.read_bytes()
    assert "failed" in train() and papua.network_path.read_bytes() == packaged
    monkeypatch.setattr("jungletable.arena.sprt.Sprt.verdict", "passed")
    assert "resumed" in train() and papua.network_path.read_bytes() != packaged
    assert "resumed" not in train("--batches", "2")
