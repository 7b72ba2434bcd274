"""A player's seats, devices and codes, and resigning, as a person meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE
from tests.browser import friends
from tests.browser.layout import LAPTOP, SMALL, faults_by_screen
from tests.browser.players import become, device_link, player_screens, resign
from tests.browser.test_access import RUN_AXE

REFUSED = re.compile("status of 401")


def test_seats_follow_the_player_until_the_device_is_signed_out(visit):
    aki, ben = friends.gather(visit(), visit(PHONE, "ja"))
    become(aki, "Aki")
    stored = aki.page.evaluate("JSON.stringify(localStorage) + document.cookie")
    (cookie,) = aki.context.cookies()
    assert cookie["httpOnly"]
    assert cookie["value"] not in stored

    aki.page.evaluate("localStorage.clear()")
    aki.page.goto(aki.url)
    aki.page.click(".running-games li a")
    friends.place(aki)
    friends.place(ben, "2,1")

    phone = visit(PHONE, expected=REFUSED)
    friends.follow(phone, device_link(aki))
    phone.press("enter-code")
    expect(aki.page.locator(".devices li")).to_have_count(2)
    assert phone.page.url.endswith("#/player")
    phone.go("", ".running-games").page.click(".running-games li a")
    phone.wait("choosing")
    aki.press("sign-out")
    aki.press("sure")
    expect(aki.page.locator(".devices li")).to_have_count(1)
    resign(ben)
    expect(phone.page.locator(".banner")).to_contain_text("signed out")
    assert phone.page.evaluate("JSON.parse(localStorage['jungletable.tables'])") == []


def test_a_recovery_code_brings_everything_back_and_deleting_ends_it(visit):
    tab = visit(PHONE, "ja", expected=REFUSED)
    become(tab, "秋")
    tab.start("cacao", "", "random").wait("choosing")
    tab.go("player", ".devices").press("recovery")
    code = tab.page.inner_text(".secret-code")
    tab.context.clear_cookies()
    tab.page.reload()
    tab.press("sign-in")
    tab.page.fill("dialog input", "AAAAA")
    tab.press("enter-code")
    expect(tab.page.locator("dialog .error")).to_contain_text("このコードは使えません")
    tab.page.fill("dialog input", code.lower())
    tab.press("enter-code")
    with tab.page.expect_download() as download:
        tab.press("export")
    (record,) = json.loads(download.value.path().read_text("utf-8"))["records"].values()
    assert "秋" in record
    tab.go("", ".running-games").page.click(".running-games li a")
    tab.wait("choosing")
    tab.go("player", ".devices").press("delete-player")
    tab.press("sure")
    tab.action("become").wait_for()
    expect(
        tab.go("", ".home").page.locator(".page-section:not(.lobby) .game-list li")
    ).to_have_count(0)


@pytest.mark.journey
def test_guests_become_players_by_starting_a_rated_game(visit):
    aki, ben = visit(), visit(PHONE)
    aki.set_up("cacao", with_friends=True)
    aki.page.check(".segments input[value='2']")
    aki.page.get_by_label("Rated game").check()
    aki.press("start")
    expect(aki.page.locator("dialog .error")).to_have_text("Type your name first.")
    aki.page.fill(".seat-rows input", "Aki")
    aki.action("start").dblclick()
    friends.join(ben, aki.page.locator(".invitation .link-row input").input_value(), "Ben")
    friends.place(aki)
    ben.wait("choosing")
    expect(aki.action("undo")).to_be_disabled()
    expect(ben.action("hint")).to_have_count(0)
    ben.press("menu")
    expect(ben.page.locator("[data-action=download], [data-action=analyse]")).to_have_count(0)
    ben.press("close")
    table = ben.page.url
    ben.page.goto(f"{table}/review")
    expect(ben.page.get_by_role("status")).to_contain_text("until the game is over")
    ben.page.goto(table)
    ben.press("offered-recovery")
    expect(ben.page.locator(".secret-code")).to_be_visible()
    ben.press("kept")
    friends.place(ben, "2,1")
    aki.wait("choosing")
    expect(ben.page.locator(".banner")).to_have_count(0)
    resign(aki)
    expect(ben.page.locator("#dialog-title")).to_have_text("You win!")
    expect(ben.page.locator(".result")).to_contain_text("Aki resigned.")
    expect(ben.page.locator(".rating-change")).to_contain_text("This game: +")
    expect(aki.page.locator(".rating-change")).to_contain_text("This game: −")


def test_whoever_resigns_among_three_watches_a_bot_and_comes_last(visit):
    tab = visit(PHONE).start("cacao", "Aki", "Ben", "Cy")
    for name in ("Aki", "Ben"):
        expect(tab.page.locator(".prompt h2")).to_contain_text(name)
        tab.wait("covered")
        resign(tab)
    expect(tab.page.locator("dialog .sheet tbody bdi")).to_have_text(["Cy", "Ben", "Aki"])


@pytest.mark.parametrize(("size", "language"), [(SMALL, "ja"), (LAPTOP, "en")])
def test_the_screens_for_players_can_be_read(visit, axe, size, language):
    tab = visit(size, language)
    tab.page.evaluate(axe)

    def screens():
        for name in player_screens(tab, visit()):
            assert tab.page.evaluate(RUN_AXE) == [], name
            yield name

    assert faults_by_screen(tab, screens()) == {}
