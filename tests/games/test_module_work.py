"""With modules too, automatic work offers exactly the undominated results of manual work."""

import random

import pytest

import jungletable as jt
from testkit.busy_turns import busy_turn, random_turn
from testkit.games import random_mix, walk


def results(state, seat, seen):
    """Every stock that the seat can end its trade with."""
    position = state.position()
    own = position["seats"][seat]
    stock = tuple(own.get(key, 0) for key in ("gold", "cacao", "bars", "water"))
    if (position.get("phase"), position.get("owner")) != ("work", seat):
        return {stock}
    key = stock, frozenset(position["pending"]), position.get("harvested")
    found = set()
    if key not in seen:
        seen.add(key)
        for move in state.legal_moves():
            after = state.copy()
            after.play(move)
            found |= results(after, seat, seen)
    return found


def compare(auto, manual, move):
    """Returns how many results there are to choose from."""
    seat = auto.to_move
    auto.play(move)
    manual.play(move)
    every = results(manual, seat, set())
    best = {a for a in every if not any(b != a and all(map(int.__ge__, b, a)) for b in every)}
    assert results(auto, seat, set()) == best
    is_asked = auto.to_move == seat and auto.position().get("phase") == "work"
    assert (len(auto.legal_moves()) if is_asked else 1) == len(best)
    return len(best)


@pytest.mark.parametrize("seed", range(3))
def test_in_random_games(seed):
    counts = []
    for number in range(seed * 4, seed * 4 + 4):
        name, players, options = random_mix(number)
        for state, move in walk((name, players, options | {"work": "auto"}), number):
            if move and move.startswith(("place", "fill", "map", "overbuild")):
                position = state.position() | {"options": options | {"work": "manual"}}
                counts.append(compare(state, jt.load_position(position), move))
    assert sum(count > 1 for count in counts) > 20


def test_in_busy_turns():
    rng, counts = random.Random(0), []
    for _ in range(15):
        turn = random_turn(rng, 4)
        (auto, move), (manual, _) = (busy_turn(**turn, work=work) for work in ("auto", "manual"))
        counts.append(compare(auto, manual, move))
    assert max(counts) > 8


def test_the_busiest_turn_reaches_each_result_edge_by_edge():
    jungle = ["plantation2", "chocmarket", "kitchen", "market2"]
    ways = ["1111", "0022", "3001", "0004", "0130", "3010", "0400", "0220"]
    state, move = busy_turn(jungle, ways, huts=["farmer"], cacao=2, bars=2)
    state.play(move)
    assert len(state.position()["pending"]) == 13
    richest = state.legal_moves()[0]
    events = state.events(richest)
    state.play(richest)
    gold = sum(event["amount"] for event in events if event["type"] in ("sell", "sell_bars"))
    assert gold == state.position()["seats"][0]["gold"] > 60
