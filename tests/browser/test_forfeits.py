"""Games that count, as their players and spectators see them: clocks, forfeits and rematches."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from testkit.browser import NARROW, PHONE
from tests.browser import friends
from tests.browser.layout import layout_faults
from tests.browser.players import become, resign


def rated(visit, *sizes, **plan):
    host = visit()
    become(host, "Aki")
    return friends.gather(host, *map(visit, sizes), rated=True, **plan)


@pytest.mark.journey
def test_the_page_counts_the_late_turns_down_to_a_forfeit_that_is_not_rated(visit):
    aki, idle = rated(visit, NARROW, seconds=1)
    expect(idle.page.locator(".clocks")).to_contain_text("1 more late turn.")
    expect(idle.page.locator(".clocks")).to_contain_text("The next late turn loses")
    result = idle.page.locator("dialog .result")
    expect(result).to_contain_text("Aki ran out of time for a third turn and forfeited.")
    expect(result).to_contain_text("not rated, because fewer than two people made a move")
    expect(aki.page.locator(".seat.own")).to_contain_text("forfeited")


def test_a_phones_clocks_leave_the_whole_board_in_sight(visit):
    plan = {"game": "papua", "clock": {"seconds": 600, "increment": 5}, "seconds": 300}
    for tab in rated(visit, NARROW, PHONE, **plan):
        clocks, board = (tab.page.locator(one).bounding_box() for one in (".clocks", ".board-view"))
        assert clocks["y"] + clocks["height"] <= board["y"]
        assert layout_faults(tab) == []


def test_a_rated_rematch_of_three_seats_each_in_their_own_and_a_spectator_follows(visit):
    aki, hanako, ben = rated(visit, PHONE, PHONE)
    watcher = visit()
    watcher.page.goto(aki.page.url)
    resign(aki)
    resign(hanako)
    ben.press_in_result("rematch")
    watcher.page.locator("dialog [data-action=watch-rematch]").click()
    expect(watcher.page.locator(".waiting-room")).to_contain_text("kept for the players")
    expect(watcher.action("join")).to_have_count(0)
    for tab, seat in ((aki, "2"), (hanako, "0")):
        tab.page.goto(ben.page.url)
        expect(tab.page.locator("[data-action=sit]")).to_have_count(1)
        tab.press("join")
        own = tab.page.locator(".seat.own, .people li:has(small:text-is('you'))")
        expect(own).to_have_attribute("data-seat", seat)
    expect(watcher.page.locator(".table .seat")).to_have_count(3)


def test_round_one_device_the_others_take_back_and_the_replay_ends_as_the_game_did(visit):
    tab = visit(PHONE).start("cacao", "Aki", "Ben", "Cy")
    tab.wait("covered")
    resign(tab)
    expect(tab.page.locator(".prompt h2")).to_contain_text("Ben")
    expect(tab.action("undo")).to_be_disabled()
    tab.press("uncover")
    tab.answer(Random(1))
    tab.press("undo")
    expect(tab.page.locator(".notice")).to_contain_text("taken back")
    resign(tab)
    with tab.page.expect_download() as download:
        tab.share("download")
    tab.open_file(download.value.path().read_text("utf-8"))
    tab.page.wait_for_url(re.compile("#/review/"))
    expect(tab.page.locator(".prompt h2")).to_have_text("Cy wins")
