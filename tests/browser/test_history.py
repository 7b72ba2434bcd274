"""The list of finished games, the page of progress, and what the first page suggests."""

from datetime import date

import httpx2
import pytest
from playwright.sync_api import expect

import jungletable as jt
from jungletable.club.history.games import PAGE
from testkit.browser import PHONE
from testkit.http_table import Player, Table
from tests.browser.history import history_screens, played, regulars, sign_in, stored, win_papua
from tests.browser.layout import SMALL, layout_faults
from tests.browser.test_access import RUN_AXE

ROWS = ".past-games li"
MARKUP = '<b>&"/.' + "長い名前" * 8


@pytest.fixture(scope="module")
def client(site):
    with httpx2.Client(base_url=site, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def players(client):
    return regulars(client, ("Aki", MARKUP))


@pytest.mark.journey
def test_a_new_device_filters_downloads_replays_and_reviews_all_games(visit, players):
    tab = sign_in(visit(PHONE), players[0])
    tab.go("me", ".profile").press("history")
    expect(tab.page.locator(f"{ROWS} strong")).to_have_text(["Won", "Lost"])
    expect(tab.page.locator(ROWS).last).to_contain_text("Accuracy")
    tab.page.get_by_label("Rival").select_option(label=MARKUP)
    expect(tab.page.locator(ROWS)).to_have_count(1)
    tab.page.reload()
    expect(tab.page.locator(f"{ROWS} bdi")).to_have_text([MARKUP, "Aki"])
    with tab.page.expect_download() as download:
        tab.press("download")
    record = jt.read_record(download.value.path())
    assert record.names == [MARKUP, "Aki"]
    assert abs((date.fromisoformat(record.date) - date.today()).days) <= 1
    tab.press("replay")
    tab.page.wait_for_url("**/analysis/*/0")
    tab.page.go_back()
    tab.press("review")
    expect(tab.page.get_by_text("Aki’s costliest turns")).to_be_visible()


def test_progress_shows_the_record_the_points_and_the_plots(visit, players):
    tab = sign_in(visit(), players[0])
    tab.go("me", ".profile").press("progress")
    tab.page.check("input[value=cacao]")
    expect(tab.page.locator(".totals")).to_have_text("You have won 1 of 2 games.")
    expect(tab.page.locator(".bots tbody td")).to_have_text(["0", "0", "1"])
    expect(tab.page.locator(".friends tbody td")).to_have_text(["1", "0", "0"])
    own = tab.page.locator(".points tbody td:nth-child(3)").all_text_contents()
    score = players[0].get("/export").json()["games"][-1]["seats"][0]["score"]
    assert sum(float(text.replace("−", "-")) for text in own) == score
    expect(tab.page.locator(".accuracy circle")).to_have_count(1)
    expect(tab.page.locator(".puzzle-level circle")).to_have_count(9)
    tab.page.locator(".bots a").click()
    expect(tab.page.locator(f"{ROWS} strong")).to_have_text(["Lost"])


def test_older_games_come_a_page_at_a_time(visit, client):
    aki = Player(client)
    for _ in range(PAGE + 1):
        Table(client, "cacao", aki, "easy").post(0, "/resign")
    tab = sign_in(visit(), aki).go("history/all", ROWS)
    expect(tab.page.locator(ROWS)).to_have_count(PAGE)
    tab.press("more")
    expect(tab.page.locator(ROWS)).to_have_count(PAGE + 1)
    expect(tab.action("more")).to_have_count(0)


def test_a_guest_has_a_history_too_in_which_papua_has_places(visit):
    tab = visit()
    win_papua(tab)
    tab.go("history/all", ROWS)
    expect(tab.page.locator(ROWS)).to_contain_text("Played on from a record")
    expect(tab.page.locator(f"{ROWS} .saved-seats b")).to_have_text(["1st", "3rd", "2nd"])


def test_the_end_of_a_game_says_what_it_meant_and_offers_the_next_bot(visit, client):
    """The wins are written into the browser, since a test cannot count on beating a bot."""
    table = played(client, "human", "easy")
    game = table.get(0, "/result").json()
    for place, seat in enumerate(game["seats"], 1):
        seat["place"] = place
    tab = visit().go(f"table/{table.id}/seat/{table.tokens[0]}", "dialog[open] .milestones")
    expect(tab.page.locator(".milestones")).to_contain_text("Your first game of Cacao!")
    expect(tab.page.locator(".milestones .own-level")).to_be_visible()
    expect(tab.action("next-rival")).to_be_visible()
    row = stored(tab.go("at-the-table", ".follow"), "tables")[0]
    tab.page.evaluate(
        "all => all.map(([key, it]) => localStorage[`jungletable.${key}`] = JSON.stringify(it))",
        [
            [
                "tables",
                [one | {"resultNumber": None, "number": None} for one in (row, row | {"id": "a"})],
            ],
            ["results", {table.id: game, "a": game | {"ended_at": 0}}],
        ],
    )
    tab.page.evaluate("id => { location.hash = `#/table/${id}`; }", table.id)
    expect(tab.page.locator(".milestones")).to_contain_text("2 wins in a row!")


def test_lessons_outlive_the_browsers_storage_and_do_not_pass_to_another_player(
    visit, client, players
):
    ben, note = Player(client, "Ben"), "./features/lessons/progress.js"
    tab = sign_in(visit(), ben)
    with tab.page.expect_response(lambda got: "place" in (got.request.post_data or "")):
        tab.page.evaluate(f"import('{note}').then(it => it.noteDone('cacao', 'place', 'solved'))")
    tab.page.evaluate("localStorage.clear()")
    tab.page.reload()
    tab.go("learn/cacao", ".exercises")
    expect(tab.page.locator(".exercises .solved")).to_have_count(1)
    tab.go("", ".home")
    sign_in(tab, players[0]).page.wait_for_function(
        "id => localStorage['jungletable.learner'] === JSON.stringify(id)", arg=players[0].id
    )
    assert (stored(tab, "progress.cacao"), len(stored(tab, "attempts.cacao"))) == ({}, 9)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_screens_fit_a_small_phone_and_are_accessible(visit, client, players, axe, language):
    tab, faults = visit(SMALL, language), {}
    for screen in history_screens(tab, client, *players):
        tab.page.evaluate(axe)
        faults[screen] = tab.page.evaluate(RUN_AXE) + layout_faults(tab)
    assert not any(faults.values()), faults
