"""A tournament on phones and on the projector."""

import random
import re

import pytest
from playwright.sync_api import expect

from testkit import tournament_steps as steps
from testkit.browser import DESKTOP, PHONE
from testkit.proxy import proxying
from tests.browser.friends import gather, place
from tests.browser.layout import SMALL, faults_by_screen
from tests.browser.screens import LONG, MARKUP
from tests.browser.test_access import RUN_AXE
from tests.browser.test_network import in_time


def tournament_screens(tab, phone):
    """`tab` is the organiser's, who plays too. Yields the name of each screen that it shows."""
    tab.go("tournament/new", ".labelled")
    yield "the plan"
    address = steps.hold(tab, MARKUP + LONG[:30], rounds=2)
    yield "open for entries"
    steps.enter(tab, address, LONG)
    steps.enter(phone, address, MARKUP)
    tab.press("people")
    for name in ("Oma", "W" * 40, "花子", "Ben", "Cho"):
        steps.add_guest(tab, name)
    yield "the entrants"
    tab.press("close")
    steps.start_round(tab, "real")
    yield "a round at real tables"
    tab.press("result")
    tab.press("pad")
    tab.page.locator(".pad [inputmode=numeric]").first.fill("70")
    yield "the pad"
    tab.press("finish")
    yield "a result"
    tab.press("save")
    tab.page.wait_for_selector(".own-part .won")
    for which in (":has(.own)", ":not(:has(.own))"):  # the last result folds the round away
        table = tab.page.locator(f".round-table{which}")
        scores = range(50, 50 + table.locator(".table-seats li").count())
        tab.point(table.locator("[data-action=rule]"))
        steps.type_scores(tab, scores)
    tab.page.click("summary")
    yield "the standings, and a correction"
    steps.start_round(tab, "screen")
    yield "a round on screen"
    tab.press("hand-over")
    tab.press("make-link")
    tab.action("sit-here").wait_for()
    yield "a guest's seat"
    tab.press("close")
    tab.press("more")
    yield "the organiser's link"
    tab.go(f"{address}/projector", ".live-board")
    yield "the projector"


@pytest.mark.parametrize(("size", "language"), [(SMALL, "ja"), (DESKTOP, "en")])
def test_every_screen_fits_and_can_be_read(visit, axe, size, language):
    tab = visit(size, language)
    tab.page.evaluate(axe)

    def checked():
        for screen in tournament_screens(tab, visit(PHONE)):
            assert tab.page.evaluate(RUN_AXE) == [], screen
            assert not tab.page.locator("bdi b").count()
            yield screen

    assert faults_by_screen(tab, checked()) == {}


def test_an_evening_with_a_late_arrival_and_a_no_show(visit):
    organiser, aki, ben = visit(), visit(PHONE), visit(PHONE, "ja")
    address = steps.hold(organiser, size=2, rounds=2)
    steps.enter(aki, address, "Aki")
    organiser.press("people")
    steps.add_guest(organiser, "Oma")
    organiser.press("close")
    steps.start_round(organiser, "screen")
    steps.enter(ben, address, "Ben")
    aki.press("play")
    expect(aki.page.locator("h1")).to_have_text("Friday")
    if aki.wait("choosing", "waiting") == "choosing":
        aki.answer(random.Random(1))
    organiser.press("people")
    organiser.page.click("[data-entrant]:has-text('Oma') [data-action=remove]")
    organiser.press("remove-now")
    aki.page.wait_for_selector("dialog[open]")
    aki.press("tournament")
    expect(aki.page.locator(".own-part")).to_contain_text("Absent")
    steps.start_round(organiser, "real")
    ben.page.wait_for_selector(".whereabouts")
    ben.page.reload()
    ben.press("result")
    ben.press("save")
    expect(ben.page.locator("dialog .error")).to_contain_text("全員の順位")
    names = ben.page.locator(".result-rows bdi").all_inner_texts()
    steps.type_scores(ben, ["６０" if name == "Ben" else "50" for name in names])
    expect(aki.page.locator(".own-part")).to_contain_text("2 of 2")
    assert steps.standings(aki) == [
        ["1", "Ben", "6", "6.0", "1", "+5"],
        ["2", "Aki", "6", "6.0", "1", "−5"],
    ]


def test_a_round_whose_answer_is_lost_is_paired_once(visit, site):
    with proxying(site) as proxy:
        tab = visit(PHONE, url=proxy.url, expected=re.compile("net::|status of 409"))
        tab.page.clock.install()
        tab.page.reload()
        address = steps.hold(tab)
        tab.press("people")
        for name in ("Oma", "Opa"):
            steps.add_guest(tab, name)
        tab.press("close")
        tab.press("pair")
        proxy.stall(direction="down")
        tab.action("pair-now").dblclick()
        in_time(tab, "dialog", "does not answer")
        in_time(tab, "main", "out of date")
        proxy.heal()
        tab.press("pair-now")
        tab.page.wait_for_selector("dialog[open]", state="hidden")
        in_time(tab, ".stage", "Round 1 of 3")
    assert (
        len(tab.page.request.get(f"{site}/api/{address.replace('/', 's/')}").json()["rounds"]) == 1
    )


def test_the_organisers_link_works_on_another_device(visit):
    first, second = visit(), visit(PHONE)
    address = steps.hold(first)
    first.press("more")
    link = first.page.locator("dialog input").input_value().partition("#/")[2]
    assert not second.go(address, ".own-part").page.locator(".organiser").count()
    second.go(link, ".organiser").page.reload()
    second.action("pair").wait_for()
    assert second.page.url.endswith(address)


def test_a_named_table_with_a_game_clock_and_no_take_backs(visit):
    plan = {"name": MARKUP, "clock": {"seconds": 600, "increment": 900}, "take_backs": False}
    host, guest = gather(visit(PHONE), visit(PHONE), **plan)
    place(host)
    guest.wait("choosing")
    expect(host.page.locator("h1")).to_have_text(MARKUP)
    expect(host.page.locator(".clock.stopped")).to_have_text(re.compile(r"2[45]:\d\d"))
    expect(host.action("undo")).to_be_disabled()
