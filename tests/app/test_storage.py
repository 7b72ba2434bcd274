"""Games on the device: tabs, full storage, and the backup file."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.app.steps import (
    downloaded,
    load_backup,
    log,
    play,
    resign,
    second_tab,
    start_cacao,
    version,
)
from tests.browser.history import stored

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


LOSE_CONNECTION = """times => {
    window.failures = times;
    window.transaction ??= IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
        this.isLost ||= window.failures-- > 0;
        if (this.isLost) throw new DOMException("Connection lost", "UnknownError");
        return window.transaction.apply(this, given);
    };
}"""


def test_a_lost_connection_is_opened_again(visit):
    tab = start_cacao(visit())
    tab.page.evaluate(LOSE_CONNECTION, 2)
    play(tab, 1)
    before = log(tab)
    assert before.count("placed") == 2
    tab.page.evaluate(LOSE_CONNECTION, 1e9)
    notice = tab.page.locator("#engine")
    expect(notice).to_contain_text("lost touch")
    expect(notice.locator("[data-action=reload]")).to_be_visible()
    tab.page.evaluate(LOSE_CONNECTION, 0)
    expect(notice).to_be_empty()
    assert log(tab) == before
    play(tab, 1)


def test_a_seat_outlasts_a_full_local_storage(visit):
    tab = visit()
    tab.page.evaluate("""() => {
        for (let size = 2 ** 22, key = 0; size >= 1; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    other = second_tab(tab)
    play(start_cacao(tab), 1)
    before = log(tab)
    start_cacao(other)
    tab.page.reload()
    assert log(tab) == before and stored(tab, "tables") is None
    play(tab, 1)
    expect(tab.go("", ".home").page.locator(".game-list li")).to_have_count(2)
    tab.page.evaluate("localStorage.removeItem('0')")
    start_cacao(tab)
    assert len(stored(tab, "tables")) == 3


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
    backup = downloaded(old.go("me", ".app-section"), "export")
    new = visit()

    damaged, newer = json.loads(backup), json.loads(backup) | {"version": 2}
    next(iter(damaged["tables"].values()))[-1]["moves"] = ["place 9999 0,0"]
    for text, words in (
        (backup[:-20], "not a backup"),
        (json.dumps(newer), "newer version"),
        (json.dumps(damaged), "damaged"),
        (json.dumps(json.loads(backup) | {"storage": {"settings": {"language": "xx"}}}), "damaged"),
        (json.dumps(json.loads(backup) | {"storage": {"tournaments": 5}}), "damaged"),
    ):
        assert words in load_backup(new, text)
        assert not new.page.locator(".game-list li").count()
    assert "with 1 game" in load_backup(new, "\ufeff" + backup)
    assert new.page.get_attribute("html", "data-theme") == "dark"
    assert "leave" in new.page.evaluate("localStorage['jungletable.progress.papua']")
    for seed, tab in enumerate((old, new)):
        tab.page.goto(address)
        assert log(tab) == shared
        play(tab, 2, seed)
    # The game has now gone two ways, so both are kept, however often the file is loaded.
    logs, backup = {log(old), log(new)}, downloaded(old.go("me", ".app-section"), "export")
    for _ in range(2):
        load_backup(new, backup)
    links = new.all(".game-list li a", "href")
    assert {log(new.go(link[2:], ".table")) for link in links} == logs and len(links) == 2


def test_a_later_backup_brings_the_end_of_a_game_its_review_and_links(visit):
    old, new = start_cacao(visit()), visit()
    play(old, 2)
    address = old.page.url
    load_backup(new, downloaded(old.go("me", ".app-section"), "export"))
    old.page.goto(address)
    resign(old)
    old.page.goto(f"{address}/review")
    old.page.wait_for_selector(".review[data-done=true]", state="attached")
    backup = json.loads(downloaded(old.go("me", ".app-section"), "export"))
    assert [*backup["reviews"]] == [*backup["tables"]]

    def lists(name):
        return {
            "tournaments": [{"id": name, "name": name, "game": "cacao", "status": "over"}],
            "entrants.cup": [{"given": name, "token": name}],
            "papua.boards": [{"id": 1, "name": name, "letters": "ssssooocoogooocoossss"}],
        }

    for key, value in lists("here").items():
        new.page.evaluate(f"text => localStorage['jungletable.{key}'] = text", json.dumps(value))
    backup["storage"] |= lists("there")
    for is_sorted in (True, False):
        load_backup(new, json.dumps(backup, sort_keys=is_sorted))
        expect(new.go("me", ".profile").page.locator(".ended-games li")).to_have_count(1)
        assert stored(new, "tables")[0]["winners"] == [1]
    joined = {key: lists("here")[key] + added for key, added in lists("there").items()}
    joined["papua.boards"][1]["id"] = 2
    assert {key: stored(new, key) for key in joined} == joined
    assert json.loads(downloaded(new, "export"))["reviews"] == backup["reviews"]


def test_removing_a_game_deletes_its_entries(visit):
    tab = start_cacao(visit()).go("", ".home")
    tab.press("remove")
    tab.press("forget")
    expect(tab.page.locator(".game-list li")).to_have_count(0)
    tab.page.reload()
    assert json.loads(downloaded(tab.go("me", ".profile"), "export"))["tables"] == {}
