"""Setting up and playing Cacao's modules."""

import random

import pytest
from playwright.sync_api import expect

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from testkit import positions
from testkit.browser import NARROW, PHONE
from testkit.positions import with_modules
from tests.browser import friends
from tests.browser.screens import big_game
from tests.browser.test_whole_games import check_result, play_out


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
    tab.go("", ".home").set_up("cacao")


def test_a_mix_and_a_deck_are_set_up_and_remembered(visit):
    tab = visit()
    page = tab.page
    set_up(tab)
    page.check("input[value='3']")
    page.check("input[value=big]")
    page.check("input[value='2']")
    expect(page.locator("input[value=big]")).to_be_disabled()
    expect(page.locator("dialog .expansions")).to_contain_text("Expansions: Chocolatl, Diamante")
    expect(page.locator("dialog .expansions")).to_contain_text("Big Game needs 3 or 4 players")
    page.check("input[value=manual]")
    page.check("input[value='4']")
    expect(page.locator("dialog .expansions")).to_have_text("Expansions: Big Game")
    page.check("input[value=auto]")
    page.check("input[value='2']")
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


@pytest.mark.journey
def test_a_whole_big_game_on_a_small_phone_and_its_rematch(visit):
    tab, rng = visit(NARROW), random.Random(1)
    tab.start("cacao", "Aki", *["random"] * 3, modules="big")
    play_out(lambda: tab.answer(rng))
    table = check_result(tab)
    totals = tab.page.locator(".sheet .total").all_inner_texts()
    assert [int(total.replace("−", "-")) for total in totals] == sorted(table["scores"])[::-1]
    cut = "names => names.filter(name => name.scrollWidth > name.clientWidth).length"
    assert tab.page.locator(".sheet bdi").evaluate_all(cut) == 0
    assert sum(move.startswith(("place", "overbuild")) for move in table["history"]) == 60
    tab.press_in_result("rematch")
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
    tab = start(visit, with_modules("map", "2101", {"0,0": "water"}, table, workers=workers))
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
    tab = start(visit, with_modules("chocolate", "1111", jungle, cacao=2))
    place(tab)
    expect(answers(tab)).to_have_text(
        ["1 cacao, +7 gold", "2 cacao", "0 cacao, 1 bar, +3 gold", "1 cacao, 1 bar"]
    )
    tab.point(answers(tab).nth(2))
    expect(tab.page.locator("[data-seat='0'] .filled [href='#cacao-bars']")).to_have_count(1)


def test_a_preview_shows_what_a_kitchen_could_make(visit):
    tab = start(visit, with_modules("chocolate", "3001", {"0,0": "kitchen"}, cacao=2))
    tab.page.tap("[data-tile='1']")
    tab.tap('[data-target="1,0"]')
    expect(tab.page.locator(".gains")).to_have_accessible_name("Aki: +2 chocolate, −2 cacao.")


def test_gems_are_chosen_by_picture_and_make_a_mask(visit):
    tab = start(visit, with_modules("gems", "1111", {"0,0": "gemmine-rw"}, gems="rgb"))
    tab.tap('[data-square="0,0"]')
    expect(tab.page.locator(".notice")).to_contain_text("gem mine (1 red, 1 white)")
    place(tab)
    tab.point(tab.page.get_by_role("button", name="1 white, for a mask worth 8"))
    expect(tab.page.locator("[data-seat='0'] [data-good=masks]")).to_have_text("8")
    tab.page.tap("[data-seat='0'] .village")
    expect(tab.page.locator("dialog")).to_contain_text("Masks: 8 points")


def test_enter_gives_what_was_previewed_and_every_answer_has_a_key(visit):
    jungle = {"1,-1": "watering", "2,0": "market4"}
    tab = start(visit, with_modules("watering", "3100", jungle, water=3))
    tab.tap('[data-target="1,0"]')
    expect(tab.page.locator(".gains")).to_have_accessible_name(
        "Aki: +3 cacao, −1 on the water track, +4 gold."
    )
    tab.press("confirm")
    expect(tab.page.locator(".option.primary")).to_contain_text("3 cacao, +4 gold, water at −1")

    mine = with_modules("gems", "3001", {"0,0": "gemmine-rrggbw"}, gems="rg")
    for keys in (["Enter"], ["8"], ["r", "2"]):
        tab.start("cacao", "Aki", "random", position=mine).wait()
        tab.page.tap("[data-tile='1']")
        place(tab)
        expect(tab.page.locator(".option")).to_have_count(8)
        tab.page.focus(".surface")
        for key in keys[:-1]:
            tab.page.keyboard.press(key)
        answer = tab.page.locator(".haul").nth(0 if keys == ["Enter"] else int(keys[-1]) - 1)
        words = answer.get_attribute("aria-label")
        assert ("mask" in words) or keys != ["Enter"]
        tab.page.keyboard.press(keys[-1])
        expect(tab.page.locator(".move-log")).to_contain_text(words.split(", for")[0])


