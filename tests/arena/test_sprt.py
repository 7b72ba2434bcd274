import json
import math
import random

import pytest

import jungletable as jt
from jungletable.arena.lineup import lineup
from jungletable.arena.match import Match, Outcome
from jungletable.arena.sprt import Sprt, sequential_test
from tests.cli.running import jungletable, refused


def simulated(rng, seats, low, high, rate, luck=0.0):
    """In a share `luck` of the deals, one seat wins whoever sits there."""
    test = Sprt(seats, low, high)
    skill = (rate - luck / seats) / (1 - luck)
    while test.verdict == "undecided":
        is_decided = rng.random() < luck
        for rotation in range(seats):
            test.add(float(rotation == 0 if is_decided else rng.random() < skill))
    return test


@pytest.mark.parametrize(
    ("seats", "low", "high", "luck"), [(2, 0.5, 0.6, 0), (2, 0.5, 0.6, 0.7), (4, 0.25, 0.35, 0.3)]
)
def test_each_kind_of_error_is_about_one_in_twenty(seats, low, high, luck):
    rng = random.Random(1)
    for rate, wrong in ((low, "passed"), (high, "failed")):
        verdicts = [simulated(rng, seats, low, high, rate, luck).verdict for _ in range(300)]
        assert 0.01 < verdicts.count(wrong) / 300 < 0.08


def test_with_two_results_it_is_walds_test():
    test = Sprt(1, 0.5, 0.6)
    for wins in [1] * 30 + [0] * 20:
        test.add(wins)
    assert test.llr == pytest.approx(30 * math.log(0.6 / 0.5) + 20 * math.log(0.4 / 0.5), abs=1e-4)


def test_pairing_shortens_the_test():
    rng = random.Random(1)
    unpaired, paired = (
        sum(simulated(rng, 2, 0.5, 0.55, 0.5, luck).games for _ in range(30)) for luck in (0, 0.7)
    )
    assert paired < unpaired / 2


def test_games_count_in_the_order_of_their_numbers():
    games = [Outcome(number, None, [0, 1], [1.0, 0.0]) for number in range(200)]
    in_order = list(Sprt(2, 0.5, 0.6).follow(games))
    assert list(Sprt(2, 0.5, 0.6).follow(games[::-1])) == in_order == games[: len(in_order)]
    assert len(in_order) == 2 * math.ceil(math.log(19) / math.log(0.6 / 0.5))


def test_the_function_for_training():
    def tested(*bots, **limits):
        match = Match("cacao", tuple(lineup(bots, None, 1, None)), 1)
        return sequential_test(match.play, 2, 0.5, 0.6, **limits)

    assert tested("normal", "random").verdict == "passed"
    assert tested("random", "normal").verdict == "failed"
    cut_short = tested("normal", "random", max_games=4)
    assert (cut_short.verdict, cut_short.games, cut_short.win_rate) == ("undecided", 4, 1)
    with pytest.raises(jt.Refusal, match="ZeroDivisionError"):
        tested(type("Broken", (), {"choose": lambda self, view: 1 / 0}), "random")


def test_the_flag():
    words = ["arena", "cacao", "normal", "random", "--sprt"]
    found = json.loads(jungletable(*words, "0.5,0.55", "--jobs", 2, "--json").stdout)
    assert found["sprt"]["verdict"] == "passed" and found["games"] < 100
    said = jungletable(*words, "0.5,0.55", "--jobs", 1).stdout
    assert f"{found['games']} of 20000" in said and "normal wins more than 50%" in said
    for rates in ("0.5", "55,50"):
        assert "0.5,0.55" in refused(jungletable(*words, rates))
