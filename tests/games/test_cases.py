"""The rule cases, move counts and whole games that a separate implementation produced."""

import pytest

import jungletable as jt
from testkit.games import CASES


def each(kind):
    found = [(game, n, item) for game in CASES for n, item in enumerate(CASES[game][kind])]
    return [pytest.param(game, item, id=f"{game}-{item.get('name', n)}") for game, n, item in found]


@pytest.mark.parametrize(("game", "case"), each("cases"))
def test_case(game, case):
    state = jt.load_position(case["position"])
    assert state.position() == case["position"]
    for move in case["moves"]:
        state.play(move)
    legal = sorted(map(str, state.legal_moves()))
    position = state.position()
    expect = dict(case["expect"])
    assert set(expect.pop("allowed", [])) <= set(legal)
    for move in expect.pop("barred", []):
        assert move not in legal
        with pytest.raises(jt.IllegalMove):
            state.play(move)
    found = {
        "legal": legal,
        "stock": [[s["gold"], s["cacao"], s["sun"], s["water"]] for s in position.get("seats", [])],
        "pieces": position.get("pieces"),
        "scores": state.scores,
        "winners": state.winners,
    }
    if "seats" in expect:
        seats = zip(position["seats"], expect["seats"], strict=True)
        found["seats"] = [{key: seat[key] for key in wanted} for seat, wanted in seats]
    found["table"] = {key: position[key] for key in expect.get("table", ())}
    assert {key: found[key] for key in expect} == expect


def count(state, depth, counts):
    moves = state.legal_moves()
    counts[depth] += len(moves)
    if depth + 1 < len(counts):
        for move in moves:
            after = state.copy()
            after.play(move)
            count(after, depth + 1, counts)


@pytest.mark.parametrize(("game", "perft"), each("perft"))
def test_perft(game, perft):
    counts = [0] * len(perft["counts"])
    count(jt.load_position(perft["position"]), 0, counts)
    assert counts == perft["counts"]


@pytest.mark.parametrize(("game", "played"), each("games"))
def test_whole_game(game, played):
    state = jt.new_game(game.removesuffix("-modules"), played["players"], **played["options"])
    for move in played["moves"]:
        state = jt.load_position(state.position())
        state.play(move)
    assert state.to_move is None
    assert state.winners == played["winners"]
    assert state.scores == played.get("scores", state.scores)
    assert state.position() == played.get("end", state.position())
