"""The ladder of rivals."""

import pytest

import jungletable as jt
from jungletable.bots.registry import ai_of
from jungletable.bots.rivals import NAMED_RUNGS, rung_of
from jungletable.bots.skill import skill_of
from jungletable.core.internals import code_of, kernel_of
from testkit.games import MODULE_SETUPS, SETUPS, walk


def views(setup, seed=1, every=9):
    found = [
        state.view(state.to_move)
        for state, _ in walk(setup, seed, 150)
        if state.to_move not in (None, jt.CHANCE) and len(state.legal_moves()) > 1
    ]
    return found[::every]


@pytest.mark.parametrize("setup", [SETUPS[0], SETUPS[3], *MODULE_SETUPS[:2]], ids=str)
def test_every_rival_plays_either_game_and_ignores_a_budget(setup):
    for name in (*jt.RIVALS["cacao"][:-1], *jt.RIVALS["papua"][:-1]):
        for view in views(setup):
            move = jt.new_bot(name, 1).choose(view)
            assert move in view.legal_moves()
            assert jt.new_bot(name, 1, iterations=1).choose(view) == move


@pytest.mark.parametrize("setup", [SETUPS[0], SETUPS[3]], ids=str)
def test_a_level_is_a_rungs_other_name(setup):
    for level, name in list(NAMED_RUNGS[setup[0]].items())[:-1]:
        for view in views(setup, every=3):
            assert jt.new_bot(level, 1).choose(view) == jt.new_bot(name, 1).choose(view)
    assert rung_of(setup[0], "expert") == len(jt.RIVALS[setup[0]]) - 1
    assert rung_of(setup[0], "greedy") is rung_of(setup[0], None) is None


def test_the_weakest_rival_never_opens_with_a_turn_that_brings_nothing():
    for seed in range(40):
        state = next(state for state, move in walk(SETUPS[0], seed) if move.startswith("place"))
        kernel = kernel_of(state)
        move = code_of(state, jt.new_bot("sloth", seed).choose(state.view(0)))
        assert ai_of(kernel).gains(kernel, [[move]])[0]["own"] > 0


def test_the_frozen_baseline_makes_the_moves_of_the_release():
    moves = [jt.new_bot("baseline", 1, iterations=60).choose(one) for one in views(SETUPS[0], 1, 7)]
    assert moves == [
        "place 1111 0,-1",
        "place 0121 -1,-2",
        "fill market2 -2,0",
        "place 0121 -1,-2",
        "place 1012 2,5",
        "place 1111 -1,-2",
        "overbuild 1111 1,-2",
    ]


def test_skill_is_zero_sum_and_sees_through_the_result():
    record = jt.match("cacao", ["eagle", "random"], games=1, keep_records=True).records[0]
    own, other = (skill_of(record.start(), record.moves, seat) for seat in (0, 1))
    assert own > 20 and own + other == pytest.approx(0, abs=0.01)
