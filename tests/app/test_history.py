"""History and progress in the app: with no server, and at a club's address."""

import random

import httpx2
import pytest
from playwright.sync_api import expect

from testkit.http_table import Player
from testkit.serving import serving
from tests.app.steps import play, resign, start_cacao
from tests.browser.history import played, sign_in
from tests.browser.test_whole_games import play_out

pytestmark = pytest.mark.all_browsers
ROWS = ".past-games li"


def test_a_game_and_its_accuracy_are_listed_with_the_host_gone(visit, host):
    tab, rng = visit(), random.Random(1)
    host.stop()
    start_cacao(tab)
    play_out(lambda: tab.answer(rng))
    tab.go("history/all", ROWS)
    expect(tab.page.locator(ROWS)).not_to_contain_text("Accuracy")
    tab.press("review")
    tab.page.wait_for_function(
        "() => Object.values(JSON.parse(localStorage['jungletable.results']))[0].accuracy",
        timeout=120_000,
    )
    tab.page.reload()
    tab.go("history/cacao", ROWS)
    expect(tab.page.locator(ROWS)).to_contain_text("Accuracy")
    tab.go("progress/cacao", ".points")
    expect(tab.page.locator(".bots tbody th")).to_have_text("Tapir")
    expect(tab.page.locator(".accuracy circle")).to_have_count(1)


def test_a_clubs_app_joins_the_devices_games_with_the_players(visit, built_app, tmp_path):
    with (
        serving(f"sqlite:///{tmp_path}/t.db", options=["--app", str(built_app)]) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        aki = Player(client)
        played(client, aki, "human", loser=1)
        tab = start_cacao(sign_in(visit(url=server.url), aki))
        play(tab, 1)
        resign(tab)
        tab.go("history/all", ROWS)
        expect(tab.page.locator(f"{ROWS} strong")).to_have_text(["Resigned", "Won"])
        assert client.get("/app/push_worker.js").is_success
    tab.go("history/all", ".history .warning")
    expect(tab.page.locator(f"{ROWS} strong")).to_have_text(["Resigned"])
