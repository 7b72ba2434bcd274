"""`Move.fields`, `key()` and `turns()`."""

import json
import pickle

import pytest

import jungletable as jt
from testkit.games import MODULE_SETUPS, SETUPS, table_id, walk

every_table = pytest.mark.parametrize("table", SETUPS + MODULE_SETUPS, ids=table_id)
AT = {"square": "-2,1", "x": -2, "y": 1}


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("place 1210 -2,1", {"edges": "1210", "workers": (1, 2, 1, 0), **AT}),
        ("fill gemmine-rrb -2,1", {"tile": "gemmine", "gems": "rrb", **AT}),
        ("map temple -2,1", {"tile": "temple", **AT}),
        ("keep 2", {"cacao": 2}),
        ("keep 2 bars 0 water 3", {"cacao": 2, "bars": 0, "water": 3}),
        ("use -2,1 W 2", {"side": "W", "workers": 2, **AT}),
        ("use -2,1 N 1 2", {"side": "N", "workers": 3, "cacao": 1, "bars": 2, **AT}),
        ("use -2,1 E rb", {"side": "E", "workers": 2, "gems": "rb", **AT}),
        ("take rb -2,1", {"gems": "rb", **AT}),
        ("build none", {"hut": None}),
        ("hut crier", {"hut": "crier"}),
        ("gem w", {"colour": "w"}),
        ("draw 2101", {"shape": "2101"}),
        ("reveal sun", {"tile": "sun"}),
        ("roll 4", {"die": 4}),
        ("move pot", {"first": 0, "last": 0}),
        ("MOVE 12 - 14", {"first": 12, "last": 14}),
        ("pass", {}),
    ],
)
def test_fields(text, fields):
    assert jt.Move(text).fields == {"type": text.split()[0].lower(), **fields}


@pytest.mark.parametrize("text", ["", "jump 3", "place 9999 1,0", "move x"])
def test_text_that_is_no_move_has_no_fields(text):
    with pytest.raises(jt.IllegalMove):
        _ = jt.Move(text).fields


@every_table
def test_fields_tell_all_moves_apart(table):
    moves = {move for state, _ in walk(table, 1) for move in state.legal_moves()}
    assert len({json.dumps(move.fields) for move in moves}) == len(moves) > 6


@every_table
def test_keys_follow_positions(table):
    states = [state for state, _ in walk(table, 2, 150)]
    positions = {json.dumps(state.position(), sort_keys=True) for state in states}
    assert len({state.key() for state in states}) == len(positions)
    assert all(pickle.loads(pickle.dumps(state)).key() == state.key() for state in states)


def test_a_views_key_holds_no_secret():
    state, _ = list(walk(("cacao", 2, {}), 1, 20))[-1]
    twins = [state.view(0).sample(seed) for seed in range(6)]
    assert len({twin.view(0).key() for twin in twins}) == 1 < len({twin.key() for twin in twins})
    papua = jt.new_game("papua")
    assert len({papua.view(seat).key() for seat in (0, 1, None)}) == 3


def all_ends(state, seat, turn):
    if state.to_move != seat or state.position()["turn"] != turn:
        return {state.key()}
    ends = set()
    for move in state.legal_moves():
        (after := state.copy()).play(move)
        ends |= all_ends(after, seat, turn)
    return ends


@pytest.mark.parametrize("table", [*SETUPS[:4], MODULE_SETUPS[0]], ids=table_id)
def test_turns_list_each_outcome_once(table):
    manual = table[2].get("work") == "manual"
    states = [state for state, _ in walk(table, 3) if state.to_move not in (None, jt.CHANCE)]
    for state in [s for s in states if not manual or "phase" in s.position()][::9]:
        before, turns = state.key(), list(state.turns())
        keys = [turn.state.key() for turn in turns]
        assert sorted(keys) == sorted(all_ends(state, state.to_move, state.position()["turn"]))
        assert state.key() == before
        replayed = state.copy()
        for move in turns[-1].moves:
            replayed.play(move)
        assert replayed.key() == keys[-1]


def test_the_order_of_two_fills_makes_no_second_outcome():
    compared = 0
    for state, _ in walk(("cacao", 4, {}), 1):
        plans = [turn.moves for turn in state.turns() if len(turn.moves) > 2]
        assert len(set(map(frozenset, plans))) == len(plans)
        compared += len(plans)
    assert compared > 100


def test_chance_and_a_finished_game_have_no_turns():
    (start, _), *_, (end, _) = walk(("cacao", 2, {}), 1)
    assert list(start.turns()) == list(end.turns()) == []
