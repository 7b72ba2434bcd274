"""Hints, the coach, the review, the analysis board and the editor."""

import json
import re

import pytest
from playwright.sync_api import expect

import jungletable as jt
from jungletable.study.plans import describe, read_plan
from testkit import positions
from testkit.browser import PHONE
from tests.browser.screens import MARKUP

WIN_IN_ONE = positions.papua([[47], [48], []], die=3)


@pytest.mark.journey
def test_a_hint_is_set_up_on_the_board_and_can_be_played(visit):
    tab = visit(PHONE).start("papua", "Aki", "greedy", "greedy", position=WIN_IN_ONE)
    tab.wait()
    tab.press("hint")
    expect(tab.page.locator(".advice")).to_contain_text("Reaches the canoe and wins")
    expect(tab.page.locator(".pin")).to_have_count(2)
    tab.press("confirm")
    tab.wait("over")
    tab.press("review")
    expect(tab.page.locator(".review[data-done=true]")).to_contain_text("No turn was clearly")


def test_the_coach_holds_a_blunder_back_until_it_is_insisted_on(visit):
    tab = visit(coach=True).start("papua", "Aki", "greedy", "greedy", position=WIN_IN_ONE)
    tab.wait()
    tab.tap('[data-space="0"]')
    tab.press("confirm")
    expect(tab.page.locator(".advice")).to_contain_text("The better move reaches the canoe")
    assert tab.table()["history"] == []
    tab.press("anyway")
    expect(tab.page.locator(".move-log")).to_contain_text("Aki left the pot")


def test_two_people_get_no_hints_unless_they_agreed(visit):
    tab = visit().start("cacao", "Aki", "Ben")
    tab.wait()
    expect(tab.page.locator("[data-action=hint]")).to_have_count(0)


def test_a_hinted_turn_stays_set_up_to_its_end_even_after_a_reload(visit):
    state, line = before_a_fill()
    view = state.view(0)
    plan = describe(view, read_plan(view, line)) | {"chance": 0.5, "lead": 0}
    tab = visit(PHONE, coach=True).start("cacao", "Aki", "greedy", position=state.position())
    tab.page.route("**/hint*", lambda route: route.fulfill(json={"moves": [plan]}), times=1)
    tab.wait()
    tab.press("hint")
    expect(tab.page.locator(".advice .drawback")).to_have_text(
        "Drawback: it also puts Blue bot to work."
    )
    assert tab.all("[data-planned]", "data-planned") == ["-1,-1"]
    tab.press("reply")
    expect(tab.page.locator(".advice")).to_contain_text("likeliest reply is at the red mark")
    tab.press("close")
    tab.press("confirm")
    expect(tab.page.locator(".prompt h2")).to_contain_text("Fill")
    tab.page.reload()
    expect(tab.page.locator(".advice")).to_contain_text("lays the market")
    tab.press("close")
    tab.press("hint")  # the same plan again, not a new search
    tab.press("confirm")
    expect(tab.page.locator(".option.primary")).to_contain_text("Sell none")
    tab.point(tab.page.locator(".option.primary"))
    expect(tab.page.locator(".advice")).to_have_count(0)
    assert tab.table()["history"][:3] == line


def before_a_fill():
    """A position, and a turn in which each step differs from what the page would suggest."""
    dealt = [*["draw 1111", "draw 2101", "draw 3100"] * 2, "reveal water", "reveal market2"]
    position = (
        jt.Record("cacao", 2, moves=[*dealt, "place 1111 0,-1", "draw 1111"]).state().position()
    )
    position["seats"].reverse()
    position["workers"]["0,-1"]["seat"] = 1
    line = ["place 3100 -1,0", "fill market2 -1,-1", "keep 1"]
    return jt.load_position(position | {"turn": 0}), line


