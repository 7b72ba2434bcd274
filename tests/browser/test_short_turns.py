"""What Cacao sets up or plays for the player, and what a phone shows of the game."""

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import NARROW, PHONE
from tests.browser.layout import FLAT
from tests.browser.test_cacao import drawn, start

ONE_FILL = positions.cacao(
    ["3001", "3100"],
    {"0,0": "water"},
    {"0,-1": (1, "1111")},
    display=["mine2"],
    rival_hand=["2101"] * 2,
)


def place(tab, square):
    tab.tap(f'[data-target="{square}"]')
    tab.press("confirm")


@pytest.mark.parametrize(("tile", "move"), [(0, "place 1012 1,0"), (1, "place 0013 1,0")])
@pytest.mark.journey
def test_a_turn_takes_three_taps(visit, tile, move):
    tab = start(visit, positions.cacao(["2101", "3001"], jungle={"0,0": "water"}), PHONE)
    tab.page.tap(f"[data-tile='{tile}']")
    place(tab, "1,0")
    tab.page.wait_for_selector('[data-square="1,0"]')
    assert tab.table()["history"][0] == move


def test_a_tile_lands_its_best_way_until_it_is_turned(visit):
    tab = start(visit, positions.cacao(["3001"], jungle={"0,0": "temple"}), PHONE)
    for square, way in (("1,0", "0013"), ("0,-1", "0130")):
        tab.tap(f'[data-target="{square}"]')
        assert drawn(tab, ".ghost") == drawn(tab, "[data-tile='0']") == way
    tab.press("turn")
    tab.tap('[data-target="0,1"]')
    assert drawn(tab, ".ghost") == "0013"
    tab.press("cancel")
    tab.tap('[data-target="0,1"]')
    assert drawn(tab, ".ghost") == "3001"


def test_a_lesson_leaves_the_turning_to_the_learner(visit):
    tab = visit(PHONE).go("learn/cacao/2", ".task")
    tab.tap('[data-target="1,0"]')
    assert drawn(tab, ".ghost") == "3001"


def test_a_choice_of_fills_starts_from_the_greater_gain(visit):
    tab = start(visit, ONE_FILL | {"display": ["market2", "mine2"]})
    place(tab, "1,0")
    expect(tab.page.locator(".supply [data-tile='1']")).to_have_attribute("aria-pressed", "true")
    assert len(tab.table()["history"]) == 1


@pytest.mark.parametrize("rival", ["greedy", "Ben"])
def test_the_only_fill_is_made_and_is_taken_back_with_its_tile(visit, rival):
    tab = visit(PHONE).start("cacao", "Aki", rival, position=ONE_FILL)
    if tab.wait() == "covered":
        tab.press("uncover")
    place(tab, "1,0")
    expect(tab.page.locator(".notice")).to_contain_text("gold mine (2) was laid for you")
    tab.page.wait_for_selector('[data-square="1,-1"]')
    assert tab.table()["history"][:2] == ["place 3001 1,0", "fill mine2 1,-1"]
    tab.page.reload()
    tab.wait()
    tab.press("undo")
    expect(tab.page.locator('[data-square="1,0"]')).to_have_count(0)
    assert tab.table()["history"] == []


def test_the_analysis_board_makes_no_fill(visit):
    tab = visit()
    tab.page.evaluate(
        "async text => (await import('./features/study_common/links.js')).openIn('analysis', text)",
        positions.record(ONE_FILL),
    )
    tab.wait()
    place(tab, "1,0")
    expect(tab.page.locator(".prompt")).to_contain_text("Fill the jungle")


@pytest.mark.parametrize("size", [NARROW, FLAT], ids=str)
@pytest.mark.parametrize("opener", ["[data-action=standings]", ".village"])
def test_water_turns_and_pile_are_one_tap_away(visit, size, opener):
    tab = visit(size).start("cacao", "Aki", *["greedy"] * 3)
    tab.wait()
    tab.point(tab.page.locator(opener).first)
    expect(tab.page.locator("[data-unplayed] b")).to_have_text(["9"] * 4)
    expect(tab.page.locator(".water-track b").last).to_have_text("16")
    expect(tab.page.locator(".water-track li:first-child .badge")).to_have_count(4)
    for part in (".unplayed", ".odds", ".water-track"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=1)
