"""What the app of the release b5ba5c7 kept on a device opens whole, and so does its backup file."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.app.steps import load_backup, play
from tests.promised.club import FOLDER, sample

pytestmark = pytest.mark.all_browsers
STORED = sample("app.json")


def check_opens_whole(tab):
    page = tab.page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(f'a[href="#/table/{STORED["running"]["id"]}"]').first).to_be_visible()

    tab.go("history/all", ".past-games li")
    expect(page.locator(".past-games li")).to_have_count(1)
    for words in ("Lost", *STORED["finished"]["scores"]):
        expect(page.locator(".past-games li")).to_contain_text(words)

    for game, mode in ((STORED["finished"], "over"), (STORED["running"], "choosing")):
        tab.go(f"table/{game['id']}", ".table").wait(mode)
        expect(page.locator(".seat.own")).to_have_attribute("data-seat", "0")
        expect(page.locator(".seat .score")).to_have_text(game["scores"])
        expect(page.locator(".move-log ol li")).to_have_count(game["moves"])
    play(tab, 2)
    assert page.locator(".move-log ol li").count() > STORED["running"]["moves"]


def test_the_devices_games_open_whole(visit, host):
    stored = {key: STORED[key] for key in ("localStorage", "indexedDB")}
    origin = stored | {"origin": urljoin(host.url, "/").rstrip("/")}
    check_opens_whole(visit(context={"storage_state": {"origins": [origin]}}))


def test_the_backup_file_opens_whole(visit):
    tab = visit()
    backup = (FOLDER / "b5ba5c7.app-backup.json").read_text("utf-8")
    assert "with 2 games" in load_backup(tab, backup)
    check_opens_whole(tab)
