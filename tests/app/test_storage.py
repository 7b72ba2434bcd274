"""Games on the device: tabs, full storage, and the backup file."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.app.steps import downloaded, log, play, second_tab, start_cacao, upload, version

pytestmark = pytest.mark.all_browsers


def test_two_tabs_agree_and_a_killed_tab_loses_nothing(visit):
    one = start_cacao(visit())
    two = second_tab(one)
    for mover, other in ((one, two), (two, one)):
        mover.wait()
        play(mover, 2)
        other.page.wait_for_selector(f".table[data-version='{version(mover)}']")
        assert log(other) == log(mover)
    before, three = log(one), second_tab(one)
    for tab in (one, two):
        tab.page.close()
    assert log(three) == before
    play(three, 1)


def test_the_saved_board_shows_before_the_engine_has_started(visit):
    tab = start_cacao(visit())
    play(tab, 2)
    before = log(tab)
    tab.context.add_init_script("window.Worker = class { postMessage() {} }")
    tab.page.reload()
    assert log(tab) == before


def test_full_storage_is_said_and_the_move_can_be_made_later(visit):
    tab = start_cacao(visit())
    play(tab, 1)
    before = log(tab)
    tab.page.evaluate("""() => {
        IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    tab.answer(random.Random(1))
    expect(tab.page.locator(".notice")).to_contain_text("no room left")
    assert log(tab) == before
    tab.page.reload()
    assert log(tab) == before
    play(tab, 1)


def test_a_bots_move_that_cannot_be_stored_is_said_and_made_later(visit):
    tab = start_cacao(visit())
    tab.page.evaluate("""() => {
        const add = IDBObjectStore.prototype.add;
        IDBObjectStore.prototype.add = function (row) {
            IDBObjectStore.prototype.add = () => {
                throw new DOMException("", "QuotaExceededError");
            };
            return add.call(this, row);
        };
    }""")
    tab.tap('[data-target="-1,0"]')
    tab.press("confirm")
    expect(tab.page.locator("main.message")).to_contain_text("no room left")
    tab.go("", ".home").page.reload()
    tab.point(tab.page.get_by_text("Resume"))
    assert log(tab).count("placed") == 2


def test_refused_storage_is_said(visit):
    tab = visit()
    tab.context.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    tab.page.reload()
    tab.page.click("[data-game=cacao] [data-action=play]")
    expect(tab.page.locator("dialog")).to_contain_text("does not let the app save games")


def test_a_backup_moves_everything_and_overwrites_nothing(visit):
    old = start_cacao(visit(theme="dark"))
    play(old, 2)
    address, shared = old.page.url, log(old)
    old.page.evaluate("""localStorage["jungletable.progress.papua"] = '{"leave": "solved"}'""")
    backup = downloaded(old.go("", ".home"), "export")
    new = visit()

    def load(tab, text):
        upload(tab.go("", ".home"), text, "#backup-file")
        words = tab.page.locator("dialog[open] [role=alert]").inner_text()
        if "is loaded" in words:
            with tab.page.expect_navigation():
                tab.press("close")
            tab.page.wait_for_selector(".home")
        else:
            tab.press("close")
        return words

    damaged, newer = json.loads(backup), json.loads(backup) | {"version": 2}
    next(iter(damaged["tables"].values()))[-1]["moves"] = ["place 9999 0,0"]
    for text, words in (
        (backup[:-20], "not a backup"),
        (json.dumps(newer), "newer version"),
        (json.dumps(damaged), "damaged"),
        (json.dumps(json.loads(backup) | {"storage": {"settings": {"language": "xx"}}}), "damaged"),
    ):
        assert words in load(new, text)
        assert not new.page.locator(".game-list li").count()
    assert "with 1 game" in load(new, "\ufeff" + backup)
    assert new.page.get_attribute("html", "data-theme") == "dark"
    assert "leave" in new.page.evaluate("localStorage['jungletable.progress.papua']")
    for seed, tab in enumerate((old, new)):
        tab.page.goto(address)
        assert log(tab) == shared
        play(tab, 2, seed)
    # The game has now gone two ways, so both are kept, however often the file is loaded.
    logs, backup = {log(old), log(new)}, downloaded(old.go("", ".home"), "export")
    for _ in range(2):
        load(new, backup)
    links = new.all(".game-list li a", "href")
    assert {log(new.go(link[2:], ".table")) for link in links} == logs and len(links) == 2


def test_removing_a_game_deletes_its_entries(visit):
    tab = start_cacao(visit()).go("", ".home")
    tab.press("remove")
    tab.press("forget")
    expect(tab.page.locator(".game-list li")).to_have_count(0)
    tab.page.reload()
    assert json.loads(downloaded(tab, "export"))["tables"] == {}