def test_a_review_opens_on_the_costliest_turn_and_lets_it_be_played_on(visit):
    tab = visit()
    tab.open_file(positions.blundered([MARKUP, "Ben", "Chie"]))
    expect(tab.page.locator(".side.better")).to_contain_text("100%")
    expect(tab.page.locator(".difference")).to_contain_text("reaches the canoe and wins")
    expect(tab.page.locator(".review h2")).to_contain_text(MARKUP[:5])
    expect(tab.page.locator(".weakness a")).to_have_attribute("href", "#/tactics/papua/finish")
    tab.page.locator("[data-player='1']").click()
    expect(tab.page.locator(".review")).to_contain_text(
        re.compile("Ben.*100%.*No turn was", re.DOTALL)
    )
    tab.press("set-up")
    expect(tab.page.locator(".advice")).to_contain_text("Reaches the canoe")
    tab.page.locator("[data-player='0']").click()
    tab.page.locator("[data-decision]").click()
    tab.press("retry")
    tab.page.wait_for_selector(".table:not(.study)")
    assert tab.table()["position"] == WIN_IN_ONE


def test_a_review_can_be_stopped(visit):
    tab = visit().start("cacao", *["greedy"] * 4)  # a long game, whose review takes seconds
    tab.press("review")
    tab.page.wait_for_selector(".graph")
    tab.press("stop")
    tab.action("restart").wait_for()
    expect(tab.page.locator(".review")).to_have_attribute("data-done", "false")


def test_lines_for_every_seat_and_a_link_to_one(visit):
    tab = visit()
    tab.open_file(json.dumps(WIN_IN_ONE, indent=2), "position.json")
    tab.wait("choosing")
    tab.tap('[data-space="0"]')
    tab.press("confirm")
    expect(tab.page.locator(".prompt-panel .who")).to_have_text("Blue")
    tab.page.get_by_label("Try another draw or roll").select_option("roll 2")
    expect(tab.page.locator(".prompt-panel h2")).to_contain_text("Move by 2")
    tab.tap('[data-space="48"]')
    tab.press("confirm")
    expect(tab.page.locator(".prompt-panel h2")).to_have_text("Blue wins")
    tab.press("menu")
    tab.press("share-menu")
    other = visit(PHONE)
    other.page.goto(tab.page.get_by_label("A link to this position").input_value())
    expect(other.page.locator(".prompt-panel h2")).to_contain_text("Blue wins")
    other.page.goto(other.page.url[:-12])
    expect(other.page.get_by_role("status")).to_contain_text("damaged or cut short")


def test_a_records_title_date_and_result_are_shown(visit):
    about = f"title: Final {MARKUP[:3]}\ndate: 2024-05-03\nresult: Ben won\n"
    tab = visit(PHONE)
    tab.open_file(about + positions.blundered(["Aki", "Ben", "Chie"]))
    tab.press("summary")  # the review opens on its costliest turn
    shown = tab.page.locator(".move-log .about-record")
    expect(shown).to_be_visible()
    expect(shown).to_have_text("Final <b>2024-05-03 · Result: Ben won")


def test_a_line_tried_from_a_review_outlasts_a_reload(visit):
    tab = visit()
    tab.open_file(positions.blundered(["Aki", "Ben", "Chie"]))
    tab.page.locator(".side.better [data-action=set-up]").click()
    tab.press("confirm")
    tab.wait("over")
    tab.page.reload()
    expect(tab.page.locator(".prompt-panel h2")).to_have_text("Aki wins")
    tab.page.get_by_label("Lines").select_option(label="Main line")
    expect(tab.page.locator(".prompt-panel h2")).to_have_text("Ben wins")
    tab.page.check("input[value=review]")
    expect(tab.page.locator(".errors")).to_contain_text("win chance −")


def test_the_analysis_board_says_when_hands_are_guessed(visit):
    tab = visit(PHONE).start("cacao", "Aki", "Ben", hints=True)
    tab.wait()
    tab.press("menu")
    tab.press("analyse")
    expect(tab.page.locator(".guessed")).to_be_visible()
    tab.page.keyboard.press("n")
    tab.press("confirm")
    expect(tab.page.locator(".prompt-panel .who")).to_have_text("Ben")
    tab.page.reload()
    expect(tab.page.locator(".guessed")).to_be_visible()
    tab.go("analysis/cacao", ".analysis")
    expect(tab.page.locator(".guessed")).to_have_count(0)
