"""The four places, and where Back leads."""

import json
import random
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import PHONE
from tests.browser.history import stored
from tests.browser.players import resign
from tests.browser.test_learning import follow_the_answer


def open_place(tab, place, sign):
    tab.point(tab.page.locator(f"[data-place={place}]"))
    tab.page.wait_for_selector(sign)


def back(tab, sign):
    tab.page.evaluate("history.back()")
    tab.page.wait_for_selector(sign)


def leaves_the_app(tab):
    tab.page.evaluate("void setTimeout(() => history.back())")
    tab.page.wait_for_url("about:blank")
    return True


@pytest.mark.journey
def test_back_leads_from_any_place_to_play_and_then_out(visit):
    tab = visit(PHONE)
    for place, sign in (("learn", ".learn-page"), ("real_table", ".follow"), ("me", ".profile")):
        open_place(tab, place, sign)
        expect(tab.page.locator("[aria-current=page]")).to_have_attribute("data-place", place)
    tab.press("history")
    tab.page.wait_for_selector(".history-tabs")
    tab.point(tab.page.locator(".history-tabs a").nth(1))
    tab.page.wait_for_selector(".totals")
    back(tab, ".profile")
    back(tab, ".home")
    assert leaves_the_app(tab)


def test_back_closes_a_dialog_first_and_a_closed_one_costs_no_press(visit):
    tab = visit(PHONE)
    dialog = tab.page.locator("dialog[open]")
    tab.set_up("cacao").page.evaluate("history.back()")
    expect(dialog).to_have_count(0)
    expect(tab.page.locator(".home")).to_be_visible()
    tab.set_up("cacao").press("close")
    tab.set_up("cacao").press("start")
    tab.wait()
    expect(tab.page.locator(".place-bar")).to_have_count(0)
    tab.press("menu")
    tab.page.reload()
    tab.wait()
    back(tab, ".home")
    assert leaves_the_app(tab)


def test_an_address_that_a_dialog_changed_outlasts_back(visit):
    tab = visit(PHONE).go("sheet/cacao", "figure")
    tab.press("modules")
    tab.page.check("dialog input[value=gems]")
    tab.page.evaluate("history.back()")
    expect(tab.page.locator("dialog[open]")).to_have_count(0)
    expect(tab.page).to_have_url(re.compile("gems"))
    expect(tab.page.locator(".paper-title")).to_contain_text("Gem")


def test_back_does_not_walk_through_games_or_puzzles_that_are_done(visit):
    tab = visit(PHONE)
    tab.page.tap("[data-game=cacao] [data-action=play]")
    first = (tab.wait(), tab.page.url)[1]
    resign(tab)
    tab.press_in_result("rematch")
    tab.wait("choosing")
    assert tab.page.url != first
    back(tab, ".home")
    tab.press("daily")
    follow_the_answer(tab)
    tab.press("onward")
    tab.page.wait_for_selector(".task:not(.solved)")
    tab.press("back")
    expect(tab.action("daily")).to_contain_text("Solved")
    assert leaves_the_app(tab)


def test_the_arrow_of_a_shared_link_stays_in_the_app(visit, site):
    tab = visit(PHONE, url=f"{site}/#/rules/papua", sign="figure")
    tab.press("back")
    expect(tab.page.locator(".learn-page")).to_have_attribute("data-game", "papua")


def test_a_waiting_game_is_pictured_first_and_the_introductions_shrink(visit):
    tab = visit(PHONE)
    expect(tab.page.locator(".game-card [data-action=learn]")).to_have_count(2)
    position = positions.cacao_when(positions.with_tiles(12))
    tab.start("cacao", "Aki", "greedy", position=position).wait()
    tab.press("home")
    tiles = len(position["jungle"]) + len(position["workers"])
    expect(tab.page.locator(".leads .thumbnail [data-square]")).to_have_count(tiles)
    expect(tab.page.locator(".home")).not_to_contain_text("Lay your workers")
    expect(tab.page.locator(".home .primary")).to_have_count(0)
    assert '"hand"' not in json.dumps(stored(tab, "thumbnails"))
    tab.page.tap(".leads a")
    resign(tab)
    tab.go("me", ".ended-games")
    tab.page.wait_for_function("() => localStorage['jungletable.thumbnails'] === '{}'")


