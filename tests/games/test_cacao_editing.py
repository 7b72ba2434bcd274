"""What the editor and the score pad ask of Cacao when modules are on."""

import random
from collections import Counter

import pytest

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from jungletable.games import GAMES
from jungletable.games.cacao.modules.box import MODULES
from jungletable.support.fields import Field
from testkit import positions
from testkit.games import walk

CACAO = GAMES["cacao"]


def random_options(rng, players):
    if players > 2 and rng.random() < 0.25:
        return {"modules": "big"}
    return {"modules": " ".join(name for name in MODULES if rng.random() < 0.5)}


def changed(position, **options):
    return CACAO.page.tools["change-options"](Field({"position": position, "options": options}))


def start(players=2, **options):
    return positions.cacao_when(positions.offering("place"), players, **options)


def pieces(position):
    """The pieces that are left, wherever they are."""
    tiles = [*position["display"], *position.get("map", []), *position["pile"]]
    names = [tile.partition("-") for tile in [*tiles, *position["jungle"].values()]]
    gems = position.get("cart", "") + "".join(gems for _, _, gems in names)
    return Counter(tile for tile, _, _ in names), Counter(gems)


@pytest.mark.parametrize("seed", range(30))
def test_any_position_can_be_played_with_other_modules(seed):
    rng, players = random.Random(seed), 2 + seed % 3
    states = walk(("cacao", players, random_options(rng, players)), seed, 1000)
    between = [found for state, _ in states if "phase" not in (found := state.position())]
    for position in between[::5]:
        options = random_options(rng, players)
        after = changed(position, **options)
        jt.load_position(after)
        assert [seat["gold"] for seat in after["seats"]] == [s["gold"] for s in position["seats"]]
        assert changed(position, **position["options"]) == position
        if position["options"].get("modules") != "big" and len(position["workers"]) < 20:
            assert after["jungle"].keys() == position["jungle"].keys()
            assert after["workers"].keys() == position["workers"].keys()


@pytest.mark.parametrize("seed", range(30))
def test_a_start_becomes_the_start_of_the_other_game(seed):
    rng, players = random.Random(seed), 2 + seed % 3
    options = random_options(rng, players)
    after = changed(start(players, **random_options(rng, players)), **options)
    usual = start(players, **options)
    assert (pieces(after), after["jungle"]) == (pieces(usual), usual["jungle"])
    assert after.keys() == usual.keys()
    for key in ("display", "map", "huts", "masks"):
        assert len(after.get(key, [])) == len(usual.get(key, []))
    for seat, other in zip(after["seats"], usual["seats"], strict=True):
        assert len(seat["hand"]) == 3
        assert sorted(seat["hand"] + seat["deck"]) == sorted(other["hand"] + other["deck"])


def test_a_small_position_stays_small_and_gem_mines_take_the_temples_places():
    jungle = {"0,0": "plantation1", "1,1": "temple"}
    laid = {"1,0": (0, "3001"), "0,1": (0, "1300")}  # one more than a player has
    position = positions.cacao(["1111"], jungle, laid, gold=7)
    after = changed(position, modules="gems emperor")
    assert after["jungle"] == {"0,0": "plantation1", "1,1": "gemmine-rrggbw"}
    assert (after["pile"], after["workers"]) == ([], position["workers"])
    assert len(after["cart"]) == 18
    assert changed(after) == position


def test_a_chosen_deck_replaces_the_tiles_that_it_lacks():
    deck = "1111 2020 2101 2101 2101 2101 2101 2200 3001 3100 4000"
    after = changed(start(), modules="workers", deck=deck)
    assert {" ".join(sorted(seat["hand"] + seat["deck"])) for seat in after["seats"]} == {deck}


@pytest.mark.parametrize(
    "broken",
    [{"seats": [3, 4]}, {"workers": {"1,0": {"seat": 0, "edges": "9"}}}, {"pile": [1]}, {"map": 1}],
)
def test_a_change_of_modules_refuses_what_is_no_position(broken):
    with pytest.raises(jt.Refusal):
        changed(start() | broken, modules="gems")


def test_ending_a_turn_moves_the_map_up_and_gives_a_mine_its_gems():
    tiles = {"display": ["sun"], "map": ["water", "tree"], "pile": ["gemmine", "kitchen"]}
    position = {"turn": 0, "phase": "build", "seats": [{}, {}], "cart": "rrrrggbw", **tiles}
    ended = CACAO.page.tools["end-turn"](Field(position))
    assert (ended["display"], ended["map"]) == (["sun", "water"], ["tree", "gemmine-rrrrgg"])
    assert (ended["pile"], ended["cart"], "phase" in ended) == (["kitchen"], "bw", False)


def pad(modules, *seats, temples=()):
    blank = {"gold": 0, "cacao": 0, "sun": 0, "water": 3, "gems": 0, "masks": [], "huts": []}
    given = {"modules": modules, "seats": [blank | seat for seat in seats], "temples": temples}
    return CACAO.page.tools["pad"](Field(given))


def test_the_pad_agrees_with_whole_games():
    built = set()
    for seed in range(45):
        rng, players = random.Random(seed), 2 + seed % 3
        options = random_options(rng, players)
        state, _ = list(walk(("cacao", players, options), seed, 1000))[-1]
        details = game_of(state).details(kernel_of(state))
        seats = [seat | {"gems": len(seat.get("gems", ""))} for seat in state.position()["seats"]]
        for seat, bonuses in zip(seats, details.get("hut_bonuses", []), strict=False):
            seat["counts"] = {hut: bonuses.get(hut) for hut in ("hermit", "roadworker")}
            built.update(seat["huts"])
        temples = [temple["workers"] for temple in details["temples"].values()]
        found = pad(options["modules"], *seats, temples=temples)
        assert (found["scores"], found["winners"]) == (state.scores, state.winners)
        assert found["details"]["parts"] == details["parts"]
    assert built >= {"hermit", "roadworker", "monk", "trader", "builder"}


def test_the_pad_takes_its_limits_from_the_box():
    def limits(modules, players):
        found = pad(modules, *[{}] * players)
        return found["most_temples"], found["most_at_temple"]

    assert [limits("", 2), limits("gems", 3), limits("big", 3)] == [(4, 12), (0, 12), (5, 16)]
    assert [limits("chocolate tree", 2), limits("chocolate tree", 3)] == [(4, 16), (5, 12)]


@pytest.mark.parametrize(
    ("modules", "first", "second", "code"),
    [
        ("big", {}, {}, "cacao.big_players"),
        ("gems", {}, {"masks": [12]}, "cacao.no_such_mask"),
        ("gems", {"masks": [8, 8]}, {"masks": [8]}, "cacao.no_such_mask"),
        ("gems", {"masks": [8, 9]}, {"gems": 17}, "cacao.gems_over_box"),
        ("huts", {"huts": ["chief"]}, {"huts": ["chief"]}, "cacao.no_tile_for_hut"),
        ("huts", {"huts": ["hermit"], "counts": {"hermit": 45}}, {}, "field.integer"),
    ],
)
def test_the_pad_refuses_what_the_box_cannot_give(modules, first, second, code):
    with pytest.raises(jt.Refusal) as refusal:
        pad(modules, first, second)
    assert refusal.value.code == code
