"""The app does everything that needs no other device, with its host gone."""

import json
import random

import pytest
from playwright.sync_api import expect

import jungletable as jt
from testkit.browser import DESKTOP
from testkit.games import MODULE_SETUPS, SETUPS, walk
from testkit.serving import serving
from testkit.static_host import CALL_ENGINE, READY, SUB_PATH
from tests.app.steps import downloaded, log, play, start_cacao
from tests.browser.encodings import pick_another_encoding
from tests.browser.layout import SMALL, faults_by_screen, layout_faults
from tests.browser.screens import every_study_screen
from tests.browser.test_learning import follow_the_answer
from tests.browser.test_whole_games import play_out, set_up_short_papua

pytestmark = pytest.mark.all_browsers
# The set-up's shortest clock has three minutes.
SHORT_CLOCK = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        const text = JSON.stringify(message).replace(/(seconds\\W+)180/, (_, key) => `${key}2`);
        post.call(this, JSON.parse(text));
    };
}"""


def test_a_game_of_each_and_its_review(visit, host):
    tab, rng, asked = visit(), random.Random(1), []
    tab.context.on("request", lambda request: asked.append(request.url))
    assert all(path.startswith(SUB_PATH) for path in host.requests)
    host.stop()
    tab.page.reload()
    for start in (start_cacao, set_up_short_papua):
        start(tab.go("", ".home"))
        play_out(lambda: tab.answer(rng))
        tab.page.wait_for_selector("dialog[open] .sheet")
        tab.press("share-menu")
        tab.page.wait_for_selector(".offered")
        assert jt.parse_record(downloaded(tab, "download")).state().winners
    tab.press("close")
    tab.press("result")
    tab.press("review")
    tab.page.wait_for_selector(".analysis .review .graph", state="attached")
    assert all(url.startswith((host.url, "blob:", "data:")) for url in asked)


def test_a_review_is_stored_with_its_table(visit):
    tab = start_cacao(visit(DESKTOP))
    for _ in range(3):
        tab.answer(random.Random(1))
    tab.wait("choosing")
    tab.page.evaluate("location.hash += '/review'")
    done = tab.page.locator(".review[data-done=true]")
    done.wait_for()
    graph = tab.all(".graph polyline", "points")
    tab.page.reload()
    done.wait_for()
    assert graph and tab.all(".graph polyline", "points") == graph


def test_study_works_and_can_be_read(visit, host):
    tab = visit(SMALL, "ja", ready="オフラインでも遊べます")
    host.stop()
    tab.page.reload()
    assert layout_faults(tab.go("", ".home")) == []
    tab.go("me", ".app-section")
    assert layout_faults(tab) == []
    assert faults_by_screen(tab, every_study_screen(tab)) == {}


def test_a_files_encoding_is_guessed_and_changed_offline(visit, host):
    tab = visit()
    host.stop()
    tab.page.reload()
    pick_another_encoding(tab)


def test_a_lesson_in_tactics_and_the_days_puzzle(visit, host):
    tab = visit()
    host.stop()
    tab.page.reload()
    for address in ("tactics/papua/gods/1", "puzzles/cacao/daily"):
        follow_the_answer(tab.go(address, ".task"))
        tab.press("tempting")
        tab.page.wait_for_selector(".task.missed")
    expect(tab.go("puzzles/cacao", ".solver").action("daily")).to_contain_text("solved")


PRESS_WHEN_ENABLED = """button => new MutationObserver((_, observer) => {
    if (button.disabled) return;
    observer.disconnect();
    button.click();
}).observe(button, { attributeFilter: ["disabled"] })"""


def test_expert_a_hint_and_a_take_back(visit):
    tab = start_cacao(visit(DESKTOP), "jaguar")
    before = log(tab)
    tab.press("hint")
    tab.page.wait_for_selector(".rated")
    tab.action("undo").evaluate(PRESS_WHEN_ENABLED)  # the bot thinks too briefly to be polled for
    tab.press("confirm")
    expect(tab.page.locator(".notice")).to_contain_text("taken back")
    tab.wait("choosing")
    tab.press("hint")  # it waits in the same worker for the bot's move, which must not land
    tab.page.wait_for_selector(".rated")
    assert log(tab) == before


def test_the_same_seed_gives_the_same_moves_as_native_code(visit):
    calls = []
    for table in [*SETUPS[:5], *MODULE_SETUPS[:2]]:
        states = [
            state for state, _ in walk(table, 3, 70) if state.to_move not in (None, jt.CHANCE)
        ]
        for state in states[-4:]:
            view = state.view(state.to_move)
            for level, limit in (("greedy", 1), ("hard", 200), ("expert", 200), ("expert", 1000)):
                asked = {"level": level, "position": view.position(), "seat": view.seat}
                move = jt.new_bot(level, 7, iterations=limit).choose(view)
                calls.append((["choose", asked | {"seed": 7, "iterations": limit}], move))
    results = visit().page.evaluate(CALL_ENGINE, [call for call, _ in calls])
    assert [move for move, _ in results] == [move for _, move in calls]


def test_nothing_is_offered_that_needs_a_server(visit):
    tab = visit()
    offers = "[data-action=friends], [data-action=new-tournament], [data-action=player]"
    assert not tab.page.locator(offers).count()
    assert "friend" not in tab.set_up("cacao").all("dialog option", "value")
    assert not tab.go("me", ".profile").page.locator(f"{offers}, [data-action=leaderboard]").count()


def test_a_clubs_address_has_friends_and_works_offline_and_a_game_moves_as_a_record(
    visit, built_app, tmp_path
):
    with serving(f"sqlite:///{tmp_path}/t.db", options=["--app", str(built_app)]) as server:
        tab = start_cacao(visit(url=server.url))
        play(tab, 3)
        address, before = tab.page.url, log(tab)
        tab.press("menu")
        tab.open_file(downloaded(tab, "download"))
        tab.page.locator(".seat-rows select").last.select_option("friend")
        tab.press("start")
        link = tab.page.locator(".link-row input").input_value()
        friend = visit(url=server.url, ready=None)
        friend.page.goto(link)
        friend.page.fill("input[type=text]:not([readonly])", "Ben")
        friend.page.keyboard.press("Enter")
        friend.wait("waiting")
        assert "local-" in address and "local-" not in link
        tab.wait()
        tab.press("menu")
        record = downloaded(tab, "download")
        friend.context.close()
    tab.page.goto(address)
    tab.page.reload()
    assert log(tab) == before
    tab.open_file(record)
    tab.press("start")
    play(tab, 1)
    expect(tab.go("", ".home").page.locator(".app-notice")).to_contain_text(READY)


def test_the_days_deal_and_its_comparison_need_no_host_and_leave_no_table_behind(visit, host):
    tab, rng = visit(), random.Random(1)
    host.stop()
    tab.go("deals/cacao/2026-03-02", ".calendar").press("play")
    play_out(lambda: tab.answer(rng))
    tab.press_in_result("next-step")
    expect(tab.page.locator(".parting figure")).to_have_count(2)
    assert len(json.loads(downloaded(tab.go("me", ".app-section"), "export"))["tables"]) == 1


def test_a_bot_moves_for_a_player_whose_clock_runs_out(visit):
    tab = visit()
    tab.set_up("cacao").page.select_option("dialog .fold select", "180")
    tab.page.evaluate(SHORT_CLOCK)
    tab.press("start")
    expect(tab.page.locator(".move-log li").first).to_be_attached()
