"""Everything stays on the screen and within reach, whatever the size, the names and the board."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import PHONE
from tests.browser.evening_screens import every_evening_screen
from tests.browser.layout import (
    FLAT,
    LAPTOP,
    NOTCH_ABOVE,
    NOTCH_BESIDE,
    SHORT,
    SMALL,
    UPRIGHT,
    add_notch,
    faults_by_screen,
)
from tests.browser.screens import MARKUP, every_screen, every_study_screen


@pytest.mark.parametrize(
    ("size", "language", "notch"),
    [
        (SMALL, "ja", None),
        (FLAT, "en", None),
        pytest.param(SMALL, "en", None, marks=pytest.mark.all_browsers),
        pytest.param(SHORT, "en", None, marks=pytest.mark.all_browsers),
        pytest.param(UPRIGHT, "en", NOTCH_ABOVE, marks=pytest.mark.all_browsers),
        pytest.param((844, 390), "ja", NOTCH_BESIDE, marks=pytest.mark.all_browsers),
        pytest.param(LAPTOP, "ja", None, marks=pytest.mark.all_browsers),
    ],
    ids=str,
)
def test_all_on_every_screen_can_be_seen_and_reached(visit, size, language, notch):
    tab = visit(size, language)
    if notch:
        add_notch(tab, notch)
    assert faults_by_screen(tab, chain(every_screen(tab), every_study_screen(tab))) == {}


@pytest.mark.parametrize(
    ("size", "language"),
    [
        (SMALL, "ja"),
        pytest.param(FLAT, "en", marks=pytest.mark.all_browsers),
        pytest.param(SMALL, "en", marks=pytest.mark.all_browsers),
        pytest.param(LAPTOP, "en", marks=pytest.mark.all_browsers),
    ],
    ids=str,
)
def test_all_on_a_game_nights_screens_can_be_seen_and_reached(visit, size, language):
    tab = visit(size, language)
    assert faults_by_screen(tab, every_evening_screen(tab)) == {}


@pytest.mark.journey
def test_a_name_stays_text(visit):
    tab = visit().start("cacao", MARKUP, "greedy", position=positions.cacao(["1111"]))
    tab.wait()
    tab.tap('[data-target="0,-1"]')
    tab.press("confirm")
    expect(tab.page.locator(".seat bdi").first).to_have_text(MARKUP)
    expect(tab.page.locator(".move-log li").first).to_contain_text(f"{MARKUP} placed a worker tile")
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
    board = tab.page.locator(".board-view").bounding_box()
    for end in (square(-1), square(27)):
        x, y = tab.centre(f'[data-target="{end}"]')
        assert 0 < x - board["x"] < board["width"]
        assert 0 < y - board["y"] < board["height"]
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
