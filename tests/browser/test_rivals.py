"""Rivals at the player's level, and the deal of the day."""

import random
from datetime import datetime

import pytest
from playwright.sync_api import expect

import jungletable as jt
from testkit.browser import NARROW
from tests.browser.layout import faults_by_screen
from tests.browser.test_access import RUN_AXE
from tests.browser.test_whole_games import play_out


def play_as(tab, level):
    """Plays the open table to its end through the server, as that bot would."""
    saved = tab.page.evaluate("JSON.parse(localStorage['jungletable.tables'])[0]")
    ((seat, token),) = saved["tokens"].items()
    while (
        tab.wait("choosing", "held", "over") != "over" and (now := tab.table())["status"] != "over"
    ):
        if now["legal_moves"]:
            move = jt.new_bot(level, 1).choose(jt.load_view(now["position"], int(seat)))
            tab.page.request.post(
                f"{tab.url}/api/tables/{saved['id']}/moves",
                data={"version": now["version"], "move": move},
                headers={"Authorization": f"Bearer {token}"},
            )


def test_a_strong_game_lifts_the_level_and_the_next_rival_but_one_with_a_hint_does_not(visit):
    tab = visit(NARROW)
    tab.page.tap("[data-game=cacao] [data-action=play]")
    expect(tab.page.locator(".seat:has(.face) bdi")).to_have_text("Sloth")
    play_as(tab, "eagle")
    expect(tab.page.locator(".milestones")).to_contain_text("first win against Sloth")
    level = tab.page.evaluate("+localStorage['jungletable.level.cacao']")
    rival = jt.RIVALS["cacao"][round(level)].capitalize()
    assert rival != "Sloth"
    tab.press_in_result("next-rival")
    expect(tab.page.locator(".seat:has(.face) bdi")).to_have_text(rival)
    tab.wait()
    tab.press("hint")
    tab.page.wait_for_selector(".rated")
    play_as(tab, "random")
    expect(tab.page.locator(".milestones")).to_be_visible()
    expect(tab.page.locator(".own-level")).to_have_count(0)
    tab.go("progress/cacao", ".ladder")
    assert tab.all(".ladder button:has(.beaten)", "data-rival") == ["sloth"]
    expect(tab.page.locator(".ladder [aria-current=true] b")).to_contain_text(rival)
    expect(tab.go("", ".home").page.locator(".game-card").first).to_contain_text(rival)


def test_a_level_that_was_chosen_before_the_ladder_is_the_first_rung(visit):
    tab = visit(level="hard")
    tab.page.click("[data-game=papua] [data-action=set-up]")
    expect(tab.page.locator(".rival b")).to_contain_text("Hornbill")
    tab.press("minus")
    tab.page.eval_on_selector("dialog .fold", "fold => { fold.open = true; }")
    tab.page.select_option("dialog .fold select", "180")
    tab.press("start")
    tab.wait()
    now = tab.table()
    assert [seat["level"] for seat in now["seats"]] == [None, *["kangaroo"] * 3]
    assert now["clock"] == {"seconds": 180, "increment": 5}
    expect(tab.page.locator(".seat bdi").nth(1)).to_have_text("Blue Kangaroo")


@pytest.mark.parametrize(("game", "language"), [("cacao", "ja"), ("papua", "en")])
def test_the_days_deal_is_compared_with_the_expert_and_the_first_try_stands(
    visit, axe, game, language
):
    tab, rng, seen = visit(NARROW, language), random.Random(1), {}
    tab.page.evaluate(axe)

    def screens():
        tab.go(f"deals/{game}/2026-03-03", ".calendar")
        yield "a deal"
        tab.press("play")
        tab.answer(rng)
        tab.go(f"deals/{game}/2026-03-03", ".calendar").press("play")
        play_out(lambda: tab.answer(rng))
        assert len(tab.page.evaluate("JSON.parse(localStorage['jungletable.tables'])")) == 1
        tab.press_in_result("next-step")
        expect(tab.page.locator(".parting figure")).to_have_count(2)
        expect(tab.page.locator(".calendar button:has(.icon)")).to_have_text(["3"])
        expect(tab.page.locator("[data-action=play]")).to_have_count(0)
        yield "its result"
        tab.press("share-menu")
        expect(tab.page.locator(".shared-text")).to_contain_text(f"#/deals/{game}/2026-03-03")
        yield "its text"
        tab.go(f"progress/{game}", ".ladder")
        yield "the ladder"

    def checked():
        for screen in screens():
            seen[screen] = tab.page.evaluate(RUN_AXE)
            yield screen

    assert faults_by_screen(tab, checked()) == {} and not any(seen.values()), seen


def test_the_calendar_opens_no_day_to_come(visit):
    tab = visit(NARROW)
    tab.page.clock.set_fixed_time(datetime(2028, 2, 10, 12))
    tab.go("deals/cacao/2028-03-01", ".calendar")
    expect(tab.page.locator(".deal h2")).to_have_text("February 10, 2028")
    expect(tab.page.locator(".calendar button:disabled")).to_have_count(19)
    tab.press("previous")
    expect(tab.page.locator(".deal h2")).to_have_text("January 31, 2028")
