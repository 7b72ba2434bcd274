"""A tournament on phones and on the projector."""

import random
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from jungletable.server.storage import backup
from testkit import tournament_steps as steps
from testkit.browser import DESKTOP, PHONE
from testkit.proxy import proxying
from testkit.serving import serving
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
    tab.press("entrant")
    yield "an entrant's name"
    tab.press("close")
    steps.start_round(tab, "real")
    yield "a round at real tables"
    tab.press("result")
    tab.press("pad")
    tab.page.locator(".pad [inputmode=numeric]").first.fill("70")
    yield "the pad"
    tab.press("finish")
    yield "a result"
    tab.page.locator(".result-rows select").first.select_option("3")
    tab.press("save")
    tab.action("save-anyway").wait_for()
    yield "places that contradict the scores"
    tab.press("by-score")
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
    yield "a guest's link"
    tab.press("close")
    tab.press("more")
    yield "the organiser's link"
    tab.press("end")
    yield "ending in mid-round"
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


@pytest.mark.journey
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
    steps.remove(organiser, "Oma")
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


def test_an_arrival_does_not_take_the_row_that_the_organiser_is_on(visit):
    organiser = visit(PHONE)
    address = steps.hold(organiser)
    organiser.press("people")
    for name in ("Opa", "Oma"):
        steps.add_guest(organiser, name)
    organiser.page.focus("[data-entrant]:has-text('Oma') [data-action=remove]")
    steps.enter(visit(PHONE), address, "Ben")
    expect(organiser.page.locator("[data-entrant] bdi")).to_have_text(["Oma", "Opa", "Ben"])
    organiser.page.keyboard.press("Enter")
    expect(organiser.page.locator("dialog:has([data-action=remove-now])")).to_contain_text("Oma")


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
    link = first.page.locator(".link-to-keep input").input_value().partition("#/")[2]
    assert not second.go(address, ".own-part").page.locator(".organiser").count()
    second.go(link, ".organiser").page.reload()
    second.action("pair").wait_for()
    assert second.page.url.endswith(address)


def call(tab, address, tail="", **body):
    """As the organiser, from outside the page."""
    path = f"{tab.url}/api/{address.replace('/', 's/')}{tail}"
    token = tab.page.evaluate(f"JSON.parse(localStorage['jungletable.organiser.{address[11:]}'])")
    send = tab.page.request.post if tail else tab.page.request.get
    return send(path, headers={"Authorization": f"Bearer {token}"}, data=body or None).json()


def with_guests(tab, names, **plan):
    address = steps.hold(tab, **plan)
    tab.press("people")
    for name in names:
        steps.add_guest(tab, name)
    tab.press("close")
    return address


def test_the_result_dialog_keeps_a_tie_break_and_another_result(visit):
    tab = visit(PHONE, expected=re.compile("status of 409"))
    address = with_guests(tab, ["田中", "田中", "Cho", "Dora"])
    steps.start_round(tab, "real")
    tab.press("rule")
    scores, places = (tab.page.locator(f".result-rows {field}") for field in ("input", "select"))

    def chosen():
        return [one.input_value() for one in places.all()]

    for seat, score in enumerate(("50", "50", "40", "30")):
        scores.nth(seat).fill(score)
    places.nth(0).select_option("2")
    scores.nth(2).fill("60")
    assert chosen() == ["3", "2", "1", "4"]
    places.nth(2).select_option("absent")
    assert chosen() == ["2", "1", "absent", "3"]
    scores.nth(0).fill("51")
    assert chosen() == ["1", "2", "absent", "3"]
    places.nth(0).select_option("3")
    places.nth(3).select_option("1")
    [table] = call(tab, address)["rounds"][0]["tables"]
    call(tab, address, f"/tables/{table['id']}/result", places=[1, 2, 3, 4])
    tab.press("save")
    expect(tab.page.locator("dialog .error")).to_contain_text("but not a better place")
    tab.press("save-anyway")
    expect(tab.page.locator("dialog .error")).to_contain_text("yours was not saved")
    expect(tab.page.locator(".saved-result")).to_contain_text("4th")
    tab.press("save")
    tab.press("save-anyway")
    tab.page.wait_for_selector("dialog[open]", state="hidden")
    assert call(tab, address)["rounds"][0]["tables"][0]["result"]["places"] == [3, 2, None, 1]


def test_both_no_shows_of_the_last_round_are_removed_and_a_latecomer_is_told(visit):
    tab, late = visit(), visit(PHONE)
    address = with_guests(tab, ["Oma", "Opa"], size=2, rounds=1)
    steps.start_round(tab, "screen")
    expect(late.go(address, ".own-part").page.locator(".own-part")).to_contain_text("last round")
    late.action("sign-in").wait_for()
    for name in ("Oma", "Opa"):
        steps.remove(tab, name)
    assert call(tab, address)["rounds"][0]["tables"][0]["result"]["points"] == [0, 0]


def test_an_addition_whose_answer_is_lost_adds_one(visit):
    tab = visit(expected=re.compile("net::"))
    address = steps.hold(tab)
    tab.page.route("**/entrants", lambda route: (route.fetch(), route.abort()), times=1)
    tab.press("people")
    for count in (0, 1, 2):
        tab.page.locator("dialog select").select_option(index=1)
        sign = "[data-entrant]" if count else "dialog .error:has-text('does not answer')"
        expect(tab.page.locator(sign)).to_have_count(count or 1)
    assert len(call(tab, address)["entrants"]) == 2


def test_open_pages_take_a_restored_tournament(visit, tmp_path):
    first, second = (f"sqlite:///{tmp_path}/{name}.db" for name in "ab")
    with serving(first) as server:
        tab, wall = (visit(url=server.url, expected=re.compile("net::|of 404")) for _ in range(2))
        address = with_guests(tab, ["Oma", "Opa"], size=2)
        backup.back_up(first, tmp_path / "backup.db")
        steps.start_round(tab, "screen")
        wall.go(f"{address}/projector", ".live-board")
    backup.restore(tmp_path / "backup.db", second)
    with serving(second, urlsplit(server.url).port):
        for page in (tab.page, wall.page):
            page.wait_for_selector("[data-status=entering]")
            assert not page.locator(".round-table").count()


def test_a_named_table_with_a_game_clock_and_no_take_backs(visit):
    plan = {"name": MARKUP, "clock": {"seconds": 600, "increment": 900}, "take_backs": False}
    host, guest = gather(visit(PHONE), visit(PHONE), **plan)
    place(host)
    guest.wait("choosing")
    expect(host.page.locator("h1")).to_have_text(MARKUP)
    expect(host.page.locator(".clock.stopped")).to_have_text(re.compile(r"2[45]:\d\d"))
    expect(host.action("undo")).to_be_disabled()
