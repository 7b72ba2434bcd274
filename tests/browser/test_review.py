"""A review is stored, and its mistakes are replayed as puzzles."""

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import PHONE


@pytest.mark.parametrize("at_a_table", [False, True])
def test_a_review_is_the_same_when_opened_again(visit, at_a_table):
    tab, record = visit(), positions.blundered(["Aki", "Ben", "Chie"])
    if at_a_table:
        tab.start("papua", "Aki", "greedy", "greedy", record=record).press("review")
    else:
        tab.open_file(record)
    tab.page.wait_for_selector(".comparison")
    tab.press("deeper")
    tab.action("stop").wait_for()
    done = tab.page.locator(".review[data-done=true]")
    text, graph = done.inner_text(), tab.all(".graph polyline", "points")
    tab.page.reload()
    tab.page.wait_for_selector(".comparison")
    assert (done.inner_text(), tab.all(".graph polyline", "points")) == (text, graph)


def test_mistakes_are_replayed_and_any_move_as_good_as_the_best_is_accepted(visit):
    tab = visit(PHONE)
    tab.open_file(positions.blundered(["Aki", "Ben", "Chie"]))
    tab.page.wait_for_selector(".comparison")
    expect(tab.page.locator(".seats")).to_be_visible()
    tab.press("practice")
    tab.page.wait_for_selector(".practice")
    tab.page.reload()
    tab.wait("choosing")
    tab.tap('[data-space="0"]')
    tab.press("confirm")
    expect(tab.page.locator(".missed")).to_contain_text("That is what was played")
    tab.press("show")
    tab.press("confirm")
    expect(tab.page.locator(".solved")).to_contain_text("That is the best turn")
    tab.press("onward")
    tab.page.wait_for_selector(".analysis .comparison")

    # As if the review had named another of two winning moves.
    tab.page.evaluate("""() => {
        const saved = localStorage["jungletable.reviews"];
        localStorage["jungletable.reviews"] = saved.replaceAll('["move 47"]', '["move 1"]');
    }""")
    tab.press("practice")
    tab.page.wait_for_selector(".practice")
    tab.tap('[data-space="47"]')
    tab.press("confirm")
    expect(tab.page.locator(".solved")).to_contain_text("as good as the best")
    tab.point(tab.page.locator(".lesson-link"))
    expect(tab.page.get_by_role("heading", name="The finish")).to_be_visible()
