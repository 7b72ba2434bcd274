"""Everything stays on the screen and within reach, whatever the size, the names and the board."""

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.driver import DESKTOP, NARROW, PHONE, SIDEWAYS
from tests.browser.screens import MARKUP, every_screen, every_study_screen

FIND_FAULTS = """() => {
    for (const animation of document.getAnimations()) animation.finish();
    const faults = [];
    const top = document.querySelector("dialog[open]") ?? document.body;
    const panels = top.querySelectorAll(".dialog-body, .table, .bar, .seat, .dock, .button");
    for (const part of [document.documentElement, top, ...panels]) {
        if (part.scrollWidth > part.clientWidth + 1) faults.push(`too wide: ${part.className}`);
    }
    const named = "bdi *, h2 b, .journal ol b, .hint b, .advice b";
    if (top.querySelector(named)) faults.push("a name is markup");
    for (const part of top.querySelectorAll("a, button, select, input, .seat")) {
        if (!part.checkVisibility()) continue;
        // These scroll up and down; all else must be in sight as it is.
        const scrolls = part.closest(
            ".home, .dialog-body, .journal ol, .reading, .article, .review, .form, .tool-row");
        if (scrolls) part.scrollIntoView({ block: "center", inline: "nearest" });
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        const name = part.ariaLabel ?? part.textContent.trim().slice(0, 20);
        const found = document.elementFromPoint(left + width / 2, top + height / 2);
        if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
            faults.push(`off the screen: ${name}`);
        } else if (!part.contains(found)) faults.push(`covered: ${name}`);
        if (!part.matches(".seat") && Math.min(width, height) < 43.9) faults.push(`small: ${name}`);
    }
    return faults;
}"""


@pytest.mark.parametrize(
    ("size", "language"),
    [(NARROW, "en"), (NARROW, "ja"), (PHONE, "en"), (SIDEWAYS, "en"), (DESKTOP, "ja")],
)
def test_every_control_is_in_reach_and_nothing_scrolls_sideways(visit, size, language):
    tab = visit(size, language)
    found = {screen: tab.page.evaluate(FIND_FAULTS) for screen in every_screen(tab)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("size", "language"), [(NARROW, "en"), (SIDEWAYS, "ja")])
def test_the_same_on_the_screens_for_study(visit, size, language):
    tab = visit(size, language)
    found = {screen: tab.page.evaluate(FIND_FAULTS) for screen in every_study_screen(tab)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_a_name_stays_text(visit):
    tab = visit().start("cacao", MARKUP, "greedy", position=positions.cacao(["1111"]))
    tab.wait()
    tab.tap('[data-target="0,-1"]')
    tab.press("confirm")
    expect(tab.page.locator(".seat bdi").first).to_have_text(MARKUP)
    expect(tab.page.locator(".journal li").first).to_contain_text(f"{MARKUP} placed a worker tile")
    expect(tab.page.locator("#spoken")).to_contain_text(f"{MARKUP} placed a tile on")


def tile_width(tab):
    tab.centre('[data-square="0,0"]')
    return tab.page.locator('[data-square="0,0"]').bounding_box()["width"]


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_board_grown_far_fits_and_its_end_can_be_played(visit, dx, dy):
    def square(steps):
        return f"{dx * steps},{dy * steps}"

    position = positions.cacao(
        ["1111"],
        jungle={"0,0": "water", square(12): "sun", square(26): "mine2"},
        workers={square(steps): (steps // 2 % 2, "1111") for steps in range(1, 26, 2)},
    )
    tab = visit(PHONE).start("cacao", "Aki", "greedy", position=position)
    tab.wait()
    stage = tab.page.locator(".stage").bounding_box()
    for end in (square(-1), square(27)):
        x, y = tab.centre(f'[data-target="{end}"]')
        assert 0 < x - stage["x"] < stage["width"]
        assert 0 < y - stage["y"] < stage["height"]
    tab.tap(f'[data-target="{square(27)}"]')
    assert tile_width(tab) >= 44
    tab.press("confirm")
    tab.wait("over")
    assert tab.table()["history"][0] == f"place 1111 {square(27)}"


def test_the_board_pans_and_zooms_by_mouse(visit):
    tab = visit().start("cacao", "Aki", "greedy")
    tab.wait()
    width, (x, y) = tile_width(tab), tab.centre('[data-square="0,0"]')
    tab.page.mouse.move(x, y)
    tab.page.mouse.wheel(0, -200)
    tab.action("fit").wait_for()
    assert tile_width(tab) > width * 1.2
    tab.page.mouse.down()
    tab.page.mouse.move(x + 90, y - 60, steps=3)
    tab.page.mouse.up()
    assert tab.centre('[data-square="0,0"]') == pytest.approx([x + 90, y - 60], abs=2)
    tab.press("fit")
    assert tile_width(tab) == pytest.approx(width)


def test_the_board_pans_and_zooms_by_touch(visit):
    tab = visit(PHONE).start("cacao", "Aki", "greedy")
    tab.wait()
    width, (x, y) = tile_width(tab), tab.centre('[data-square="0,0"]')
    spread = range(30, 61, 10)
    tab.swipe([(x - step, y) for step in spread], [(x + step, y) for step in spread])
    assert tile_width(tab) == pytest.approx(width * 2, rel=0.1)
    x, y = tab.centre('[data-square="0,0"]')
    tab.swipe([(x + step, y + step) for step in range(0, 61, 20)])
    assert tab.centre('[data-square="0,0"]') == pytest.approx([x + 60, y + 60], abs=2)
    expect(tab.page.locator(".ghost")).to_have_count(0)
