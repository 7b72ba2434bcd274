"""Setting up and playing Cacao's modules."""

import random

import pytest
from playwright.sync_api import expect

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from testkit import positions
from testkit.browser import NARROW
from tests.browser import friends
from tests.browser.screens import big_game
from tests.browser.test_whole_games import check_result, play_out

AT_START = {
    "map": ({"map": []}, {"maps": 2}),
    "chocolate": ({}, {"bars": 0}),
    "huts": ({"huts": []}, {"huts": []}),
    "gems": ({"cart": "", "masks": [8, 9]}, {"gems": "", "masks": []}),
    "emperor": ({"emperor": "0,0"}, {}),
}


def position_with(modules, hand, jungle, table=None, **village):
    """Two players, and the first has a second tile so that the game goes on."""
    position = positions.cacao([hand, "1111"], jungle, rival_hand=["2101"] * 2, **village)
    position["options"]["modules"] = modules
    for module in modules.split():
        shared, own = AT_START.get(module, ({}, {}))
        position |= shared
        position["seats"] = [own | seat for seat in position["seats"]]
    return position | (table or {})


def start(visit, position, **settings):
    tab = visit(NARROW, **settings).start("cacao", "Aki", "random", position=position)
    tab.wait()
    return tab


def place(tab, square="1,0"):
    tab.tap(f'[data-target="{square}"]')
    tab.press("confirm")


def answers(tab):
    return tab.page.locator(".option > span")


def set_up(tab):
    tab.go("", ".home").page.click("[data-game=cacao] [data-action=set-up]")


def test_a_mix_and_a_deck_are_set_up_and_remembered(visit):
    tab = visit()
    page = tab.page
    set_up(tab)
    page.check("input[value='3']")
    page.check("input[value=big]")
    page.check("input[value='2']")
    expect(page.locator("input[value=big]")).to_be_disabled()
    expect(page.locator("dialog .expansions")).to_have_text("Expansions: Chocolatl, Diamante")
    page.check("input[value=diamante]")
    page.check("input[value=chocolate]")
    page.get_by_label("Choose the worker tiles").check()
    page.click("[data-shape='4000'] [data-action=minus]")
    tab.press("start")
    expect(page.get_by_role("alert")).to_have_text("Each player needs 12 worker tiles. Add 1.")
    page.click("[data-shape='2101'] [data-action=plus]")
    tab.press("start")
    tab.wait()
    options = tab.table()["options"]
    assert options["modules"] == "chocolate gems tree emperor workers"
    assert (options["deck"].count("2101"), options["deck"].count("4000")) == (4, 0)

    tab.go("", ".home").page.reload()
    set_up(tab)
    expect(page.locator(".running-games")).to_contain_text("Expansions: Chocolate, Diamante")
    expect(page.locator("[data-shape='2101'] b")).to_have_text("4")
    page.check("input[value=base]")
    tab.press("start")
    tab.wait()
    assert tab.table()["options"] == {"work": "auto"}


def test_friends_are_told_of_the_modules(visit):
    host, guest = visit(), visit()
    friends.open_table(host, 2, options={"modules": "big"}, public=True)
    guest.page.reload()
    guest.page.locator(".lobby a", has_text="Expansions: Big Game").click()
    expect(guest.page.locator(".waiting-room")).to_contain_text("Expansions: Big Game")
    host.press("close-table")
    host.press("close-for-good")
    host.page.wait_for_selector(".home")


def test_a_whole_big_game_on_a_small_phone_and_its_rematch(visit):
    tab, rng = visit(NARROW), random.Random(1)
    tab.start("cacao", "Aki", *["random"] * 3, modules="big")
    play_out(lambda: tab.answer(rng))
    table = check_result(tab)
    totals = tab.page.locator(".sheet .total").all_inner_texts()
    assert [int(total.replace("−", "-")) for total in totals] == sorted(table["scores"])[::-1]
    assert sum(move.startswith(("place", "overbuild")) for move in table["history"]) == 60
    tab.press("rematch")
    tab.wait("choosing")
    assert tab.table()["options"]["modules"] == "big"


def test_manual_work_with_every_module_round_one_device(visit):
    position = positions.cacao_when(
        positions.with_tiles(14), work="manual", modules="chocolatl diamante"
    )
    tab, rng = visit(NARROW).start("cacao", "Aki", "Ben", position=position), random.Random(2)
    for _ in range(20):
        tab.answer(rng)
    assert sum(move.startswith("use") for move in tab.table()["history"]) >= 5


def test_only_the_player_spends_a_map_token(visit):
    table = {"display": ["market2"], "map": ["mine2", "market2"]}
    workers = {"0,-1": (1, "1111")}
    tab = start(visit, position_with("map", "2101", {"0,0": "water"}, table, workers=workers))
    tab.page.tap(".map [data-about=mine2]")
    expect(tab.page.locator(".notice")).to_contain_text("For a map token")
    place(tab)
    expect(tab.action("confirm")).to_have_text("Lay it here")
    assert len(tab.table()["history"]) == 1
    tab.page.tap(".map [data-tile='2']")
    expect(tab.action("confirm")).to_have_text("Use a map token")
    tab.press("confirm")
    expect(tab.page.locator(".move-log")).to_contain_text("Aki spent a map token")
    assert tab.table()["history"][1] == "map market2 1,-1"


