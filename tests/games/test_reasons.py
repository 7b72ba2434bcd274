"""Each refused move gets the reason that a player would give."""

import pytest

import jungletable as jt
from jungletable.support.messages import LANGUAGES
from testkit.games import case, papua

CACAO = [
    ("six squares", "", "jump 1,0", "unknown_move"),
    ("six squares", "", "draw 1210", "unknown_shape"),
    ("six squares", "", "place 2020 1,0", "unknown_edges"),
    ("six squares", "", "fill castle 2,0", "unknown_tile"),
    ("six squares", "", "place 1111 99,0", "far_away"),
    ("six squares", "", "keep 1", "not_now"),
    ("six squares", "", "place 1111 0,0", "square_taken"),
    ("six squares", "", "place 1111 2,0", "jungle_square"),
    ("six squares", "", "place 1111 3,0", "not_beside_jungle"),
    ("a tile turns", "", "place 3001 1,0", "not_in_hand"),
    ("overbuild: not while", "", "overbuild 1111 1,0", "jungle_left"),
    ("overbuild: not without", "", "overbuild 1111 1,0", "no_sun"),
    ("overbuild: own", "", "overbuild 1111 9,0", "nothing_to_cover"),
    ("overbuild: own", "", "overbuild 1111 2,1", "not_own_tile"),
    ("overbuild: own", "", "overbuild 1111 0,1", "overbuilt_already"),
    ("a fill sets a rival", "place 1111 0,-1", "fill mine1 1,-1", "not_in_display"),
    ("a fill sets a rival", "place 1111 0,-1", "fill market3 2,0", "not_beside_new_tile"),
    ("a fill sets a rival", "place 1111 0,-1", "fill market3 0,-2", "not_open"),
    (
        "a third square",
        "place 2101 0,3;fill mine1 0,2;fill mine2 -1,3",
        "reveal mine2",
        "not_in_pile",
    ),
    ("a full store sells first", "place 0031 1,0", "keep 1", "cannot_keep"),
    ("a full store sells first", "place 0031 1,0", "keep 9", "cannot_keep"),
    ("a full store sells first", "place 0031 1,0", "place 1111 0,1", "keep_first"),
    ("six squares", "", "use 1,0 N 4", "no_such_edge"),
    ("by hand, an empty", "place 0031 1,0", "use 1,0 N 0", "edge_not_active"),
    ("by hand, an empty", "place 0031 1,0", "use 1,0 W 2", "too_few_workers"),
    ("by hand, an empty", "place 0031 1,0", "use 1,0 S 1", "too_little_cacao"),
]
SHORT = {"board": "ssgoogooss"}
# The island has cannibals on 12, 20, 28, 36 and 41, gods on 15, 24 and 33, and squares from 44.
PAPUA = [
    ("A7 B8", 1, {}, "fly 7", "unknown_move"),
    ("A7 B8", None, {}, "roll 7", "no_such_roll"),
    ("A7 B8", 1, {}, "move 60", "no_such_space"),
    ("A7 B8", 1, {}, "move 8-7", "block_order"),
    ("A7 B8", None, {}, "move pot", "roll_first"),
    ("A7 B8", 1, {}, "roll 2", "rolled_already"),
    ("A7 B8", 1, {}, "pass", "must_move"),
    ("A7 B8", 1, {}, "move 7-9", "space_empty"),
    ("A1 A2 A3 A4", 1, {}, "move pot", "pot_empty"),
    ("A7 B8", 1, {}, "move 8", "not_own"),
    ("A7 A8", 1, {}, "move 8", "needs_company"),
    ("A48", 3, {}, "move 48", "overshoots"),
    ("A7 B8", 4, SHORT, "move 7-8", "overshoots"),
    ("A2", 2, SHORT, "move 2", "single_jumps_god"),
    ("", 4, SHORT, "move pot", "single_jumps_god"),
    ("A43 B42", 4, {}, "move 43", "solo_to_square"),
    ("A10 B11", 2, {}, "move 10", "solo_to_cannibal"),
    ("A7 B8", 3, {}, "move 7", "solo_ends_alone"),
    ("A6 B7", 1, {}, "move 6-7", "block_on_square"),
    ("A7 B8 C9", 1, {}, "move 8-9", "block_without_own"),
    ("A7 A8 C9", 1, {}, "move 7-8", "block_one_colour"),
    ("A7 B8 C9", 1, {"family": True}, "move 7-8", "family_whole_group"),
    ("A13 B14", 3, {}, "move 13-14", "block_jumps_god"),
]


def refusal(state, move):
    with pytest.raises(jt.IllegalMove) as caught:
        state.play(move)
    for language in LANGUAGES:
        assert not set("{}\n") & set(caught.value.say(language))
    return caught.value


@pytest.mark.parametrize(("name", "moves", "move", "reason"), CACAO)
def test_cacao(name, moves, move, reason):
    state = case("cacao", name)
    for played in filter(None, moves.split(";")):
        state.play(played)
    assert refusal(state, move).code == f"cacao.{reason}"


def test_a_tile_is_drawn_once():
    state = jt.new_game("cacao")
    state.play("draw 3001")
    assert refusal(state, "draw 3001").code == "cacao.not_in_deck"


@pytest.mark.parametrize(("islanders", "die", "options", "move", "reason"), PAPUA)
def test_papua(islanders, die, options, move, reason):
    assert refusal(papua(islanders, die, options), move).code == f"papua.{reason}"


def test_a_reason_points_at_the_space():
    error = refusal(papua("A13 B14", 3, {}), "move 13-14")
    assert str(error) == "This block would jump the god space on 15; one of them must land on it."
    assert error.details == {"space": 15}


@pytest.mark.parametrize(
    ("move", "reason"),
    [(None, "not_text"), (7, "not_text"), ("x" * 10**6, "too_long"), ("place 1111", "form")],
    ids=range(4),
)
def test_what_is_no_move(move, reason):
    assert refusal(jt.new_game("cacao"), move).code == f"move.{reason}"


def test_no_move_after_the_end():
    assert refusal(papua("A50", None, {}), "roll 1").code == "move.over"


def test_typed_text_cannot_steer_a_terminal():
    assert "\x1b" not in str(refusal(jt.new_game("cacao"), "\x1b[2J"))
