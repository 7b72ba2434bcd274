"""The puzzles, the course in tactics and the strategy guide."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

import jungletable as jt
from jungletable.games import GAMES
from jungletable.study import teaching
from jungletable.study.puzzles import puzzles_of
from jungletable.study.tactics import tactics_of
from testkit.browser import DESKTOP, PHONE
from tests.browser.test_learning import follow_the_answer

PAPUA = {puzzle.data["id"]: puzzle.data for puzzle in puzzles_of(GAMES["papua"])}


def shown(tab):
    """The Papua puzzle on the screen."""
    tab.page.wait_for_url(lambda url: url.split("puzzles/papua/")[-1][:8] in PAPUA)
    tab.wait("choosing")
    return PAPUA[tab.page.url.split("puzzles/papua/")[1][:8]]


def play(tab, moves):
    """Sets a Papua move up by the arrows, which go through the legal moves, and confirms it."""
    state = jt.load_position(shown(tab)["position"])
    movers = {mover["to"] for mover in state.events(moves[0])[0]["movers"]}
    for _ in state.legal_moves():
        if set(map(int, tab.all(".ghost", "data-ghost"))) == movers:
            break
        tab.press("next")
    tab.press("confirm")
    tab.page.wait_for_selector(".task:is(.solved, .missed)")


def solve(tab):
    puzzle = shown(tab)
    play(tab, puzzle["answers"][0])
    tab.press("onward")
    tab.page.wait_for_selector(".task:not(.solved)")
    return puzzle


def level(tab, game="papua"):
    return int(tab.go(f"puzzles/{game}", ".solver").page.inner_text(".level"))


@pytest.mark.journey
def test_solving_raises_the_level_and_brings_harder_puzzles(visit):
    tab = visit(PHONE).go("puzzles/papua", ".solver")
    tab.press("begin")
    solved = [solve(tab) for _ in range(6)]
    assert len({puzzle["id"] for puzzle in solved}) == 6
    assert abs(solved[0]["difficulty"] - 1000) <= 150
    assert solved[-1]["difficulty"] > 1150 and level(tab) > 1200


def test_a_failed_puzzle_survives_a_reload_and_comes_back_until_it_is_solved(visit):
    tab = visit().go("puzzles/papua/next", ".task")
    failed = shown(tab)
    play(tab, failed["tempting"])
    expect(tab.page.locator(".prompt-panel")).to_contain_text(" move ")
    tab.page.reload()
    assert solve(tab) == failed
    others = [solve(tab) for _ in range(5)]
    assert failed not in others and solve(tab) == failed
    tab.go("puzzles/papua", ".solver")
    expect(tab.page.locator(".exercises .helped")).to_have_count(1)
    expect(tab.page.locator("main .note")).to_have_count(0)


def test_looking_at_the_tempting_move_is_no_failure(visit):
    tab = visit().go("puzzles/papua/next", ".task")
    play(tab, shown(tab)["answers"][0])
    tab.press("tempting")
    expect(tab.page.locator(".missed .said")).to_contain_text("This wins")
    tab.press("answer")
    tab.page.wait_for_selector(".task.solved")
    assert level(tab) > 1000
    expect(tab.page.locator(".exercises .helped")).to_have_count(0)


def test_the_days_puzzle_depends_on_the_date_alone(visit):
    def daily(tab, day):
        tab.page.clock.set_fixed_time(datetime(2027, 3, day, 12))
        return shown(tab.go("puzzles/papua/daily", ".task"))

    one, other = visit(), visit(PHONE, "ja")
    solve(other.go("puzzles/papua/next", ".task"))
    assert daily(one, 1) == daily(other, 1) != daily(other, 2)


def test_the_first_releases_progress_counts(visit):
    tab, (solved, helped) = visit(), list(PAPUA)[:2]
    stored = {"progress.papua": {solved: "solved", helped: "helped"}, "helped.papua": [helped]}
    for key, value in stored.items():
        tab.page.evaluate(f"localStorage['jungletable.{key}'] = '{json.dumps(value)}'")
    assert level(tab) != 1000
    expect(tab.page.locator(".solver")).to_contain_text("2 of")
    expect(tab.page.locator("main .note")).to_contain_text("1 missed puzzle")


def test_a_withdrawn_puzzle_still_counts_and_its_links_offer_another(visit):
    listed = teaching.cards("papua", "puzzles", "en")
    tab, gone = visit(PHONE), listed["withdrawn"][0]
    tab.page.evaluate(
        f"localStorage['jungletable.progress.papua'] = '{json.dumps({gone['id']: 'solved'})}'"
    )
    assert level(tab) > 1000
    expect(tab.page.locator(".solver")).to_contain_text(f"1 of {len(PAPUA) + 1}")
    expect(tab.page.locator(".all-puzzles a")).to_have_count(len(PAPUA))
    for place in (gone["id"], gone["number"]):
        tab.go(f"puzzles/papua/{place}", "text=has been withdrawn").press("begin")
        assert shown(tab)
    last = listed["cards"][-1]
    assert shown(tab.go(f"puzzles/papua/{last['number']}", ".task"))["id"] == last["id"]


def test_a_puzzle_with_modules_plays_on_to_the_end_of_its_turn(visit):
    with_modules = [one for one in puzzles_of(GAMES["cacao"]) if "modules" in one.card("en")]
    longest = max(with_modules, key=lambda one: len(one.data["answers"][0]))
    tab = visit(PHONE, "ja").go(f"puzzles/cacao/{longest.data['id']}", ".task")
    follow_the_answer(tab)
    expect(tab.page.locator(".solved .said")).to_contain_text("正解")


@pytest.mark.parametrize(
    ("game", "size", "language"), [("cacao", PHONE, "en"), ("papua", DESKTOP, "ja")]
)
def test_the_course_from_start_to_end_and_its_guide(visit, game, size, language):
    tab = visit(size, language).go(f"tactics/{game}", ".course")
    tab.press("begin")
    for lesson in tactics_of(GAMES[game]).values():
        expect(tab.page.locator(".tactic .said")).to_have_text(lesson["advice"][language])
        tab.press("begin")
        for number in (1, 2, 3):
            expect(tab.page.locator("h1 small")).to_have_text(f"{number}/3")
            follow_the_answer(tab)
            tab.press("onward")
    expect(tab.page.locator(".course .solved")).to_have_count(8)
    tab.press("guide")
    tab.point(tab.page.locator(".article a").first)
    tab.press("theme")
    tab.page.wait_for_selector(".task")