def test_a_trade_is_chosen_by_its_result(visit):
    jungle = {"0,0": "kitchen", "2,0": "chocmarket"}
    tab = start(visit, position_with("chocolate", "1111", jungle, cacao=2))
    place(tab)
    expect(answers(tab)).to_have_text(
        ["1 cacao, +7 gold", "2 cacao", "0 cacao, 1 bar, +3 gold", "1 cacao, 1 bar"]
    )
    tab.point(answers(tab).nth(2))
    expect(tab.page.locator("[data-seat='0'] .filled [href='#cacao-bars']")).to_have_count(1)


def test_a_preview_shows_what_a_kitchen_could_make(visit):
    tab = start(visit, position_with("chocolate", "3001", {"0,0": "kitchen"}, cacao=2))
    tab.page.tap("[data-tile='1']")
    tab.tap('[data-target="1,0"]')
    expect(tab.page.locator(".gains")).to_have_accessible_name("Aki: +2 chocolate, −2 cacao.")


def test_gems_are_chosen_by_picture_and_make_a_mask(visit):
    tab = start(visit, position_with("gems", "1111", {"0,0": "gemmine-rw"}, gems="rgb"))
    tab.tap('[data-square="0,0"]')
    expect(tab.page.locator(".notice")).to_contain_text("gem mine (1 red, 1 white)")
    place(tab)
    tab.point(tab.page.get_by_role("button", name="1 white, for a mask worth 8"))
    expect(tab.page.locator("[data-seat='0'] [data-good=masks]")).to_have_text("8")
    tab.page.tap("[data-seat='0'] .village")
    expect(tab.page.locator("dialog")).to_contain_text("Masks: 8 points")


def test_a_hut_shows_its_worth_and_can_be_taken_back_and_declined(visit):
    table = {"huts": ["chief", "crier", "trader"]}
    tab = start(visit, position_with("huts", "1111", {"0,0": "water"}, table, gold=6, cacao=3))
    place(tab)
    expect(tab.action("confirm")).to_be_disabled()
    expect(tab.page.locator("[data-hut]")).to_have_count(2)
    tab.page.keyboard.press("p")
    expect(tab.page.locator(".hint")).to_contain_text("Costs 6 gold, worth 9 points now.")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("[data-seat='0'] [href='#cacao-hut-trader']")).to_have_count(1)
    tab.wait("choosing")
    tab.press("undo")
    tab.press("decline")
    tab.page.wait_for_selector("[data-target]")
    assert tab.table()["history"][1] == "build none"


def test_the_squares_that_bring_the_emperor_are_marked(visit):
    tab = start(visit, position_with("emperor", "1111", {"0,0": "water", "1,1": "sun"}))
    marked = tab.all("[data-target]:has(.emperor-sign)", "data-target")
    assert set(marked) == {"0,-1", "-1,0", "1,0", "0,1"}
    tab.tap('[data-square="0,0"]')
    expect(tab.page.locator(".notice")).to_contain_text("The emperor stands here.")
    place(tab)
    expect(tab.page.locator(".move-log")).to_contain_text("The emperor moved to Aki's new tile")


def test_the_shaman_overbuilds_without_a_sun(visit):
    workers = {"1,0": (0, "2101")}
    position = position_with("huts", "1111", {"0,0": "water"}, workers=workers, huts=["shaman"])
    tab = start(visit, position)
    tab.tap('[data-target="1,0"]')
    expect(tab.page.locator(".gains")).to_have_accessible_name("Aki: +1 on the water track.")
    tab.press("confirm")
    expect(tab.page.locator(".move-log")).to_contain_text("Aki overbuilt for free.")


@pytest.mark.parametrize(("verb", "least"), [("map", 2), ("keep", 7), ("take", 7), ("build", 3)])
def test_each_hint_is_set_up_so_that_enter_plays_it(visit, verb, least):
    tab = visit().start("cacao", "Aki", *["random"] * 3, position=big_game(verb, least))
    tab.wait()
    with tab.page.expect_response("**/hint*") as answer:
        tab.press("hint")
    tab.page.locator(".rated").last.click()
    tab.page.focus(".surface")
    with tab.page.expect_response("**/moves"):
        tab.page.keyboard.press("Enter")
    assert tab.table()["history"][0] == answer.value.json()["moves"][-1]["move"]


# Sets up each legal move as a hint would, and lists those for which another would be played.
MISSED_MOVES = """async tables => {
    const { startSelection } = await import("./games/cacao/play/selection.js");
    return tables.flatMap(table => {
        const moves = Object.entries(table.previews).map(([move, [first]]) => ({ ...first, move }));
        return moves.filter(move => {
            const selection = startSelection(moves, table, true);
            selection.take(move);
            return selection.move !== move.move;
        });
    });
}"""


@pytest.mark.parametrize("work", ["auto", "manual"])
def test_every_move_within_a_turn_can_be_chosen(visit, work):
    state, rng = jt.new_game("cacao", players=4, modules="big", work=work), random.Random(5)
    tables = []
    while state.to_move is not None:
        if state.to_move == jt.CHANCE:
            state.play_chance(rng)
            continue
        if "phase" in state.position():
            previews = game_of(state).previews(kernel_of(state))
            tables.append({"position": state.position(), "previews": previews})
        state.play(rng.choice(state.legal_moves()))
    verbs = {move.split()[0] for table in tables for move in table["previews"]}
    assert verbs >= {"fill", "map", "build", *(["use"] if work == "manual" else ["keep", "take"])}
    assert visit().page.evaluate(MISSED_MOVES, tables) == []
