"""The page tells the truth about a bad network, and loses nothing to it."""

import re

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import PHONE
from testkit.proxy import proxying
from tests.browser.friends import follow, gather, join, open_table, place
from tests.browser.layout import layout_faults

FILLING = positions.cacao(
    ["1111", "2101"], workers={"0,-1": (1, "0310")}, display=["mine2", "water"], cacao=2
)


@pytest.fixture
def proxy(site):
    with proxying(site) as running:
        yield running


@pytest.fixture
def tab(proxy, visit):
    """A phone behind the proxy, whose timers a test can run ahead."""
    opened = visit(PHONE, url=proxy.url, expected=re.compile("net::|WebSocket|status of 40[19]"))
    opened.page.clock.install()
    opened.page.reload()
    return opened


def in_time(tab, selector, words):
    """Lets the page's time pass, a second at a time, until it says something."""
    found = tab.page.locator(selector, has_text=words)
    for second in range(150):
        if found.count():
            return
        tab.page.clock.fast_forward(1000)
        tab.page.wait_for_timeout(20 + 4 * second)  # ever slower, for a slow machine
    pytest.fail(f"it never said: {words}")


@pytest.mark.journey
def test_a_move_on_a_silent_connection_is_shown_as_on_its_way_and_gets_through(tab, proxy):
    tab.start("cacao", "Aki", "greedy", position=FILLING).wait()
    proxy.stall()
    place(tab, "1,0")
    expect(tab.page.locator(".prompt")).to_contain_text("Sending…")
    in_time(tab, ".prompt", "The connection is poor")
    assert layout_faults(tab) == []
    proxy.heal()
    in_time(tab, ".prompt", "Fill the jungle")
    assert tab.table()["history"] == ["place 1111 1,0"]


@pytest.mark.parametrize("lost", ["/moves", ""])
def test_a_move_whose_answer_is_lost_counts_once_with_no_complaint(tab, proxy, lost):
    tab.start("cacao", "Aki", "greedy", position=FILLING).wait()
    proxy.stall(lost, "down")
    place(tab, "1,0")
    in_time(tab, ".prompt", "Fill the jungle" if lost else "The connection is poor")
    proxy.heal()
    in_time(tab, ".prompt", "Fill the jungle")
    tab.page.clock.fast_forward(4500)
    expect(tab.page.locator(".notice")).to_have_count(0)
    assert tab.table()["history"] == ["place 1111 1,0"]


def test_a_move_pressed_while_offline_is_kept(tab):
    tab.start("cacao", "Aki", "greedy", position=FILLING).wait()
    tab.context.set_offline(True)
    place(tab, "1,0")
    expect(tab.page.locator(".prompt")).to_contain_text("The connection is poor")
    tab.context.set_offline(False)
    in_time(tab, ".prompt", "Fill the jungle")


def test_a_move_that_came_too_late_is_said_not_to_count(tab, proxy, visit):
    _, guest = gather(tab, visit())
    tab.wait()
    proxy.stall()
    place(tab)
    guest.page.evaluate(
        """async () => {
            const [{ id, tokens }] = JSON.parse(localStorage["jungletable.tables"]);
            const { setStandIn } = await import("./client/tables.js");
            await setStandIn(id, tokens[1], true);
        }"""
    )
    proxy.heal()
    in_time(tab, ".notice", "your move was not played")
    assert tab.wait() == "choosing"


def test_a_dead_socket_is_noticed_and_replaced(tab, proxy, visit):
    host, _ = gather(visit(), tab)
    expect(tab.page.locator(".prompt")).to_contain_text("Aki is thinking")
    proxy.stall()
    place(host)
    in_time(tab, ".prompt", "No connection")
    proxy.heal()
    in_time(tab, ".prompt", "Your turn")


def test_the_waiting_room_notices_too(tab, proxy, visit):
    link = open_table(tab, 1)
    proxy.stall()
    in_time(tab, ".waiting-room", "The connection is lost")
    join(visit(), link, "Ben")
    proxy.heal()
    in_time(tab, ".prompt", "Your turn")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_seat_is_not_lost_with_the_answer_to_join(tab, proxy, visit, reloads):
    host = visit()
    follow(tab, open_table(host, 2))
    tab.page.wait_for_selector("#own-name")
    proxy.stall("" if reloads else "/seats/", "down")
    join(tab, None, "Ben")
    expect(host.page.locator(".people")).to_contain_text("Ben")
    if reloads:
        proxy.heal()
        proxy.cut()
        tab.page.reload()
    in_time(tab, "[data-seat='1']", "you")
    expect(host.page.locator(".people .free")).to_have_count(1)


def test_a_line_of_chat_whose_answer_is_lost_is_said_once(tab, proxy, visit):
    host, _ = gather(visit(), tab)
    tab.press("people")
    tab.page.fill("#chat-line", "hello")
    proxy.stall("/chat", "down")
    tab.press("send")
    in_time(tab, "dialog", "does not answer")
    proxy.heal()
    tab.press("send")
    expect(tab.page.locator("#chat-line")).to_have_value("")
    assert host.table()["chat_lines"] == 1


def test_a_damaged_table_is_not_tried_again(visit):
    tab, sockets = visit(), []

    def refuse(route):
        sockets.append(route)
        route.on_message(lambda _: route.close(code=4500, reason="server.damaged"))

    tab.context.route_web_socket("**/live", refuse)
    tab.page.clock.install()
    tab.page.goto(f"{tab.url}/?#/table/any")
    expect(tab.page.get_by_role("status")).to_contain_text("Tell the host")
    tab.page.clock.run_for(60_000)
    assert len(sockets) == 1


def test_a_failure_stays_with_the_screen_that_asked(tab, proxy):
    proxy.stall("POST /api/tables")
    tab.page.click("[data-game=cacao] [data-action=play]")
    expect(tab.page.locator("html")).to_have_attribute("data-waiting", "")
    tab.page.click("[data-place=real_table]")
    tab.page.wait_for_selector(".follow")
    tab.page.clock.fast_forward(20_000)
    expect(tab.page.locator("html")).not_to_have_attribute("data-waiting", "")
    expect(tab.page.locator("dialog[open]")).to_have_count(0)


def test_a_screen_that_does_not_load_can_be_tried_again(tab, proxy):
    proxy.stall("/api/teaching")
    tab.page.click("[data-place=learn]")
    in_time(tab, ".message", "does not answer")
    proxy.heal()
    tab.page.get_by_role("button", name="Try again").click()
    expect(tab.page.locator(".learning-path")).to_be_visible()


@pytest.mark.parametrize("address", ["puzzles/papua/next", "tactics/papua/finish/1"])
def test_an_exercise_outlasts_a_silent_connection(tab, proxy, address):
    tab.go(address, ".task").wait("choosing")
    tab.press("hint")
    proxy.stall()
    tab.action("confirm").dblclick()
    in_time(tab, ".table[data-mode=choosing]", "does not answer")
    assert layout_faults(tab) == []
    proxy.heal()
    tab.press("confirm")
    tab.page.wait_for_selector(".task.solved")
    proxy.stall()
    tab.action("onward").dblclick()
    in_time(tab, "main", "does not answer")
    proxy.heal()
    tab.page.get_by_role("button", name="Try again").click()
    tab.page.wait_for_selector(".task:not(.solved)")
