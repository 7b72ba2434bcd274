"""Each game from the first page to its result, by pointing and by keys alone."""

import json
import random

import pytest

from testkit import positions
from testkit.browser import DESKTOP, PHONE

SHORT_BOARD = "ssssooocoogoossss"
MAX_ANSWERS = 1500


def play_out(answer):
    assert any(answer() == "over" for _ in range(MAX_ANSWERS)), "the game did not end"


def check_result(tab):
    tab.page.wait_for_selector("dialog[open] .sheet")
    table = tab.table()
    assert table["status"] == "over"
    assert tab.page.locator(".sheet .winner").count() == len(table["winners"])
    return table


def keep_board(tab, letters):
    """As if it had been drawn in the editor."""
    boards = json.dumps([{"id": 1, "name": "", "letters": letters}])
    tab.page.evaluate("boards => { localStorage['jungletable.papua.boards'] = boards; }", boards)
    return tab


def set_up_short_papua(tab):
    keep_board(tab, SHORT_BOARD).set_up("papua")
    tab.page.check("input[value='3']")
    tab.page.check("input[value=own]")
    tab.press("start")


@pytest.mark.journey
def test_cacao_by_clicks_from_one_click_on_the_first_page(visit):
    tab, rng = visit(DESKTOP), random.Random(1)
    tab.page.click("[data-game=cacao] [data-action=play]")
    play_out(lambda: tab.answer(rng))
    table = check_result(tab)
    totals = tab.page.locator(".sheet .total").all_inner_texts()
    assert [int(total.replace("−", "-")) for total in totals] == sorted(table["scores"])[::-1]
    assert sum(move.startswith(("place", "overbuild")) for move in table["history"]) == 22


@pytest.mark.journey
def test_papua_by_taps_on_a_phone_in_japanese(visit):
    tab, rng = visit(PHONE, "ja"), random.Random(2)
    set_up_short_papua(tab)
    play_out(lambda: tab.answer(rng))
    assert max(check_result(tab)["scores"]) == len(SHORT_BOARD) + 1


def test_manual_work_round_one_device_to_the_end(visit):
    position = positions.cacao_when(positions.with_tiles(16), work="manual")
    tab, rng = visit(PHONE).start("cacao", "Aki", "Ben", position=position), random.Random(3)
    play_out(lambda: tab.answer(rng))
    assert any(move.startswith("use") for move in check_result(tab)["history"])


def tab_to(tab, selector):
    for _ in range(40):
        if tab.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        tab.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_by_keyboard_alone(visit, game):
    tab, rng = visit(DESKTOP), random.Random(4)
    keyboard = keep_board(tab, SHORT_BOARD).page.keyboard
    tab_to(tab, f"[data-game={game}] [data-action=set-up]")
    keyboard.press("Enter")
    tab.page.wait_for_selector("dialog[open]")
    if game == "papua":
        tab_to(tab, "input[value=islet]")
        keyboard.press("ArrowRight")
    tab_to(tab, "[data-action=start]")
    keyboard.press("Enter")

    def answer():
        mode = tab.wait()
        if mode == "choosing":
            for key in rng.choice(["n", "rn", "rrp"] if game == "cacao" else ["n"]):
                keyboard.press(key)
        if mode != "over":
            keyboard.press("Enter")
        return mode

    play_out(answer)
    check_result(tab)
