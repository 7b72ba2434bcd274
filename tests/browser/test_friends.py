"""Friends at one table, each in a browser of their own."""

import random
import re

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.driver import NARROW, PHONE
from tests.browser.test_access import RUN_AXE

NASTY = '<b>&"' + "あ" * 35


def invite(tab, game="cacao", players=2, seconds=None, public=False):
    tab.page.locator(f"[data-game={game}] [data-action=friends]").click()
    tab.page.locator(f".segments input[value='{players}']").check()
    tab.page.locator(".seat-rows input").fill("Aki")
    if seconds:
        tab.page.locator(".toggle select").select_option(str(seconds))
    if public:
        tab.page.locator("dialog .toggle input").first.check()
    tab.press("start")
    return tab.page.locator(".invitation input").input_value()


def join(tab, link, name):
    if link:
        tab.page.goto(link)
    tab.page.locator("#own-name").fill(name)
    tab.press("join")


def pair(visit, **plan):
    """Two people in a game that the plan sets up."""
    host, guest = visit(), visit(PHONE, "ja")
    seats = [{"kind": "human", "name": "Aki"}, {"kind": "human", "isRemote": True}]
    plan = {"game": "cacao", "options": {}, "seats": seats} | plan
    host.page.evaluate("async plan => (await import('./shell/start.js')).startTable(plan)", plan)
    join(guest, host.page.locator(".invitation input").input_value(), "花子")
    guest.page.wait_for_selector(".table")
    return host, guest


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
    for tab in (host, guest):
        assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        tab.page.evaluate(axe)
        assert tab.page.evaluate(RUN_AXE) == []
    assert host.page.evaluate("document.querySelector('.invitation img').naturalWidth")
    for seat in (2, 3):
        host.page.locator(f"[data-seat='{seat}'] select").select_option("easy")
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
    expect(host.page.locator(".glimpse")).to_have_text("<i>よろしく</i>")
    guest.page.evaluate(axe)
    assert guest.page.evaluate(RUN_AXE) == []
    guest.press("close")
    host.press("confirm")  # the chat has not undone the choice
    guest.wait("choosing")
    host.press("undo")
    expect(guest.page.locator(".banner")).to_contain_text("Akiが「待った」")
    assert guest.page.evaluate(RUN_AXE) == []
    guest.press("refuse")
    expect(host.page.locator(".notice")).to_contain_text("not taken back")
    host.press("undo")
    guest.press("agree")
    host.wait("choosing")
    assert not any(move.startswith("place") for move in host.table()["history"])
    host.start("papua", "Aki", "easy", "easy").page.goto(f"{host.url}/#/")
    expect(host.page.locator(".shelf:not(.lobby) li").first).to_contain_text("Your turn")


def test_a_seat_moves_to_another_device_and_is_issued_anew(visit):
    host, guest = pair(visit)
    host.press("people")
    private = host.page.get_by_label("Your seat on another device").input_value()
    laptop = visit()
    laptop.page.goto(private)
    assert laptop.wait() == "choosing"
    assert "seat" not in laptop.page.url
    laptop.tap('[data-target="-1,0"]')
    laptop.press("confirm")
    host.wait("waiting")

    table = guest.page.url
    guest.page.goto("about:blank")
    expect(host.page.locator(".seat.away")).to_contain_text("花子")
    host.press("reissue")
    found = visit()
    found.page.goto(host.page.get_by_label("The seat's new link").input_value())
    assert found.wait() == "choosing"
    guest.page.goto(table)
    guest.press("reclaim")
    expect(found.page.locator(".notice")).to_contain_text("watching")


def test_a_bot_stands_in_and_the_clock_moves(visit):
    host, guest = pair(visit, seconds=2)
    expect(guest.page.locator(".journal")).to_contain_text("時間切れ")
    host.press("people")
    host.page.get_by_label("Let a bot play for me").click()
    expect(guest.page.locator(".seat[data-seat='0']")).to_contain_text("代打")
    host.press("return")
    expect(guest.page.locator(".seat[data-seat='0']")).not_to_contain_text("代打")


def test_a_hidden_tab_is_told_of_its_turn(visit):
    host, guest = pair(visit)
    guest.page.evaluate(
        """async () => {
            window.told = [];
            window.Notification = class {
                static permission = "granted";
                constructor(title, { body }) { told.push([title, body]); }
            };
            Object.defineProperty(document, "hidden", { value: true });
            (await import("./shell/settings.js")).changeSettings({ notify: true });
        }"""
    )
    while host.table()["to_move"] == 0:
        host.answer(random.Random(1))
        host.wait("waiting", "choosing")
    expect(guest.page).to_have_title(re.compile("^あなたの番"))
    assert guest.page.evaluate("told") == [["あなたの番", "カカオ"]]


def test_a_rematch_keeps_the_people(visit):
    position = positions.cacao(["1111"], rival_hand=[])
    host, guest = pair(visit, record=positions.record(position))
    host.wait()
    host.tap('[data-target="-1,0"]')
    host.press("confirm")
    for tab in (host, guest):
        tab.page.wait_for_selector("dialog[open]")
    host.press("rematch")
    guest.press("close")
    guest.press("follow")
    assert (guest.wait("choosing"), host.wait("waiting")) == ("choosing", "waiting")
    assert host.page.url == guest.page.url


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
