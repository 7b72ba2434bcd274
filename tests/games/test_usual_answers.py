"""The answer that the page offers first is the one that a tile's preview showed."""

import random

import pytest

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from testkit import positions
from testkit.games import walk

WORK = ("keep", "take", "use")


def previews(state):
    return game_of(state).previews(kernel_of(state.view(state.to_move)))


def usual(state):
    return [move for move, events in previews(state).items() if events[0].get("usual")]


def placed(modules, jungle, edges, work="auto", **village):
    shape = max(edges[turn:] + edges[:turn] for turn in range(4))
    position = positions.with_modules(modules, shape, jungle, **village)
    position["options"]["work"] = work
    state = jt.load_position(position)
    state.play(f"place {edges} 1,0")
    return state


def gains(events):
    return [event for event in events if event.get("amount") and event["type"] != "emperor"]


@pytest.mark.parametrize("modules", ["", "watering", "chocolate gems", "big"])
def test_the_usual_answers_bring_what_was_previewed(modules):
    asked = 0
    for seed in range(3):
        for state, move in walk(("cacao", 4, {"modules": modules} if modules else {}), seed):
            if not move or not move.startswith(("place", "overbuild", "fill", "map")):
                continue
            after, events = state.copy(), state.events(move)
            after.play(move)
            if not after.legal_moves() or not after.legal_moves()[0].startswith(WORK):
                continue
            while after.legal_moves() and after.legal_moves()[0].startswith(WORK):
                answer = usual(after)[0]
                events += after.events(answer)
                after.play(answer)
            assert gains(events) == gains(previews(state)[move])
            asked += 1
    assert asked >= 10


def test_with_watering_the_usual_answer_waters_and_sells():
    state = placed("watering", {"1,-1": "watering", "2,0": "market4"}, "1300", water=3)
    assert usual(state) == ["keep 1 water 2"]


@pytest.mark.parametrize("work", ["auto", "manual"])
def test_the_usual_gems_bring_a_mask_if_any_do(work):
    rng, with_mask = random.Random(0), 0
    for _ in range(60):
        first, second = ("".join(rng.sample("rrggbbww", 3)) for _ in range(2))
        jungle = {"1,-1": f"gemmine-{first}", "2,0": f"gemmine-{second}"}
        state = placed("gems", jungle, "1210", work, gems="".join(rng.sample("rgbw", 2)))
        most = most_masks(state)
        while state.to_move == 0 and usual(state):
            state.play(rng.choice(usual(state)))
        assert len(state.position()["seats"][0]["masks"]) == most
        with_mask += most
    assert 10 < with_mask < 60


def most_masks(state):
    if state.to_move != 0:
        return len(state.position()["seats"][0]["masks"])
    ends = [state.copy() for _ in state.legal_moves()]
    for end, move in zip(ends, state.legal_moves(), strict=True):
        end.play(move)
    return max(map(most_masks, ends))


def test_by_hand_no_step_is_given_up_for_cacao_that_has_no_room():
    state = placed("watering", {"0,0": "watering"}, "1003", "manual", water=5, cacao=1)
    assert usual(state) == ["use 1,0 W 1"]


def test_by_hand_in_the_base_game_all_workers_are_used():
    state = placed("", {"1,-1": "market2", "2,0": "plantation1"}, "1210", "manual", cacao=1)
    assert sorted(usual(state)) == ["use 1,0 E 2", "use 1,0 N 1"]
