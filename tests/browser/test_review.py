"""A review is stored, and its mistakes are replayed as puzzles."""

import random
import re

import pytest
from playwright.sync_api import expect

import jungletable as jt
from jungletable.study.review import mean_accuracy
from testkit import positions
from testkit.browser import PHONE
from testkit.games import walk
from tests.browser.layout import SHORT, layout_faults


@pytest.mark.parametrize("at_a_table", [False, True])
def test_a_review_is_the_same_when_opened_again(visit, at_a_table):
    tab, record = visit(), positions.blundered(["Aki", "Ben", "Chie"])
    if at_a_table:
        tab.start("papua", "Aki", "greedy", "greedy", record=record).press("review")
    else:
        tab.open_file(record)
    tab.page.wait_for_selector(".comparison")
    with tab.page.expect_request("**/review*"):
        tab.press("deeper")
    done = tab.page.locator(".review[data-done=true]")
    text, graph = done.inner_text(), tab.all(".graph polyline", "points")
    tab.page.reload()
    tab.page.wait_for_selector(".comparison")
    assert (done.inner_text(), tab.all(".graph polyline", "points")) == (text, graph)


@pytest.mark.journey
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


# What a review of turns with these accuracies shows.
SHOWN = """async games => {
    const { Review } = await import("./features/review/review.js");
    const { wholePercent } = await import("./ui/text/messages.js");
    return games.map(turns => {
        const review = new Review({ scores: [0], seats: [] });
        for (const [index, turn] of turns.entries()) review.decisions.set(index, { seat: 0, turn });
        return [review.accuracy(0), wholePercent(review.accuracy(0))];
    });
}"""


def test_the_review_gives_the_accuracy_that_the_list_of_games_is_sent(visit):
    rng = random.Random(0)
    games = [
        [{"accuracy": rng.randint(970, 1000) / 10} for _ in range(rng.randint(1, 12))]
        for _ in range(300)
    ]
    sent = [mean_accuracy(turns) for turns in games]
    assert visit().page.evaluate(SHOWN, games) == [[one, f"{int(one + 0.5)}%"] for one in sent]


def test_a_costly_turns_figures_have_labels_and_its_text_is_whole_on_a_short_phone(visit):
    tab = visit(SHORT)
    moves = [move for _, move in walk(("cacao", 4, {"modules": "big"}), 3, 70) if move]
    tab.open_file(jt.Record("cacao", 4, options={"modules": "big"}, moves=moves).text())
    tab.press("review")
    labelled = re.compile(r"win chance \d+%final margin [+−]?\d")
    expect(tab.page.locator(".side.better h2")).to_contain_text(labelled)
    hidden = "text => text.scrollHeight - text.clientHeight"
    assert tab.page.locator(".difference > p").evaluate(hidden) == 0
    assert layout_faults(tab) == []
