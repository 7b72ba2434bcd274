"""Cacao's editor and score pad, with modules."""

import json

import pytest
from playwright.sync_api import expect

import jungletable as jt
from testkit import positions
from testkit.browser import NARROW
from tests.browser.test_editors import edit, forgive_refusals, is_playable, pick, saved_position


def choose(tab, *values):
    tab.press("modules")
    for value in values:
        tab.page.locator(f"dialog input[value={value}]").click()
    tab.press("apply")


def unfold(tab):
    tab.page.eval_on_selector_all("details", "all => all.forEach(one => { one.open = true; })")


@pytest.mark.journey
def test_a_module_position_is_set_up_and_played(visit):
    tab = visit()
    edit(tab, positions.cacao_when(lambda state: "temple" not in state.position()["display"]))
    page = tab.page
    expect(page.locator(".tool")).to_have_count(10 + 2 + 4 + 2)
    pick(tab, "temple")
    tab.tap('[data-mark="2,0"]')
    choose(tab, "diamante", "map", "huts")
    pick(tab, "four in a row")
    expect(page.locator('.tool[aria-label="temple"]')).to_have_count(0)
    tab.tap('[data-mark="1,0"]')
    pick(tab, "Move the emperor")
    tab.tap('[data-mark="1,0"]')
    unfold(tab)
    page.get_by_label("Gem mine 1 on the board: red gem: one less").click()
    page.get_by_label("Loose gems: red gem: one more").last.click()
    page.get_by_label("Mask 1, worth 8").select_option(label="Red")
    page.get_by_label("Map tokens: one less").first.click()
    page.get_by_label("On the map 1", exact=True).select_option("tree")
    page.locator('.tool[aria-label="chief"]').last.click()
    is_playable(tab)
    page.reload()
    position = saved_position(tab)
    red, blue = position["seats"]
    assert position["options"]["modules"] == "map huts gems tree emperor workers"
    assert position["jungle"]["2,0"] == "gemmine-rggbw"
    assert (position["workers"]["1,0"]["edges"], position["emperor"]) == ("4000", "1,0")
    assert (red["masks"], red["maps"], blue["gems"], blue["huts"]) == ([8], 1, "r", ["chief"])
    assert (position["map"][0], len(position["huts"])) == ("tree", 11)
    assert jt.load_position(position).scores == [-2, 21]

    tab.press("analyse")
    page.wait_for_selector(".analysis [data-emperor='1,0']")
    for action in ("menu", "play-on", "start"):
        tab.press(action)
    page.wait_for_selector(".table:not(.analysis) [data-emperor]")
    assert tab.table()["options"] == position["options"]


def test_each_refusal_says_what_to_put_right(visit):
    tab = visit()
    edit(tab, positions.cacao_when(positions.offering("place"), 3, modules="big"))
    page = tab.page
    unfold(tab)
    colours = [f"Loose gems: {colour} gem" for colour in ("red", "green", "blue", "white")]
    for typed, words in (
        ({"Cacao": 3, "Chocolate bars": 3}, "Red's store is too full"),
        ({"Map tokens": 3}, "Map tokens for Red must be a whole number from 0 to 2"),
        (dict.fromkeys(colours, 1), "Red holds all four colours"),
        ({"Cart: blue gem": 9}, "There is a blue gem too many"),
        ({"chief": 2}, "more huts than the game's 12"),
        ({"crier": 0, "hermit": 0, "chief": 2}, "No hut tile is left for the"),
    ):
        for label, count in typed.items():
            field = page.locator(f'input[aria-label="{label}"]').first
            field.fill(str(count))
            page.evaluate("import('./ui/screen.js').then(screen => screen.redraw())")
            expect(field).to_have_value(str(count))  # a redraw keeps what is half typed
            field.press("Enter")
        expect(page.locator(".fault")).to_contain_text(words)
        while tab.action("undo").is_enabled():
            tab.press("undo")
        is_playable(tab)
    pick(tab, "gem mine")
    tab.tap('[data-mark="2,0"]')
    page.get_by_label("Gem mine 1 on the board: white gem: one more").click()
    expect(page.locator(".fault")).to_contain_text("at most 6 gems")
    expect(page.locator(".barred-spot")).to_have_count(1)
    forgive_refusals(tab)


def test_the_modules_outlive_a_new_start_and_their_change_can_be_undone(visit):
    position = positions.cacao_when(positions.offering("build"), 3, modules="big")
    tab = visit(NARROW)
    edit(tab, position)
    assert saved_position(tab) == position
    choose(tab, "base")
    expect(tab.page.locator(".fault")).to_contain_text("turn that is under way")
    tab.press("undo")
    tab.press("end-turn")
    assert jt.load_position(saved_position(tab)).to_move == 1
    tab.page.check("input[value='2']")
    expect(tab.page.locator(".mix-row")).to_contain_text("Chocolatl, Diamante")
    assert len(saved_position(tab)["huts"]) == 12
    tab.page.check("input[value='4']")
    expect(tab.page.locator(".mix-row")).to_contain_text("Big Game")
    forgive_refusals(tab)


def test_the_score_pad_adds_up_modules(visit):
    tab = visit(NARROW)
    page = tab.page
    seats = [{"name": "", "gold": gold, "cacao": 0, "sun": 0, "water": 3} for gold in "9800"]
    before_modules = {"players": 3, "seats": seats, "temples": [[2, 0, 0, 0]] * 5}
    store = "pad => { localStorage['jungletable.cacao.pad'] = pad; }"
    page.evaluate(store, json.dumps(before_modules))
    tab.go("pad/cacao", ".pad")
    expect(page.locator(".total")).to_have_text(["39", "8", "0"])
    choose(tab, "big")
    page.get_by_label("Masks worth 12: Blue").select_option("1")
    page.get_by_label("Loose gems: Blue").select_option("3")
    for hut in ("monk", "hermit"):
        page.select_option(".pad > select", hut)
    page.get_by_label("monk: Red").check()
    expect(page.get_by_label("Workers facing empty squares")).to_have_count(0)
    page.get_by_label("hermit: Blue").check()
    page.get_by_label("Workers facing empty squares: Blue").select_option("7")
    expect(page.locator(".total")).to_have_text(["54", "36", "0"])
    expect(page.locator(".sheet thead")).to_contain_text("Temples")

    page.check("input[value='2']")
    expect(page.get_by_role("alert")).to_contain_text("No mask worth 12 is left for Blue")
    page.reload()
    page.get_by_label("Masks worth 12: Blue").select_option("0")
    expect(page.locator(".total")).to_have_text(["24", "19"])
    expect(page.get_by_label("Temple 1")).to_have_count(0)
    tab.press("clear")
    expect(page.get_by_label("monk: Red")).to_have_count(0)
    page.check("input[value='3']")
    expect(page.locator(".mix-row")).to_contain_text("Big Game")
    forgive_refusals(tab)
