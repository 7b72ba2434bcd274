"""A walk past the screens of a game night, as `screens.py` has for the rest."""

from testkit.host import Host, cardboard
from tests.browser.screens import LONG, MARKUP

OPENING = ["reveal mine2", "reveal water", "place 0310 1,0", "place 1111 2,1", "fill mine2 2,0"]


def every_evening_screen(tab):
    for address, sign in (
        ("evenings", ".empty"),
        ("teach/papua", ".checklist li"),
        ("teach/cacao", ".checklist li"),
        ("teach/papua/6", ".moving"),
        ("rules/papua/questions", ".questions figure"),
        ("crib/cacao/huts", ".crib .legend"),
    ):
        tab.go(address, sign)
        yield address
    tab.press("devices")
    tab.page.wait_for_selector(".crib-code")
    yield "the crib's code"
    tab.press("close")
    yield from _cacao(Host(tab))
    yield from _papua(Host(tab))
    yield from _results(tab)


def _cacao(host):
    tab = host.tab
    tab.go("teach/cacao/9", ".moving").press("first-round")
    tab.page.check("dialog [value='4']")
    for seat, name in enumerate((LONG, MARKUP)):
        tab.page.locator(".seat-rows input").nth(seat).fill(name)
    tab.press("colour")
    yield "a real table's set-up"
    tab.press("start")
    host.follow(OPENING[:2])
    tab.tap('[data-target="1,0"]')
    yield "the tile as it lies"
    host.follow(OPENING)
    yield "a first round, and a reveal"
    host.enter("reveal sun")
    tab.press("edit")
    yield "who forgot to work"
    tab.press("close")
    tab.page.focus(".surface")
    (x, y), (left, _) = tab.centre('[data-target="0,-1"]'), tab.centre('[data-target="-1,0"]')
    tab.page.mouse.click(2 * x - left, y)
    tab.page.wait_for_selector(".broken-rule")
    yield "a move against the rules"
    tab.press("hint")
    yield "the hand for a hint"
    tab.press("close")
    if tab.action("log").count():
        tab.press("log")
    tab.press("previous")
    tab.page.wait_for_selector(".corrections")
    yield "a turn to correct"
    tab.point(tab.page.locator("[data-action=correct]").first)
    tab.action("keep-entry").wait_for()
    yield "a correction"
    host.open("cacao", "greedy", LONG)
    host.enter("reveal mine2")
    host.enter("reveal water")
    tab.page.wait_for_selector(".for-bot")
    tab.wait()
    yield "a bot's move to lay"


def _papua(host):
    host.open("papua", LONG, MARKUP, *"ABCD", board="islet")
    yield "who starts"
    host.follow(cardboard("papua", 6, 1, board="islet")[0][:8])
    yield "a roll"


def _results(tab):
    tab.go("at-the-table", ".follow").press("choose-cacao")
    yield "a game to go on with"
    tab.press("type-result")
    tab.page.check("dialog [value='2']")
    for seat, name in enumerate((LONG, MARKUP)):
        tab.page.locator(".typed-result .person").nth(seat).fill(name)
        tab.page.locator(".typed-score").nth(seat).fill(f"5{seat}")
    yield "a result to type"
    tab.press("save")
    tab.press("person")
    yield "game nights"
    tab.press("share")
    tab.page.wait_for_selector(".offered")
    yield "an evening's picture"
    tab.press("close")
