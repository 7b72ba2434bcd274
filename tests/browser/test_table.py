"""What both games share: the log, taking back, records, reloads, and slips of the finger."""

import random
import socket

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import DESKTOP, PHONE
from testkit.http_table import eventually
from testkit.serving import serving

FILLING = positions.cacao(
    ["1111", "2101"], workers={"0,-1": (1, "0310")}, display=["mine2", "water"], cacao=2
)


def place_first_tile(tab):
    tab.wait("choosing")
    tab.tap('[data-target="1,0"]')
    tab.press("confirm")
    tab.page.wait_for_selector('[data-square="1,0"]')


def tiles(tab):
    return tab.page.locator("[data-square]")


def test_a_key_held_down_moves_once(visit):
    tab = visit().start("cacao", "Aki", "greedy", position=FILLING)
    tab.wait()
    tab.tap('[data-target="1,0"]')
    tab.page.keyboard.down("Enter")
    expect(tab.page.locator(".prompt")).to_contain_text("Fill the jungle")
    tab.page.keyboard.down("Enter")
    assert tab.wait() == "choosing"
    assert tab.table()["history"] == ["place 1111 1,0"]


@pytest.mark.journey
def test_a_reload_in_mid_turn_asks_the_same_question(visit):
    tab = visit().start("cacao", "Aki", "greedy", position=FILLING)
    place_first_tile(tab)
    tab.page.reload()
    expect(tab.page.locator(".prompt")).to_contain_text("Fill the jungle")
    tab.press("confirm")
    tab.page.wait_for_selector('[data-square="1,-1"]')
    assert tab.table()["history"][:2] == ["place 1111 1,0", "fill mine2 1,-1"]


def test_a_reload_keeps_a_thrown_die(visit):
    tab = visit().start("papua", "Aki", "Ben", "Cho", position=positions.papua([[]] * 3, None))
    tab.wait("held")
    tab.press("throw")
    die = tab.all(".tray .die", "data-die")
    tab.page.reload()
    assert tab.wait() == "choosing"
    assert tab.all(".tray .die", "data-die") == die


def test_the_back_button_keeps_the_game(visit):
    tab = visit().start("cacao", "Aki", "greedy", position=FILLING)
    place_first_tile(tab)
    tab.page.go_back()
    expect(tab.page.locator(".running-games li")).to_contain_text("Resume")
    tab.page.go_forward()
    expect(tab.page.locator(".prompt")).to_contain_text("Fill the jungle")
    tab.page.go_back()
    tab.page.click(".running-games li a")
    expect(tab.page.locator(".prompt")).to_contain_text("Fill the jungle")


def test_stepping_through_the_log_changes_nothing(visit):
    tab, rng = visit().start("cacao", "Aki", "greedy"), random.Random(1)
    for _ in range(4):
        tab.answer(rng)
    tab.wait()
    version, count = tab.table()["version"], tiles(tab).count()
    expect(tab.page.locator(".move-log li").first).to_contain_text("Aki placed a worker tile")
    tab.press("first")
    expect(tiles(tab)).to_have_count(2)
    tab.press("next")
    expect(tiles(tab)).to_have_count(3)
    expect(tab.page.locator(".last-turn")).to_have_count(1)
    tab.press("present")
    expect(tiles(tab)).to_have_count(count)
    assert (tab.wait(), tab.table()["version"]) == ("choosing", version)


@pytest.mark.parametrize("rivals", [("greedy",) * 3, ("Ben", "Cho", "greedy")])
def test_a_move_is_taken_back_and_the_roll_stands(visit, rivals):
    tab = visit().start("papua", "Aki", *rivals, position=positions.group_of_eight())
    tab.wait()
    expect(tab.action("undo")).to_be_disabled()
    tab.tap('[data-space="3"]')
    tab.press("confirm")
    tab.wait("held")
    tab.press("undo")
    expect(tab.page.locator(".prompt")).to_contain_text("Move by 2")
    expect(tab.page.locator("[data-islander='3']")).to_be_attached()
    assert tab.table()["history"] == []


def test_a_rematch_rotates_the_seats(visit):
    tab = visit().start("cacao", "Aki", "easy", position=positions.cacao([], rival_hand=[]))
    tab.page.click("dialog [data-action=rematch]")
    expect(tab.page.locator(".seat bdi")).to_have_text(["Red bot", "Aki"])
    assert tab.wait() == "choosing"


def test_a_saved_record_opens_and_play_goes_on(visit, tmp_path):
    tab, rng = visit().start("cacao", "Aki", "greedy"), random.Random(2)
    for _ in range(3):
        tab.answer(rng)
    tab.wait()
    before = tab.table()
    tab.press("menu")
    with tab.page.expect_download() as download:
        tab.press("download")
    download.value.save_as(tmp_path / "game.txt")

    other = visit()
    other.go("learn", ".learn-page").page.set_input_files("#record-file", tmp_path / "game.txt")
    other.press("start")
    other.wait()
    assert other.table()["position"]["workers"] == before["position"]["workers"]
    other.answer(rng)
    other.wait()
    assert len(other.table()["history"]) > len(before["history"])


def test_a_table_of_bots_opens_at_its_start(visit):
    tab = visit(speed="slow")
    tab.page.clock.install()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 60"))
    table = tab.start("cacao", "greedy", "random").page.url.rpartition("/")[2]
    tab.go("", ".home")
    eventually(lambda: tab.page.request.get(f"{tab.url}/api/tables/{table}").json()["winners"])
    tab.go(f"table/{table}", ".table")
    assert tab.wait("behind")
    assert tiles(tab).count() <= 4


def test_a_table_of_bots_can_be_watched_to_its_end(visit):
    tab = visit().start("cacao", "greedy", "random")
    tab.wait("over")
    expect(tab.page.locator(".move-log li")).to_have_count(22)


def test_a_tap_skips_the_animations(visit):
    tab = visit(speed="slow")
    tab.page.clock.install()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 60"))
    tab.start("papua", "Aki", "Ben", "Cho")
    assert tab.wait("behind")
    tab.page.mouse.click(DESKTOP[0] / 2, DESKTOP[1] / 2)
    assert tab.wait() == "held"


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_animations_respect_reduced_motion(visit, motion, moves):
    tab = visit(PHONE, context={"reduced_motion": motion}, speed="fast", sound=True)
    tab.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...given) {
                window.hasMoved = true;
                return animate.apply(this, given);
            };
        }"""
    )
    place_first_tile(tab.start("cacao", "Aki", "greedy", position=FILLING))
    assert tab.page.evaluate("Boolean(window.hasMoved)") == moves


def test_play_goes_on_after_the_server_restarts(visit, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    database = f"sqlite:///{tmp_path / 'tables.db'}"
    with serving(database, port) as server:
        tab = visit(DESKTOP, url=server.url).start("cacao", "Aki", "greedy", position=FILLING)
        tab.wait()
    expect(tab.page.locator(".notice")).to_contain_text("The connection is lost")
    with serving(database, port):
        tab.page.locator(".notice").wait_for(state="detached")
        place_first_tile(tab)
        tab.page.close()
    tab.faults = [fault for fault in tab.faults if "WebSocket connection" not in fault]
