import csv
import json
import math
import random
from xml.etree import ElementTree

import pytest

from jungletable.arena.exports import as_csv, as_plot
from jungletable.arena.ratings import Pairing, ratings
from jungletable.arena.tournament import COLUMNS
from tests.cli.running import jungletable, refused


def test_three_to_one_is_191_points():
    first, second = ratings(2, [Pairing((0, 1), (1, 1), [1.0, 1.0, 1.0, 0.0] * 500)])
    assert first.elo - second.elo == pytest.approx(400 * math.log10(3), abs=1)
    assert first.high - first.low == pytest.approx(17.6, rel=0.2)  # by the normal approximation


def test_more_seats_are_not_more_strength():
    (first, _) = ratings(2, [Pairing((0, 1), (2, 1), [1.0, 1.0, 0.0] * 500)])
    assert first.elo == pytest.approx(0, abs=1)


def test_a_perfect_score_has_a_finite_rating_and_an_interval():
    first, _ = ratings(2, [Pairing((0, 1), (1, 1), [1.0] * 20)])
    assert 100 < first.low < first.elo < first.high < 1500


def test_the_intervals_hold_the_truth():
    rng, truth, held = random.Random(1), [-100, 0, 100], []
    for _ in range(12):
        pairings = [
            Pairing(
                (a, b),
                (1, 1),
                [
                    float(rng.random() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)))
                    for _ in range(60)
                ],
            )
            for a, b in ((0, 1), (0, 2), (1, 2))
        ]
        held += [r.low <= elo <= r.high for r, elo in zip(ratings(3, pairings), truth, strict=True)]
    assert sum(held) >= 31


def test_the_command(tmp_path):
    words = "tournament papua random normal easy --players 3 -o board=islet --games 9 --json"
    files = ["--csv", tmp_path / "t.csv", "--plot", tmp_path / "t.svg", "--overwrite"]
    one, two = (json.loads(jungletable(*words.split(), *files, "--jobs", n).stdout) for n in (1, 2))
    assert one == two and one["bots"][-1]["name"] == "random"
    assert {bot["games"] for bot in one["bots"]} == {36}
    rows = list(csv.DictReader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines()))
    assert rows == [{key: str(value) for key, value in bot.items()} for bot in one["bots"]]
    assert "normal" in "".join(ElementTree.parse(tmp_path / "t.svg").getroot().itertext())
    assert "BOTS" in refused(jungletable("tournament", "cacao", "easy"))
    assert ".svg" in refused(jungletable("tournament", "cacao", "easy", "easy", "--plot", "a.png"))


@pytest.mark.parametrize("flag", ["--csv", "--plot"])
def test_no_file_is_overwritten_unasked(tmp_path, flag):
    (file := tmp_path / "t.svg").write_text("earlier results")
    words = ["tournament", "cacao", "easy", "random", "--games", 2, "--jobs", 1]
    assert "--overwrite" in refused(jungletable(*words, flag, file))
    assert "both" in refused(jungletable(*words, "--csv", file, "--plot", file, "--overwrite"))
    assert file.read_text() == "earlier results"


def test_a_bot_gains_nothing_from_its_own_forfeit(tmp_path):
    (tmp_path / "mine.py").write_text("class Broken:\n    choose = lambda self, view: {}[1]\n")
    words = "tournament cacao random mine:Broken --players 4 --games 4 --jobs 1"
    found = json.loads(jungletable(*words.split(), "--json", cwd=tmp_path).stdout)
    assert [(bot["win_rate"], bot["forfeits"]) for bot in found["bots"]] == [(1, 0), (0, 4)]
    assert "KeyError: 1 (mine.py:2)" in jungletable(*words.split(), cwd=tmp_path).stdout


def test_a_name_stays_text():
    table = [dict(zip(COLUMNS, ("=1+1<b>&", 0, -5, 5, 1, 0.5, 0), strict=True))]
    assert as_csv(table).splitlines()[1].startswith("'=1+1")
    assert "=1+1<b>&" in "".join(ElementTree.fromstring(as_plot(table, "").svg()).itertext())
