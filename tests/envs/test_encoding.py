"""Checks observations and actions against the positions and moves that they encode."""

import numpy as np
import pytest

import jungletable as jt
from jungletable.core.internals import kernel_of
from jungletable.envs.encoding import Encoding
from testkit.games import CASES, SETUPS, case, papua, table_id, walk


def check_actions(encoding, state, *, every_action):
    view, moves = state.view(state.to_move), state.legal_moves()
    actions = np.flatnonzero(encoding.mask(view)).tolist()
    assert sorted(encoding.move(view, action) for action in actions) == sorted(moves)
    assert encoding.move(view, encoding.action(view, moves[-1])) == moves[-1]
    if every_action:
        found = [encoding._encoder.move_for(kernel_of(view), n) for n in range(encoding.actions)]
        assert [action for action, code in enumerate(found) if code >= 0] == actions


@pytest.mark.parametrize("table", SETUPS, ids=table_id)
def test_each_legal_move_has_one_action_and_no_other_action_has_a_move(table):
    encoding = Encoding(table[0], table[1], **table[2])
    for number, (state, move) in enumerate(walk(table, 1, 300)):
        if move and state.to_move != jt.CHANCE:
            check_actions(encoding, state, every_action=number % 3 == 0)


@pytest.mark.parametrize("game", CASES["cacao"]["games"][-2:], ids=["far", "farther"])
def test_a_board_that_runs_far_loses_no_move(game):
    table = ("cacao", game["players"])
    state, encoding = (make(*table, **game["options"]) for make in (jt.new_game, Encoding))
    assert encoding.actions < 2000
    for move in game["moves"]:
        if state.to_move != jt.CHANCE:
            check_actions(encoding, state, every_action=False)
        state.play(move)


def test_cacaos_planes_hold_the_whole_position():
    encoding = Encoding("cacao", 4)
    kinds = ["plantation", "market", "mine", "water", "sun", "temple"]
    for state, _ in list(walk(("cacao", 4, {}), 5))[::-9]:
        planes, position = encoding.observation(state.view(1)), state.position()
        workers, jungle = {}, {}
        for column in planes[1:].T[planes[2] > 0].astype(int):
            free, x, y, overbuilt, _, *owners = column[:9]
            sides = column[9:].reshape(4, 9)
            if not free:
                edges = "".join(map(str, sides[:, 0]))
                tile = {"seat": (owners.index(1) + 1) % 4, "edges": edges, "overbuilt": overbuilt}
                workers[f"{x - 32},{y - 32}"] = tile
            for (dx, dy), side in zip(
                [(0, -1), (1, 0), (0, 1), (-1, 0)], sides[:, 3:], strict=True
            ):
                for kind in np.flatnonzero(side):
                    name = kinds[kind] + (str(side[kind]) if kind < 3 else "")
                    jungle[f"{x - 32 + dx},{y - 32 + dy}"] = name
        assert (workers, jungle) == (position["workers"], position["jungle"])
        own = position["seats"][1]
        assert planes[0, :4].tolist() == [own[name] for name in ("gold", "cacao", "sun", "water")]
        assert planes[0, 48:52].tolist() == list(
            map(own["hand"].count, ["1111", "2101", "3001", "3100"])
        )
        assert planes[0, 52:62].sum() == len(position["pile"])


def test_papuas_planes():
    planes = Encoding("papua", 3).observation(papua("A7 A9 B8", 5, {}).view(1))
    found = [np.flatnonzero(plane).tolist() for plane in planes]
    assert found[1:] == [[12, 20, 28, 36, 41], [15, 24, 33], [5], [2], [0, 8], [0], [0, 7, 9]]
    assert planes[5:, 0].tolist() == [3, 4, 2]


def test_what_does_not_fit_is_refused():
    encoding, state = Encoding("cacao"), case("cacao", "six squares")
    for view in (
        state,
        state.view(None),
        jt.new_game("cacao", 3).view(0),
        papua("", 1, {}).view(0),
    ):
        with pytest.raises(jt.Refusal, match="This encoding is for"):
            encoding.observation(view)
    with pytest.raises(jt.Refusal, match="not this seat's move"):
        encoding.move(state.view(1), 0)
    start = jt.new_game("cacao").position()
    scattered = {f"{n % 5 * 4},{n // 5 * 4}": tile for n, tile in enumerate(start["pile"])}
    wide = jt.load_position(state.position() | {"jungle": scattered, "pile": [], "display": []})
    with pytest.raises(jt.Refusal, match="more free squares"):
        encoding.mask(wide.view(0))
