"""Each bad option, position and move of the modules is refused with its own reason."""

import pytest

import jungletable as jt
from jungletable.support.messages import LANGUAGES
from testkit.games import CASES, case

DECK = "1111 1111 1111 1111 2101 2101 2101 2101 2101 3001"
OPTIONS = [
    (
        2,
        {"modules": "huts hats"},
        "unknown_module",
        '"hats" is not a module. The choices are map, ',
    ),
    (3, {"modules": "big huts"}, "big_stands_alone", "options.modules"),
    (2, {"modules": "big"}, "big_players", "3 or 4 players, not 2"),
    (3, {"modules": "big", "deck": DECK}, "deck_in_big", "options.deck"),
    (3, {"deck": DECK}, "deck_needs_workers", "options.deck"),
    (3, {"modules": "workers", "deck": "1210"}, "deck_shape", '"1210" is not a worker tile'),
    (3, {"modules": "workers", "deck": "4000 4000"}, "deck_limit", "2 of 4000"),
    (2, {"modules": "workers", "deck": DECK}, "deck_size", "10 tiles, and this table needs 11"),
    (3, {"modules": "workers tree chocolate", "deck": DECK}, "deck_size", "needs 11"),
    (2, {"modules": "map " * 200}, "long_option", "400"),
]
# A rule case, how many of its moves are played first, a move, and the reason.
MOVES = [
    ("tree: three", 0, "build crier", "module_is_off"),
    ("tree: three", 0, "map tree 1,-1", "module_is_off"),
    ("map: not without", 1, "map temple 1,-1", "no_map_token"),
    ("map: a token opens", 1, "map water 1,-1", "not_on_map"),
    ("map: a token opens", 1, "fill temple 1,-1", "not_in_display"),
    ("map: a token opens", 1, "map temple 0,-2", "not_open"),
    ("watering: a step back", 1, "keep 4", "not_a_result"),
    ("chocolate: cook", 1, "keep 1 bars 1", "not_a_result"),
    ("chocolate: by hand", 1, "use 3,2 N 1", "use_at_chocmarket"),
    ("chocolate: by hand", 1, "use 3,2 N 1 2", "too_few_workers"),
    ("chocolate: by hand", 1, "use 3,2 N 2 0", "too_little_cacao"),
    ("chocolate: by hand", 1, "use 3,2 N 3 2", "no_such_edge"),
    ("gems: two mines", 1, "fill gemmine 1,-1", "name_the_gems"),
    ("gems: two mines", 1, "fill gemmine-rrrrrrr 1,-1", "mine_too_full"),
    ("gems: a revealed", 3, "gem w", "not_in_cart"),
    ("gems: a revealed", 3, "reveal gemmine", "not_now"),
    ("gems: the owner picks", 1, "take rb 0,0", "no_gems_due"),
    ("gems: the owner picks", 1, "take r 2,0", "gem_count"),
    ("gems: the owner picks", 1, "take gg 2,0", "gem_not_there"),
    ("gems: by hand", 1, "use 3,0 W 1", "use_at_gemmine"),
    ("gems: by hand", 1, "use 3,0 W rb", "too_few_workers"),
    ("gems: by hand", 1, "use 3,0 W g", "gem_not_there"),
    ("huts: this turn's", 2, "build castle", "unknown_hut"),
    ("huts: this turn's", 2, "build trader", "hut_owned"),
    ("huts: this turn's", 2, "build monk", "hut_not_in_supply"),
    ("huts: this turn's", 2, "build chief", "hut_too_dear"),
]
# Moves of a seat that works by hand, and has one bar and nothing else.
USES = [
    ("use 1,0 N 1", "too_little_water"),
    ("use 1,0 E 0 2", "too_few_bars"),
    ("use 1,0 S 1", "too_little_to_cook"),
    ("use 1,0 S 0 1", "use_one_number"),
    ("use 1,0 W 2", "empty_edge_once"),
]
TAKING = {
    "jungle": {"0,0": "gemmine-rr"},
    "workers": {"1,0": {"seat": 0, "edges": "1111"}},
    "phase": "take",
    "placed": "1,0",
    "filled": [],
    "owner": 0,
    "pending": ["1,0 W"],
}
# Changes to the table and to its first seat, the reason, and the field that it names.
POSITIONS = [
    ({}, {"cacao": 3, "bars": 3}, "store_too_full", "seats[0].bars"),
    ({}, {"huts": ["crier", "crier"]}, "hut_twice", "seats[0].huts[1]"),
    ({"huts": ["chief"]}, {"huts": ["chief"]}, "no_tile_for_hut", "seats[0].huts[0]"),
    ({"huts": ["crier", "hermit", "crier"]}, {}, "no_tile_for_hut", "huts[2]"),
    ({"masks": [12]}, {}, "no_such_mask", "masks[0]"),
    ({}, {"masks": [8]}, "no_such_mask", "seats[0].masks[0]"),
    ({"cart": "rxb"}, {}, "not_gems", "cart"),
    ({}, {"gems": "rgbw"}, "set_not_exchanged", "seats[0].gems"),
    ({"display": ["gemmine-rrrrrr"]}, {"gems": "r"}, "too_many_gems", "cart"),
    ({"cart": "wwwwww", "masks": []}, {"masks": [8]}, "too_many_gems", "cart"),
    ({"map": ["gemmine-rrrggbb"]}, {}, "mine_too_full", "map[0]"),
    ({"map": ["temple"]}, {}, "more_than_box", "map[0]"),
    ({"emperor": "here"}, {}, "not_a_square", "emperor"),
    ({"emperor": "99,0"}, {}, "far_away", "emperor"),
    ({"loading": "gemmine-r"}, {}, "not_loading", "loading"),
    ({"phase": "huts", "huts": ["chief"]}, {"deck": ["2101"]}, "huts_not_first", "phase"),
    (TAKING, {}, "no_gems_to_choose", "pending"),
]


