"""For people who do not see the page, or not all of its colours."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import DESKTOP, PHONE
from tests.browser.evening_screens import every_evening_screen
from tests.browser.screens import every_screen, every_study_screen

RUN_AXE = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.target}`));
}"""


@pytest.mark.parametrize(
    ("size", "language", "theme"),
    [(DESKTOP, "en", "light"), pytest.param(PHONE, "ja", "dark", marks=pytest.mark.all_browsers)],
)
def test_axe_finds_nothing_on_any_screen(visit, axe, size, language, theme):
    tab = visit(size, language, theme=theme)
    tab.page.evaluate(axe)
    screens = chain(every_screen(tab), every_study_screen(tab), every_evening_screen(tab))
    found = {screen: tab.page.evaluate(RUN_AXE) for screen in screens}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def last_spoken(tab):
    return tab.page.locator("#spoken p").last


@pytest.mark.journey
def test_cacao_is_heard_and_can_be_explored(visit):
    position = positions.cacao(["1111"] * 2, workers={"1,0": (1, "2101")})
    tab = visit().start("cacao", "Aki", "greedy", position=position)
    tab.wait()
    for key, words in (
        ("ArrowUp", "0,0: plantation. Each worker takes 1 cacao"),
        ("ArrowRight", "1,0: Blue bot's tile. Workers: north 2, east 1, south 0, west 1."),
        ("ArrowUp", "1,-1: Empty"),
        ("ArrowLeft", "Aki: +1 cacao."),
    ):
        tab.page.keyboard.press(key)
        expect(last_spoken(tab)).to_contain_text(words)
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("#spoken")).to_contain_text("Aki placed a tile on 0,-1. Aki harvested")
    expect(tab.page.locator("#spoken")).to_contain_text("Blue bot placed a tile on")


def test_papua_is_heard_and_can_be_explored(visit):
    position = positions.papua([[9], [10], []], die=1)
    tab = visit().start("papua", "Aki", "greedy", "greedy", position=position)
    tab.wait()
    for key, words in (
        ("ArrowRight", "Pot. Aki 3, Blue bot 3, Purple bot 4"),
        ("ArrowDown", "9: Round space. Aki's islander. In the group on 9–10."),
        ("x", "The block on 9–10 moves its 2 islanders, the front one to 11."),
    ):
        tab.page.keyboard.press(key)
        expect(last_spoken(tab)).to_contain_text(words)
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("#spoken")).to_contain_text("Aki moved the block on 9–10 by 1.")
    expect(tab.page.locator("#spoken")).to_contain_text("Purple bot left the pot")


def test_all_six_seats_differ_by_shape(visit):
    position = positions.papua([[space] for space in range(1, 7)], die=1)
    tab = visit().start("papua", "Aki", *["greedy"] * 5, position=position)
    on_board = tab.all("[data-islander] g g path", "d")
    assert len(set(on_board)) == 6
    assert tab.all(".seat .badge path", "d") == on_board
