"""Friends at one table, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import NARROW
from tests.browser.friends import (
    friends_screens,
    gather,
    invite,
    join,
    leave,
    open_players,
    pair,
    place,
)
from tests.browser.layout import FLAT, LAPTOP, SMALL, UPRIGHT, faults_by_screen
from tests.browser.test_access import RUN_AXE

NASTY = '<b>&"' + "あ" * 35


@pytest.mark.journey
def test_gathering_by_link_and_lobby(visit, axe):
    host, guest, stranger = visit(), visit(NARROW, "ja"), visit()
    link = invite(host, players=4, seconds=86400, public=True)
    guest.page.reload()
    guest.point(guest.page.locator(f".lobby a[href$='{link[-22:]}']"))
    guest.press("join")
    expect(guest.page.get_by_role("alert")).to_contain_text("名前")
    join(guest, None, NASTY)
    join(stranger, link, "Uninvited")
    expect(host.page.locator(".people [data-seat='1'] bdi")).to_have_text(NASTY)
    host.page.locator("[data-seat='2'] [data-action=remove]").click()
    expect(stranger.page.locator("#own-name")).to_be_visible()
    stranger.expect_refusal(401)
    for tab in (host, guest):
        assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        tab.page.evaluate(axe)
        assert tab.page.evaluate(RUN_AXE) == []
    assert host.page.evaluate("document.querySelector('.invitation img').naturalWidth")
    for seat in (2, 3):
        host.page.locator(f"[data-seat='{seat}'] select").select_option(index=1)
    assert (host.wait(), guest.wait("waiting"), stranger.wait("waiting")) == (
        "choosing",
        "waiting",
        "waiting",
    )
    expect(host.page.get_by_role("timer")).to_contain_text("23 hours")
    expect(host.page).to_have_title("Your turn · Cacao · Jungle Table")
    assert [tab.page.locator(".hand button").count() for tab in (host, stranger)] == [3, 0]


def test_chat_take_back_and_my_games(visit, axe):
    host, guest = pair(visit)
    host.wait()
    host.tap('[data-target="-1,0"]')
    guest.press("people")
    guest.page.locator("#chat-line").fill("<i>よろしく</i>")
    guest.page.keyboard.press("Enter")
    expect(host.page.locator(".chat-preview")).to_have_text("<i>よろしく</i>")
    guest.page.evaluate(axe)
    assert guest.page.evaluate(RUN_AXE) == []
    guest.press("close")
    host.press("confirm")  # the chat has not undone the choice
    guest.wait("choosing")
    host.press("undo")
    expect(guest.page.locator(".banner")).to_contain_text("Akiが「待った」")
    assert guest.page.evaluate(RUN_AXE) == []
    guest.press("refuse")
    expect(host.page.locator(".banner")).to_contain_text("花子 refused your take-back")
    host.press("undo")
    guest.press("agree")
    host.wait("choosing")
    assert not any(move.startswith("place") for move in host.table()["history"])
    host.start("papua", "Aki", "easy", "easy").page.goto(f"{host.url}/#/")
    expect(host.page.locator(".page-section:not(.lobby) .game-list li").first).to_contain_text(
        "Your turn"
    )


def test_a_take_back_says_whose_turns_it_undoes(visit):
    host, guest, third = gather(visit(), visit(), visit())
    place(host)
    place(guest, "2,1")
    third.wait("choosing")
    third.go("", ".home")
    host.press("undo")
    for tab in (host, guest):
        expect(tab.page.locator(".banner")).to_contain_text("also undoes what 花子 played")
    third.page.reload()
    expect(third.page.locator(".running-games")).to_contain_text("Please answer")


def test_chat_from_while_one_was_away_is_marked_until_it_is_read(visit):
    host, guest = pair(visit)
    leave(host)
    guest.press("people")
    guest.page.fill("#chat-line", "よろしく")
    guest.press("send")
    expect(guest.page.locator(".chat")).to_contain_text("よろしく")
    host.page.goto(host.url)
    host.page.locator(".game-list a", has_text="New chat").click()
    host.page.locator(".unread button").click()
    expect(host.page.locator(".chat")).to_contain_text("よろしく")
    host.page.reload()
    host.wait()
    expect(host.page.locator(".unread")).to_have_count(0)


@pytest.mark.parametrize(
    ("size", "language"),
    [
        (SMALL, "ja"),
        pytest.param(UPRIGHT, "en", marks=pytest.mark.all_browsers),
        pytest.param(FLAT, "en", marks=pytest.mark.all_browsers),
        pytest.param(LAPTOP, "ja", marks=pytest.mark.all_browsers),
    ],
)
def test_the_screens_for_friends_can_be_read(visit, size, language):
    tab = visit(size, language)
    assert faults_by_screen(tab, friends_screens(tab, visit(), visit())) == {}


def test_a_bot_stands_in_and_the_clock_moves(visit):
    host, guest = pair(visit, seconds=2)
    expect(guest.page.locator(".move-log")).to_contain_text("時間切れ")
    expect(host.page.locator(".banner")).to_contain_text("Your time ran out")
    open_players(host)
    host.page.get_by_label("Let a bot play for me").click()
    expect(guest.page.locator(".seat[data-seat='0']")).to_contain_text("代打")
    host.press("return")
    expect(guest.page.locator(".seat[data-seat='0']")).not_to_contain_text("代打")


@pytest.mark.parametrize("where", ["at the result", "on the first page"])
def test_a_rematch_keeps_the_people_and_waits_for_them(visit, where):
    position = positions.cacao(["1111"], rival_hand=[])
    host, guest = pair(visit, record=positions.record(position), seconds=600)
    host.wait()
    host.tap('[data-target="-1,0"]')
    host.press("confirm")
    for tab in (host, guest):
        tab.page.wait_for_selector("dialog[open]")
    if where == "on the first page":
        leave(guest)
    host.press_in_result("rematch")
    host.wait("waiting")
    assert host.table()["deadline"] is None
    if where == "on the first page":
        guest.page.goto(guest.url)
        guest.page.locator(".running-games a", has_text="再戦のお誘い").click()
    else:
        expect(guest.action("rematch")).to_have_text("再戦に参加する")
        guest.press("close")
        guest.press("follow")
    assert (guest.wait("choosing"), host.wait("waiting")) == ("choosing", "waiting")
    assert host.page.url == guest.page.url
    expect(host.page.get_by_role("timer")).to_be_visible()


def test_a_socket_that_died_in_its_sleep_is_replaced(visit):
    host, guest = pair(visit)
    sockets = []
    guest.context.route_web_socket(
        "**/live", lambda route: sockets.append((route, route.connect_to_server()))
    )
    guest.page.reload()
    guest.wait("waiting")
    for end in sockets[0]:
        end.on_message(lambda _: None)  # still open, and deaf both ways
    host.wait()
    host.tap('[data-target="-1,0"]')
    host.press("confirm")
    host.wait("waiting")
    guest.page.evaluate("dispatchEvent(new Event('online'))")
    assert (guest.wait("choosing"), len(sockets)) == ("choosing", 2)
