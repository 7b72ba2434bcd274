"""Automatic work offers exactly the undominated results of manual work."""

import random

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from testkit.games import case, walk


def stock(state, seat):
    held = state.position()["seats"][seat]
    return held["gold"], held["cacao"]


def results(state, seat):
    position = state.position()
    if position.get("owner") != seat:
        return {stock(state, seat)}
    found = set()
    for move in state.legal_moves():
        after = state.copy()
        after.play(move)
        found |= results(after, seat)
    return found


def test_auto_is_the_best_of_manual():
    rng, overflowing = random.Random(1), 0
    for seed in range(40):
        for state, move in walk(("cacao", 3, {}), seed):
            if not move or not move.startswith(("place", "fill", "overbuild")):
                continue
            position, seat = state.position(), state.to_move
            position["seats"][seat]["cacao"] = rng.choice([0, 2, 4, 5])
            auto = jt.load_position(position)
            manual = jt.load_position(position | {"options": {"work": "manual"}})
            kinds = {event["type"] for event in auto.events(move)}
            auto.play(move)
            manual.play(move)
            if len(manual.position().get("pending", [])) > 4:
                continue
            every = results(manual, seat)
            best = {
                a for a in every if not any(b != a and b[0] >= a[0] and b[1] >= a[1] for b in every)
            }
            assert results(auto, seat) == best
            assert (auto.position().get("owner") == seat) == (len(best) > 1)
            overflowing += {"sell", "harvest"} <= kinds
    assert overflowing > 10


def test_events_name_the_edges_in_an_order_that_works():
    state = case("cacao", "a full store sells one")
    state.play("place 0031 1,0")
    worked = [(e["type"], e["side"], e["amount"]) for e in state.events("keep 5")[1:3]]
    assert worked == [("sell", "S", 2), ("harvest", "W", 1)]


def test_a_preview_shows_the_edges_before_the_fill():
    state = case("cacao", "a fill sets a rival's")
    game = game_of(state)
    preview = game.preview(kernel_of(state), game.notation.read("place 1111 0,-1"))
    assert [event["type"] for event in preview] == ["place", "harvest", "open"]
    assert preview[-1]["square"] == "1,-1"
