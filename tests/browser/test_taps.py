"""A tap does one thing, and the thing that its player meant."""

import pytest
from playwright.sync_api import expect

import jungletable as jt
from testkit import positions
from testkit.browser import DESKTOP, PHONE
from tests.browser.friends import follow, open_table, place

ALWAYS = 600_000  # ms: every second tap in one place counts as a slip, however slow the machine
FILLING = positions.cacao(
    ["1111", "2101"], workers={"0,-1": (1, "0310")}, display=["mine2", "water"], cacao=2
)


def tap_twice(tab, action, between):
    box = tab.action(action).bounding_box()
    press = tab.page.touchscreen.tap if tab.is_touch else tab.page.mouse.click
    for wait in (between, lambda: None):
        press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        wait()


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
@pytest.mark.parametrize("waits", [False, True])
def test_a_double_tap_moves_once(visit, size, waits):
    tab = visit(size, doubleTap=ALWAYS).start("cacao", "Aki", "greedy", position=FILLING)
    tab.wait()
    tab.tap('[data-target="1,0"]')
    filling = expect(tab.page.locator(".prompt"))
    tap_twice(tab, "confirm", lambda: waits and filling.to_contain_text("Fill the jungle"))
    filling.to_contain_text("Fill the jungle")
    assert tab.wait() == "choosing"
    assert tab.table()["history"] == ["place 1111 1,0"]


def test_a_double_tap_on_the_die_does_not_also_move(visit):
    tab = visit(PHONE, doubleTap=ALWAYS)
    tab.start("papua", "Aki", "Ben", "Cho", position=positions.papua([[]] * 3, None)).wait("held")
    tap_twice(tab, "throw", lambda: tab.wait("choosing"))
    assert tab.wait() == "choosing"
    assert len(tab.table()["history"]) == 1


def test_turning_a_tile_can_be_repeated(visit):
    tab = visit(PHONE, doubleTap=ALWAYS)
    tab.start("cacao", "Aki", "greedy", position=positions.cacao(["3100"])).wait()
    tab.tap('[data-target="0,-1"]')
    before = tab.page.inner_text("#spoken p:last-child")
    for _ in range(2):
        tap_twice(tab, "turn", lambda: None)
    assert tab.page.locator("#spoken p", has_text=before).count() == 2


@pytest.mark.journey
def test_a_double_tap_takes_back_one_move(visit):
    tab = visit(PHONE).start("cacao", "Aki", "greedy", position=FILLING)
    place(tab, "1,0")
    expect(tab.page.locator(".prompt")).to_contain_text("Fill the jungle")
    tab.press("confirm")
    tab.page.wait_for_selector('[data-square="1,-1"]')
    tab.wait()
    tab.change_settings(doubleTap=ALWAYS)
    tap_twice(tab, "undo", lambda: expect(tab.page.locator(".prompt")).to_contain_text("Fill the"))
    assert tab.wait() == "choosing"
    assert tab.table()["history"] == ["place 1111 1,0"]


def test_join_pressed_twice_takes_one_seat(visit):
    host, guest = visit(), visit(PHONE)
    follow(guest, open_table(host, 2))
    guest.page.fill("#own-name", "Ben")
    guest.page.evaluate(
        """() => {
            const buttons = document.querySelectorAll("[data-action=join], [data-action=sit]");
            for (const button of buttons) button.click();
        }"""
    )
    guest.action("leave").wait_for()
    assert [seat["name"] for seat in host.table()["seats"]] == ["Aki", "Ben", None]


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_last_players_finger_does_not_show_the_next_hand(visit, size):
    tab = visit(size).start("cacao", "Aki", "Ben")
    tab.wait("covered")
    tab.press("uncover")
    tab.tap('[data-target="-1,0"]')
    tab.change_settings(doubleTap=ALWAYS)
    tab.page.keyboard.press("Enter")
    tab.wait("covered")
    tab.page.keyboard.press("Enter")
    assert tab.wait() == "covered"
    button, panel = (
        tab.page.locator(s).bounding_box() for s in ("[data-action=uncover]", ".prompt-panel")
    )
    assert (
        button["y"] + button["height"] < panel["y"] - 100
        or button["x"] + button["width"] < panel["x"]
    )


def test_the_coachs_warning_goes_with_the_move_that_it_is_about(visit):
    position = positions.papua([[47, 21], [48], []], die=3)
    tab = visit(coach=True).start("papua", "Aki", "greedy", "greedy", position=position)
    tab.wait()
    tab.tap('[data-space="0"]')
    tab.press("confirm")
    tab.action("anyway").wait_for()
    tab.tap('[data-space="21"]')
    expect(tab.page.locator("[data-action=anyway]")).to_have_count(0)


def test_a_take_back_round_one_device_passes_over_a_rivals_forced_answer(visit):
    def forces_rival(state):
        after = state.copy()
        moves = state.legal_moves()
        after.play(moves[0])
        is_last = moves[0].startswith("use") and len(moves) > 1 and state.position()["turn"] == 0
        return is_last and after.to_move == 1 and len(after.legal_moves()) == 1

    position = positions.cacao_when(forces_rival, work="manual")
    state = jt.load_position(position)
    moves = [state.legal_moves()[0]]
    state.play(moves[0])
    record = jt.Record("cacao", 2, position=position, moves=[*moves, *state.legal_moves()])
    tab = visit().start("cacao", "Aki", "Ben", record=record.text())
    tab.wait()
    tab.press("undo")
    expect(tab.page.locator(".notice")).to_contain_text("taken back")
    assert tab.table()["history"] == []


@pytest.mark.parametrize(
    ("key", "code", "modifiers"),
    [
        ("х", "BracketLeft", {}),
        ("[", "Digit5", {"altKey": True}),
        ("[", "Digit8", {"altKey": True, "ctrlKey": True}),
    ],
    ids=["Russian", "German Mac", "German Windows"],
)
def test_shortcuts_work_on_other_keyboard_layouts(visit, key, code, modifiers):
    tab = visit().start("cacao", "Aki", "greedy", position=FILLING)
    tab.wait()
    tab.page.dispatch_event(".surface", "keydown", {"key": "т", "code": "KeyN"})
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_selector(".move-log li")
    tab.wait()
    tab.page.dispatch_event(".surface", "keydown", {"key": key, "code": code} | modifiers)
    assert tab.wait("review") == "review"
