"""A wrong option, board or position is refused with its field named."""

import pickle
import re

import pytest

import jungletable as jt
from testkit.games import case, walk


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("chess",), {}, "game: must be one of cacao, papua"),
        (("cacao", 5), {}, "players: must be a whole number from 2 to 4, not 5"),
        (("papua", True), {}, "players: must be a whole number from 3 to 6"),
        (("cacao",), {"work": "lazy"}, "options.work: must be one of auto, manual"),
        (("cacao",), {"board": "islet"}, 'options: "board" is not known'),
        (("papua",), {"family": "yes"}, "options.family: must be true or false"),
        (("papua",), {"board": "iland"}, 'options.board: "iland" is neither'),
        (("papua",), {"board": "sos"}, "10 to 120 spaces"),
        (("papua",), {"board": "s" + "o" * 119 + "s"}, "10 to 120 spaces"),
        (("papua",), {"board": "ssoosooooss"}, "one or more squares"),
        (("papua",), {"board": "scccccooos"}, "the furthest space that can be reached is 7"),
    ],
)
def test_new_game(arguments, options, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        jt.new_game(*arguments, **options)


def test_a_board_is_read_as_typed():
    typed = jt.new_game("papua", board="ＳＳＳ ooo goo ss")
    assert typed.position()["options"]["board"] == "sssooogooss"


def test_the_longest_board_plays_to_its_canoe():
    table = {"game": "papua", "players": 3, "options": {"board": "s" + "o" * 118 + "s"}}
    pieces = [[0, 0, 0, 118], [0, 0, 0, 119], [0, 0, 0, 0]]
    state = jt.load_position(table | {"turn": 0, "die": 2, "pieces": pieces})
    state.play("move 118-119")
    assert (state.winners, state.scores) == ([1], [120, 121, 0])


WORKER = {"seat": 0, "edges": "1111", "overbuilt": False}
TWELVE = {f"{x},0": WORKER for x in range(-11, 12, 2)}


@pytest.mark.parametrize(
    ("game", "path", "value", "field"),
    [
        ("cacao", ["turn"], 2, "turn"),
        ("cacao", ["seats"], [], "seats"),
        ("cacao", ["seats", 1, "cacao"], 6, "seats[1].cacao"),
        ("cacao", ["seats", 0, "gold"], 2**70, "seats[0].gold"),
        ("cacao", ["seats", 0, "sun"], 1.0, "seats[0].sun"),
        ("cacao", ["seats", 0, "hand"], ["1111"] * 4, "seats[0].hand"),
        ("cacao", ["seats", 0, "deck"], ["3001", "3001"], "seats[0].deck[1]"),
        ("cacao", ["display"], ["water"] * 3, "display"),
        ("cacao", ["pile"], ["sun"], "pile[0]"),
        ("cacao", ["jungle", "1,0"], "water", 'jungle["1,0"]'),
        ("cacao", ["jungle", "0, 0"], "water", 'jungle["0, 0"]'),
        ("cacao", ["jungle", "27,1"], "water", 'jungle["27,1"]'),
        ("cacao", ["jungle", "here"], "water", 'jungle["here"]'),
        ("cacao", ["workers", "28,1"], WORKER, 'workers["28,1"]'),
        ("cacao", ["workers", "1,0"], WORKER | {"edges": "2200"}, 'workers["1,0"].edges'),
        ("cacao", ["workers"], TWELVE, 'workers["7,0"]'),
        ("cacao", ["phase"], "fill", "placed"),
        ("cacao", ["phase"], "draw", "phase"),
        ("papua", ["die"], 7, "die"),
        ("papua", ["pieces", 0], [0, 0, 0], "pieces[0]"),
        ("papua", ["pieces", 0], [0, 0, 3, 3], "pieces[0][3]"),
        ("papua", ["pieces", 1], [0, 0, 0, 12], "pieces[1][3]"),
        ("papua", ["pieces", 1], [0, 0, 0, 51], "pieces[1][3]"),
        ("papua", ["opening"], {"seats": [0, 1], "rolls": []}, "opening"),
        ("papua", ["options"], [], "options"),
    ],
)
def test_position(game, path, value, field):
    position = case(game, {"cacao": "six squares", "papua": "any roll leaves"}[game]).position()
    inner = position
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with pytest.raises(ValueError, match=f"^{re.escape(field)}: "):
        jt.load_position(position)


def test_a_view_is_no_state_and_no_other_seats_view():
    state, _ = list(walk(("cacao", 2, {}), 1))[8]
    seen = state.view(0).position()
    assert set(seen["seats"][1]) == {"hand_size", "unseen", "gold", "cacao", "sun", "water"}
    with pytest.raises(ValueError, match=r"seats\[1\]"):
        jt.load_position(seen)
    with pytest.raises(ValueError, match=r"seats\[1\]"):
        jt.load_view(seen, 1)
    assert jt.load_view(state.position(), 0).position() == seen


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_view_needs_a_seat_of_the_table(seat):
    with pytest.raises(ValueError, match="seat: "):
        jt.new_game("cacao").view(seat)


def test_an_error_crosses_processes():
    with pytest.raises(ValueError, match="players") as caught:
        jt.new_game("cacao", 9)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_game_that_cannot_end_is_shared():
    # With the right rolls this board can be crossed; at random it never is.
    state = jt.new_game("papua", 3, board="ss" + "oogooc" * 19 + "oos")
    assert state.playouts(2, seed=1) == pytest.approx([1 / 3] * 3)
