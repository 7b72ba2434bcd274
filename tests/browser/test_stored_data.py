"""What the first release left in a browser, and the links that it made, still open.

`promised/0.1.0.storage.json` was taken from Chromium after using that release's page, on the
tables of `promised/0.1.0.db`. Never regenerate it.
"""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testkit.serving import serving

PROMISED = Path(__file__).parents[1] / "promised"
RELEASED = json.loads((PROMISED / "0.1.0.storage.json").read_text("utf-8"))
SETUPS = json.loads(RELEASED["storage"]["jungletable.tables"])
BOARD = "sssoocoogoosss"


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    database = shutil.copy(PROMISED / "0.1.0.db", tmp_path_factory.mktemp("released"))
    with serving(f"sqlite:///{database}") as server:
        yield server.url


def test_the_first_releases_storage_opens_whole(visit, old_site):
    tab = visit(url=old_site)
    page = tab.page
    page.evaluate("stored => { Object.assign(localStorage, stored); }", RELEASED["storage"])
    page.reload()

    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("[data-game=cacao] select")).to_have_value("hard")
    tab.press("settings")
    expect(page.locator("input[value=instant]")).to_be_checked()
    expect(page.get_by_role("switch").first).not_to_be_checked()
    page.keyboard.press("Escape")

    for table in SETUPS:
        (seat,) = table["tokens"]
        link = page.locator(f'.game-list a[href="#/table/{table["id"]}"]')
        if not link.count():
            page.locator("[data-action=more]").dispatch_event("click")
        link.dispatch_event("click")
        own = page.locator('.seat.own, .people li:has-text("あなた")')
        expect(own).to_have_attribute("data-seat", seat)
        tab.go("", ".home")
    kept = json.loads(page.evaluate("localStorage['jungletable.tables']"))
    tokens = {table["id"]: table["tokens"] for table in kept}
    assert all(tokens[table["id"]] == table["tokens"] for table in SETUPS)

    page.locator("[data-game=papua] [data-action=set-up]").dispatch_event("click")
    page.check("input[value=own]")
    expect(page.locator(".letters")).to_have_value(BOARD)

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