def test_days_in_a_row_go_by_the_local_date_and_end_without_a_word(visit):
    tab = visit(PHONE, context={"timezone_id": "Asia/Tokyo"})
    late = datetime(2030, 5, 1, 14, 30, tzinfo=UTC)  # 23:30 there
    tab.page.clock.set_fixed_time(late)
    tab.start("cacao", "Aki", "greedy").answer(random.Random(1))
    expect(tab.go("", ".home").page.locator(".streak")).to_have_count(0)
    tab.page.clock.set_fixed_time(late + timedelta(hours=1))
    tab.go("puzzles/papua/daily", ".task").press("hint")
    for hours, shown in ((1, ["2 days"]), (48, ["2 days"]), (49, [])):
        tab.page.clock.set_fixed_time(late + timedelta(hours=hours))
        expect(tab.go("learn", ".learn-page").go("", ".home").page.locator(".streak")).to_have_text(
            shown
        )


@pytest.mark.journey
def test_the_path_leads_on_and_does_not_send_back(visit):
    tab = visit(PHONE).go("learn", ".learn-page")
    current = tab.page.locator("[aria-current=step]")
    tab.press("next")
    follow_the_answer(tab)
    tab.press("back")
    expect(current).to_contain_text(re.compile(r"Lessons\s*1 of"))
    tab.press("first-game")
    resign(tab)
    expect(tab.page.locator("dialog .result")).to_contain_text("resigned")
    expect(tab.page.locator(".milestones")).to_have_count(0)
    tab.go("learn", ".learn-page")
    expect(current).to_contain_text(re.compile(r"Lessons\s*1 of"))
    tab.press("choose-papua")
    expect(current).to_contain_text(re.compile(r"Lessons\s*0 of"))
    tab.press("first-game")
    resign(tab)
    tab.wait("over")
    tab.go("learn", ".learn-page")
    expect(current).to_contain_text("Tactics")


def test_ones_own_mistakes_are_counted_as_they_are_put_right(visit):
    record = positions.blundered(["Aki", "Ben", "Chie"])
    tab = visit(PHONE).start("papua", "Aki", "greedy", "greedy", record=record)
    tab.wait("over")
    tab.go("mistakes/papua", ".row").press("practise")
    tab.page.wait_for_selector(".practice")
    tab.press("hint")
    tab.press("confirm")
    tab.page.wait_for_selector(".solved")
    tab.press("back")
    expect(tab.action("practise")).to_contain_text(re.compile(r"1 of \d+ put right"))


def test_the_set_up_folds_away_only_what_was_not_chosen(visit):
    tab = visit(PHONE)
    opener = tab.page.locator("[data-game=cacao] [data-action=set-up]")
    tab.point(opener)
    expect(tab.page.locator(".length")).to_have_text("About 6 minutes")
    expect(tab.page.locator("input[value=huts]")).to_be_hidden()
    tab.press("more-options")
    tab.page.check("input[value=huts]")
    tab.press("start")
    tab.wait()
    tab.go("", ".home").point(opener)
    expect(tab.page.locator("input[value=huts]")).to_be_visible()


def test_one_device_starts_with_people_and_a_rated_game_points_at_the_missing_name(visit):
    tab = visit(PHONE)
    tab.press("together")
    tab.press("invite-cacao")
    tab.page.check("input[value='3']")
    expect(tab.page.locator(".seat-rows input")).to_have_count(3)
    tab.press("close")
    tab.set_up("cacao", with_friends=True).page.get_by_label("Rated game").check()
    tab.press("start")
    expect(tab.page.get_by_label("Name for seat 1")).to_be_focused()
