"""The app at a club's address: a server that is away, and games that go to a player."""

import json

import httpx2
import pytest
from playwright.sync_api import expect

from testkit.http_table import Player, Table
from testkit.serving import serving
from tests.app.steps import downloaded, load_backup, play, resign, start_cacao
from tests.browser.history import played, sign_in, stored

pytestmark = pytest.mark.all_browsers
ROWS = ".past-games li"


def finished(tab):
    """Their rows under Me."""
    tab.go("me", ".ended-games").press("more")
    return tab.page.locator(".ended-games li")


@pytest.fixture(scope="module")
def club(built_app, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('club')}/t.db"
    with (
        serving(database, options=["--app", str(built_app)]) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        yield server.url, client


def test_the_lobby_and_chat_come_when_the_server_does(visit, club):
    url, client = club
    table = Table(client, "cacao", "human", "human", sit=False, public=True)
    assert client.post(f"{table.path}/seats/1", json={"name": "Ben"}).is_success
    tab = visit(url=url)
    tab.context.route("**/api/**", lambda route: route.abort())
    tab.page.reload()
    tab.page.wait_for_selector(".home")
    assert not tab.page.locator(".lobby").count()
    tab.context.unroute("**/api/**")
    tab.point(tab.page.locator(".lobby a"))
    tab.page.fill("#own-name", "Aki")
    tab.page.keyboard.press("Enter")
    tab.wait()
    tab.press("people")
    tab.page.wait_for_selector("#chat-line")


def test_games_against_bots_follow_their_player_and_a_backup_counts_truly(visit, club):
    url, client = club
    aki = Player(client)
    played(client, aki, "human", loser=1)
    phone = visit(url=url)
    resign(start_cacao(phone))
    play(start_cacao(phone), 1)
    unfinished = phone.page.url
    sign_in(phone.go("", ".home"), aki).go("player", "[data-action=take-seats]")
    assert len(aki.see()["tables"]) == 1  # a guest's games go to nobody unasked
    expect(phone.action("take-seats")).to_contain_text("2 games")
    phone.press("take-seats")
    expect(phone.page.locator(".news")).to_contain_text("1 game against bots will reach")
    assert len(aki.see()["tables"]) == 2

    phone.context.set_offline(True)
    phone.page.goto(unfinished)
    resign(phone)
    resign(start_cacao(phone))
    phone.context.set_offline(False)
    phone.page.wait_for_function(
        "() => JSON.parse(localStorage['jungletable.tables']).filter(one => one.sentAs).length == 3"
    )
    laptop = sign_in(visit(url=url), aki)
    for tab in (phone, laptop):
        tab.go("history/all", ROWS)
        expect(tab.page.locator(f"{ROWS} strong")).to_have_text([*["Resigned"] * 3, "Won"])
        expect(finished(tab)).to_have_count(4)

    backup = downloaded(phone, "export")
    assert "with 4 games" in load_backup(laptop, backup)
    expect(finished(laptop)).to_have_count(4)
    for address, words in ((url, "1 more game is on the server"), (None, "only at its address")):
        new = visit(**{"url": address} if address else {})
        said = load_backup(new, backup)
        assert "with 3 games" in said and words in said
        expect(finished(new)).to_have_count(3)
        assert stored(new, "player") is None and json.loads(backup)["storage"]["player"]