# The lit squares that can be seen, and the shelf's buttons on which the board is painted.
IN_SIGHT = """() => {
    const solid = new CSSStyleSheet();
    solid.replaceSync(".layers * { pointer-events: visiblePainted !important }");
    document.adoptedStyleSheets.push(solid);
    const topOf = thing => {
        const { x, y, width, height } = thing.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2);
    };
    const isBoard = thing => topOf(thing)?.closest(".surface");
    const found = selector => [...document.querySelectorAll(selector)].filter(isBoard);
    const lit = found("[data-target]").map(square => square.dataset.target);
    const hidden = found(".shelf button").map(button => button.dataset.action);
    document.adoptedStyleSheets.pop();
    return [lit, hidden];
}"""


@pytest.mark.parametrize("size", [NARROW, PHONE], ids=["shelf beside", "shelf above"])
def test_every_lit_square_gets_its_own_tap(visit, size):
    position = positions.cacao_when(positions.with_tiles(40), 4, modules="big")
    tab = visit(size).start("cacao", "Aki", *["random"] * 3, position=position)
    tab.wait()
    squares, near = tab.all("[data-target]", "data-target"), set()

    def aim(square):
        tab.tap(f'[data-target="{square}"]')
        expect(tab.page.locator(".ghost")).to_have_attribute("data-ghost", square)
        tab.centre(".ghost")

    for square in squares:
        aim(square)
        expect(tab.action("fit")).to_be_visible()
        lit, hidden = tab.page.evaluate(IN_SIGHT)
        assert hidden == []
        # Each is tapped on the zoomed board too, the first time that it shows there.
        if other := next((one for one in lit if one != square and one not in near), None):
            near.add(other)
            aim(other)
        tab.press("cancel")
    assert len(near) > len(squares) / 2


def test_a_hint_leaves_the_chosen_huts_text_in_sight(visit):
    position = with_modules("huts", "1111", {"0,0": "water"}, {"huts": ["crier", "trader"]}, gold=6)
    tab = start(visit, position)
    place(tab)
    tab.page.wait_for_selector("[data-hut]")
    tab.press("hint")
    tab.page.wait_for_selector(".rated")
    tab.page.tap("[data-hut=trader]")
    expect(tab.page.locator(".hut-name")).to_be_visible()


def test_the_modules_art_needs_no_request_of_its_own(visit):
    tab = visit()
    tab.set_up("papua").press("close")
    tab.context.set_offline(True)
    set_up(tab)
    drawn = tab.page.locator(".module use").evaluate_all(
        "all => all.map(use => use.getBBox().width)"
    )
    assert drawn and all(drawn)
    tab.faults[:] = [fault for fault in tab.faults if "ERR_INTERNET_DISCONNECTED" not in fault]


def test_a_hut_shows_its_worth_and_can_be_taken_back_and_declined(visit):
    table = {"huts": ["chief", "crier", "trader"]}
    tab = start(visit, with_modules("huts", "1111", {"0,0": "water"}, table, gold=6, cacao=3))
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
    tab = start(visit, with_modules("emperor", "1111", {"0,0": "water", "1,1": "sun"}))
    marked = tab.all("[data-target]:has(.emperor-sign)", "data-target")
    assert set(marked) == {"0,-1", "-1,0", "1,0", "0,1"}
    tab.tap('[data-square="0,0"]')
    expect(tab.page.locator(".notice")).to_contain_text("The emperor stands here.")
    place(tab)
    expect(tab.page.locator(".move-log")).to_contain_text("The emperor moved to Aki's new tile")


def test_the_shaman_overbuilds_without_a_sun(visit):
    workers = {"1,0": (0, "2101")}
    position = with_modules("huts", "1111", {"0,0": "water"}, workers=workers, huts=["shaman"])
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
    version = tab.page.get_attribute(".table", "data-version")
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_selector(f".table:not([data-version='{version}'])")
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
