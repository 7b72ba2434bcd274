"""Brings people in separate browsers to one table."""

from playwright.sync_api import expect

from testkit.browser import PHONE

NAMES = ("花子", "Ben", "Cho")


def invite(tab, game="cacao", players=2, seconds=None, public=False):
    tab.set_up(game, with_friends=True)
    tab.page.locator(f".segments input[value='{players}']").check()
    tab.page.locator(".seat-rows input").fill("Aki")
    if seconds:
        tab.page.locator(".toggle select").first.select_option(str(seconds))
    if public:
        tab.page.locator("dialog .toggle [type=checkbox]").first.check()
    tab.press("start")
    return tab.page.locator(".invitation .link-row input").input_value()


def open_table(host, guests, **plan):
    """Gives the table's link."""
    seats = [{"kind": "human", "name": "Aki"}] + [{"kind": "human", "isRemote": True}] * guests
    plan = {"game": "cacao", "options": {}, "seats": seats} | plan
    host.page.evaluate(
        "async plan => (await import('./features/setup/start_table.js')).startTable(plan)", plan
    )
    return host.page.locator(".invitation .link-row input").input_value()


def follow(tab, link):
    """By the tab's own way to the server, which may be a proxy."""
    tab.page.goto(f"{tab.url}/#{link.partition('#')[2]}")


def join(tab, link, name):
    if link:
        follow(tab, link)
    tab.page.locator("#own-name").fill(name)
    tab.press("join")


def gather(host, *guests, **plan):
    link = open_table(host, len(guests), **plan)
    for guest, name in zip(guests, NAMES, strict=False):
        join(guest, link, name)
        guest.page.wait_for_selector(".table, [data-action=leave]")
    for tab in (host, *guests):
        tab.page.wait_for_selector(".table")
    return host, *guests


def pair(visit, **plan):
    """Two people in a game that the plan sets up."""
    return gather(visit(), visit(PHONE, "ja"), **plan)


def place(tab, square="-1,0"):
    tab.wait("choosing")
    tab.tap(f'[data-target="{square}"]')
    tab.press("confirm")


def open_players(tab):
    tab.press("menu")
    tab.press("links")


def leave(tab):
    """Gives the address to come back to."""
    address = tab.page.url
    tab.page.goto("about:blank")
    return address


def friends_screens(tab, other, third):
    """Yields the name of each screen while `tab` shows it."""
    link = open_table(tab, 2, seconds=86400)
    join(other, link, "長い名前" * 10)
    tab.page.wait_for_selector("[data-seat='1'] [data-action=remove]")
    yield "waiting room"
    tab.press("close-table")
    yield "closing the table"
    tab.press("close")
    join(third, link, "Ben")
    place(tab)
    place(other, "2,1")
    third.wait("choosing")
    yield "waiting for a move"
    other.press("people")
    for count in range(1, 9):
        other.page.fill("#chat-line", "よろしくお願いします " * count)
        other.press("send")
        expect(other.page.locator("#chat-line")).to_have_value("")
    tab.press("people")
    yield "chat"
    tab.press("close")
    tab.page.reload()
    tab.press("undo")
    tab.action("withdraw").wait_for()
    yield "asking for a take-back"
    tab.press("withdraw")
    other.press("close")
    expect(other.action("undo")).to_be_enabled()
    other.press("undo")
    tab.action("agree").wait_for()
    yield "being asked"
    tab.press("refuse")
    leave(third)
    open_players(tab)
    tab.press("reissue")
    tab.page.wait_for_selector(".people .link-row")
    yield "players"
    tab.press("replace-link")
    yield "replacing the link"
    tab.go("", ".running-games")
    yield "your games"
