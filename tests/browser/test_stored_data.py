"""What each release left in a browser, and the links that it made, still open.

Each `promised/*.storage.json` was taken from Chromium after using that release's page, on that
release's database beside it. Never regenerate them.
"""

import json
import shutil
import socket
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import uvicorn
from playwright.sync_api import expect

from jungletable.server.app import create_app
from jungletable.server.settings import Settings
from jungletable.server.storage.database import open_database, using
from jungletable.support.messages import say
from testkit.http_table import eventually
from testkit.serving import serving
from tests.promised.club import clock_of_that_day, sample, unpacked

PROMISED = Path(__file__).parents[1] / "promised"
RELEASED = json.loads((PROMISED / "0.1.0.storage.json").read_text("utf-8"))
SETUPS = json.loads(RELEASED["storage"]["jungletable.tables"])
BROWSERS = sample("storage.json")
BOARD = "sssoocoogoosss"


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    database = shutil.copy(PROMISED / "0.1.0.db", tmp_path_factory.mktemp("released"))
    with serving(f"sqlite:///{database}") as server:
        yield server.url


def is_listed(tab, link):
    """Under Play or Me, whichever it then shows."""
    for address, sign in (("", ".home"), ("me", ".profile")):
        more = (
            tab.go("at-the-table", ".follow").go(address, sign).page.locator("[data-action=more]")
        )
        more.evaluate_all("all => all.forEach(one => one.click())")
        if link.count():
            return True
    return False


def test_the_first_releases_storage_opens_whole(visit, old_site):
    tab = visit(url=old_site)
    page = tab.page
    page.evaluate("stored => { Object.assign(localStorage, stored); }", RELEASED["storage"])
    page.reload()

    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("[data-game=cacao] .game-words")).to_contain_text(
        say("ja", "bot.level.ocelot")  # the rival that `hard` names
    )
    tab.open_settings()
    expect(page.locator("input[value=instant]")).to_be_checked()
    expect(page.get_by_role("switch").first).not_to_be_checked()
    tab.go("", ".home")

    for table in SETUPS:
        (seat,) = table["tokens"]
        link = page.locator(f'.game-list a[href="#/table/{table["id"]}"]')
        eventually(lambda link=link: is_listed(tab, link))
        link.dispatch_event("click")
        own = page.locator('.seat.own, .people li:has-text("あなた")')
        expect(own).to_have_attribute("data-seat", seat)
        tab.go("", ".home")
    kept = json.loads(page.evaluate("localStorage['jungletable.tables']"))
    tokens = {table["id"]: table["tokens"] for table in kept}
    assert all(tokens[table["id"]] == table["tokens"] for table in SETUPS)

    page.locator("[data-game=papua] [data-action=set-up]").dispatch_event("click")
    page.check("input[value=own]")
    expect(page.locator("dialog a")).to_have_attribute("href", f"#/edit/papua/{BOARD}")

    tab.go("pad/cacao", ".pad")
    expect(page.locator(".outcome h2")).to_contain_text("花子")
    expect(page.locator(".total")).to_have_text(["26", "23"])

    for address, how in (
        ("learn/cacao", "solved"),
        ("learn/papua", "solved"),
        ("puzzles/papua", "helped"),
    ):
        tab.go(address, ".reading")
        expect(page.locator(f".exercises .{how} b")).to_have_text(["1"])


def test_the_first_releases_links_open(visit, old_site):
    page, links = visit(url=old_site).page, RELEASED["links"]
    page.goto(old_site + links["seat"])
    expect(page.locator(".seat.own")).to_have_attribute("data-seat", "2")
    page.goto(old_site + links["analysis"])
    expect(page.locator(".analysis .score")).to_have_text(["62", "58"])
    page.goto(old_site + links["edit"])
    expect(page.locator(".letters")).to_have_value(BOARD)


@pytest.fixture(scope="module")
def club_site(tmp_path_factory):
    """In a thread, since the command cannot be given a clock."""
    file = unpacked("db", tmp_path_factory.mktemp("club"))
    with (
        using(open_database(f"sqlite:///{file}")) as engine,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        app = create_app(engine, Settings(loopback_only=True), clock_of_that_day())
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def come_back(visit, url, browser):
    """The key's cookie is named after the server's port, which is another one now."""
    here = {"name": f"jungletable_key_{urlsplit(url).port}", "domain": "127.0.0.1"}
    stored = [{"name": name, "value": value} for name, value in browser["storage"].items()]
    state = {
        "cookies": [cookie | here for cookie in browser["cookies"]],
        "origins": [{"origin": url, "localStorage": stored}],
    }
    return visit(url=url, context={"storage_state": state})


def check_listed_and_seated(tab, browser):
    for address in (browser["tournament"], *(f"table/{table}" for table in browser["seats"])):
        expect(tab.page.locator(f'a[href="#/{address}"]').first).to_be_attached()
    for table, seat in browser["seats"].items():
        tab.go(f"table/{table}", ".table")
        expect(tab.page.locator(".seat.own")).to_have_attribute("data-seat", str(seat))


@pytest.mark.journey
def test_a_guest_keeps_seats_results_and_a_tournament(visit, club_site):
    tab = come_back(visit, club_site, guest := BROWSERS["guest"])
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    check_listed_and_seated(tab, guest)

    tab.go("history/all", ".past-games li")
    expect(tab.page.locator(".past-games li")).to_contain_text(["Won"])
    expect(tab.page.locator(f'.past-games a[href*="{guest["won"]}"]').first).to_be_visible()

    tab.go(guest["tournament"], "[data-action=pair]").press("people")
    for name in ("Oma", "Opa"):
        expect(tab.page.locator("[data-entrant]", has_text=name)).to_be_visible()


def test_a_player_is_still_signed_in(visit, club_site):
    tab = come_back(visit, club_site, player := BROWSERS["player"])
    check_listed_and_seated(tab, player)

    tab.go("history/all", ".past-games li")
    expect(tab.page.locator(".past-games li")).to_have_count(player["finished"])
    tab.go("player", ".own-ratings")
    expect(tab.page.locator(".own-ratings")).to_contain_text("1580")
    tab.go("learn/cacao", ".reading")
    expect(tab.page.locator(".exercises .solved b")).to_have_text(["1"])

    tab.go(player["tournament"], ".own-part").press("play")
    expect(tab.page.locator(".seat.own")).to_contain_text("Aki")
