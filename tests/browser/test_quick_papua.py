"""Papua as the page plays it by default."""

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import PHONE
from tests.browser import friends
from tests.browser.players import become

DEFAULTS = {"autoRoll": None, "autoForced": None}
PACE = """async ([events, ownSeats]) => {
    const { papua } = await import("./games/papua/index.js");
    const table = { details: { board: "s".repeat(20) } };
    const session = { ownSeats, botSeats: [1, 2], draft: {}, table };
    session.name = session.clearNotice = () => {};
    const viewport = { size: { width: 300, height: 300 }, reveal() {} };
    return papua.play(session, viewport).animate({ events });
}"""


@pytest.mark.journey
def test_the_one_tap_game_is_islet_and_asks_only_real_choices(visit):
    tab = visit(PHONE, **DEFAULTS)
    tab.page.tap("[data-game=papua] [data-action=play]")
    tab.page.wait_for_selector(".run-choice, .count")
    table = tab.table()
    assert table["options"]["board"] == "islet"
    assert len(table["legal_moves"]) > 1 and table["position"]["pieces"][0]


def test_one_of_two_moves_is_a_tap_and_a_confirm(visit):
    tab = visit(PHONE).start(
        "papua", "Aki", "Ben", "Cho", position=positions.papua([[2], [], []], 1)
    )
    tab.wait()
    choices = tab.page.locator(".run-choice")
    expect(choices).to_have_text(["1", "3"])
    tab.point(choices.first)
    tab.press("confirm")
    tab.wait("held")
    assert tab.table()["history"][0] == "move pot"


def test_a_bots_move_lingers_only_if_it_touches_the_player(visit):
    tab = visit(PHONE).go("rules/papua", "figure")
    alone = {"type": "single", "seat": 1, "die": 3, "to": 5}
    alone["movers"] = [{"seat": 1, "from": 2, "to": 5}]
    along = alone | {"movers": [{"seat": 0, "from": 1, "to": 4}, *alone["movers"]]}
    hits = [[alone, {"type": "hit", "seat": seat, "space": 5}] for seat in (0, 2)]
    for events, is_brisk in (([alone], True), ([along], False), (hits[0], False), (hits[1], True)):
        played, watched = (tab.page.evaluate(PACE, [events, own]) for own in ([0], []))
        assert played == pytest.approx(watched * (0.4 if is_brisk else 1))


def test_the_page_does_not_make_the_first_move_of_a_game_that_counts(visit):
    become(host := visit(**DEFAULTS), "Aki")
    guests = [visit(**DEFAULTS) for _ in range(2)]
    tabs = friends.gather(host, *guests, game="papua", rated=True)
    mover = tabs[host.table()["to_move"]]
    mover.wait("choosing")
    mover.page.evaluate("new Promise(done => setTimeout(done))")  # after a forced move's own timer
    mover.press("confirm")
    tabs[(tabs.index(mover) + 1) % 3].wait("choosing")
    assert len(host.table()["played"]) == 1