def refusal(call, *arguments, **options):
    with pytest.raises(jt.Refusal) as caught:
        call(*arguments, **options)
    for language in LANGUAGES:
        assert not set("{}\n") & set(caught.value.say(language))
    return caught.value


def edited(table, seat, work="auto"):
    position = jt.new_game("cacao", 2, modules="chocolatl diamante", work=work).position()
    del position["phase"]
    for village in position["seats"]:
        village |= {"hand": ["1111"], "deck": []}
    position["seats"][0] |= seat
    return position | {"pile": [], "cart": ""} | table


@pytest.mark.parametrize(("players", "options", "reason", "words"), OPTIONS)
def test_an_option(players, options, reason, words):
    error = refusal(jt.new_game, "cacao", players, **options)
    assert error.code == f"cacao.{reason}" and words in str(error)


def test_options_are_written_back_in_order_and_only_if_given():
    deck = ",".join(reversed(DECK.split()))
    options = jt.new_game("cacao", 3, modules="Workers,map map", deck=deck).options
    assert options == {"work": "auto", "modules": "map workers", "deck": DECK}
    assert jt.new_game("cacao", modules=" ", deck="").options == {"work": "auto"}
    assert refusal(jt.new_game, "cacao", modules=["huts"]).where["field"] == "options.modules"


@pytest.mark.parametrize(("name", "count", "move", "reason"), MOVES)
def test_a_move(name, count, move, reason):
    state = case("cacao-modules", name)
    rule = next(c for c in CASES["cacao-modules"]["cases"] if c["name"].startswith(name))
    for played in rule["moves"][:count]:
        state.play(played)
    assert refusal(state.play, move).code == f"cacao.{reason}"


@pytest.mark.parametrize(("move", "reason"), USES)
def test_a_use(move, reason):
    jungle = {"1,-1": "watering", "2,0": "chocmarket", "1,1": "kitchen", "0,0": "tree"}
    state = jt.load_position(edited({"jungle": jungle}, {"hand": ["2101"], "bars": 1}, "manual"))
    state.play("place 1210 1,0")
    assert refusal(state.play, move).code == f"cacao.{reason}"


def test_a_hut_tile_has_two_faces():
    error = refusal(jt.new_game("cacao", modules="huts").play, "hut chief")
    assert str(error) == "The next hut tile shows the crier or the hermit."


@pytest.mark.parametrize(("table", "seat", "reason", "field"), POSITIONS)
def test_a_position(table, seat, reason, field):
    error = refusal(jt.load_position, edited(table, seat))
    assert (error.code, error.where["field"]) == (f"cacao.{reason}", field)


def test_a_seat_has_only_the_keys_of_the_modules_that_are_on():
    position = case("cacao-modules", "tree: three").position()
    position["seats"][0]["bars"] = 1
    assert '"bars" is not known' in str(refusal(jt.load_position, position))
