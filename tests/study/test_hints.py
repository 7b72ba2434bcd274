"""Hints, the coach, the likeliest reply and `analyse`."""

from pathlib import Path

import pytest

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.study import hints
from jungletable.study.plans import read_plan
from jungletable.study.replies import likeliest_reply
from testkit.games import MODULE_SETUPS, SETUPS, papua, table_id, walk
from testkit.reasons import untrue

SHORT = Budget(iterations=200)


def choices(table, every):
    steps = walk(table, 2, 120)
    return [state for state, move in steps if move and state.to_move != jt.CHANCE][::every]


def test_a_hint_finds_the_win_and_says_so():
    best, *others = hints.hint(papua("A47 A5 B48", 3, {}).view(0), SHORT)["moves"]
    assert (best["line"], best["chance"]) == (["move 47"], 1)
    assert best["reasons"] == [{"code": "papua.merit.wins"}]
    assert len(others) == 2 and all(other["chance"] < 0.9 for other in others)


@pytest.mark.parametrize("table", [*SETUPS[:3], MODULE_SETUPS[0]], ids=table_id)
def test_a_hint_is_a_whole_turn_whose_reasons_come_true(table):
    for state in choices(table, 13):
        for plan in hints.hint(state.view(state.to_move), Budget(iterations=24))["moves"]:
            assert untrue(state, plan["line"], plan["reasons"]) == []
            after = state.copy()
            for move, step in zip(plan["line"], plan["steps"], strict=True):
                assert after.events(move)[0] == step
                after.play(move)
            turns = {one.position()["turn"] for one in (state, after)}
            assert after.to_move != state.to_move or len(turns) == 2


def test_the_coach_warns_of_a_blunder_only_and_says_what_it_misses():
    view = papua("A47 B48", 3, {}).view(0)
    bad, good = (hints.coach(view, [move], SHORT) for move in view.legal_moves())
    assert (bad["warn"], bad["misses"]) == (True, {"code": "papua.merit.wins"})
    assert (good["warn"], good["verdict"], good["misses"]) == (False, None, None)
    with pytest.raises(jt.IllegalMove):
        hints.coach(view, ["move 48"], SHORT)
    with pytest.raises(jt.IllegalMove, match="A line ends"):
        hints.coach(view, ["move pot", "roll 2"], SHORT)


def test_the_likeliest_reply_is_the_one_that_most_rolls_lead_to():
    view = papua("A47 B48", 3, {}).view(0)
    reply = likeliest_reply(view, read_plan(view, ["move pot"]), SHORT)
    assert (reply["seat"], reply["line"]) == (1, ["move pot"]) and 0.6 < reply["share"] < 0.9
    assert likeliest_reply(view, read_plan(view, ["move 47"]), SHORT) is None


def test_the_likeliest_reply_does_not_rest_on_the_rivals_hand():
    state = next(one for one in choices(SETUPS[0], 1)[4:] if one.to_move == 0)
    views = [state.view(0).sample(seed).view(0) for seed in range(3)]
    line = read_plan(views[0], hints.hint(views[0], SHORT)["moves"][0]["line"])
    first, *others = (likeliest_reply(view, line, SHORT) for view in views)
    assert first["seat"] == 1 and others == [first, first]


def test_analyse_repeats_with_a_seed_and_shows_in_a_notebook():
    state = choices(SETUPS[0], 1)[3]
    view = state.view(state.to_move)
    found, again = (jt.analyse(view, iterations=100, seed=-5) for _ in range(2))
    chances = [one.chance for one in found.moves]
    assert found == again and chances == sorted(chances, reverse=True)
    for one in found.moves:
        after = state.copy()
        for move in one.line:
            after.play(move)
        assert one.move == one.line[0] and after.to_move != view.seat
    assert found._repr_html_().startswith("<svg") and found.moves[0].move in found._repr_html_()
    assert jt.analyse(papua("A47", 3, {}).view(0), seconds=0.05).moves[0].reasons == [
        "reaches the canoe and wins"
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_likelier_win_comes_first_for_hints_reviews_and_expert(seed):
    state = jt.read_record(Path(__file__).parents[1] / "cases/hint-order.txt").state()
    view, budget = state.view(state.to_move), Budget(iterations=10_000)
    best, *_ = plans = hints.hint(view, budget, seed=seed)["moves"]
    figures = [(plan["chance"], plan["lead"]) for plan in plans]
    assert figures == sorted(figures, reverse=True) and best["chance"] > 0.93
    assert not hints.coach(view, best["line"], budget)["warn"]
    assert jt.new_bot("expert", seed, iterations=3000).choose(view) == best["move"]


@pytest.mark.parametrize("table", [*SETUPS[:4], MODULE_SETUPS[0]], ids=table_id)
def test_a_hints_figures_never_contradict_its_order(table):
    for state in choices(table, 5):
        plans = hints.hint(state.view(state.to_move), Budget(iterations=60))["moves"]
        figures = [(plan["chance"], plan["lead"] or 0) for plan in plans]
        assert figures == sorted(figures, reverse=True)
