"""The editors: nothing that was made in them is lost."""

import json
import re

import pytest
from playwright.sync_api import expect

import jungletable as jt
from testkit import positions
from testkit.browser import PHONE

OLD_BOARD = "sssoooooosss"


def pick(tab, tool):
    tab.point(tab.page.locator(f'.tool[aria-label="{tool}"]'))


def edit(tab, position):
    tab.open_file(json.dumps(position), "position.json")
    tab.wait("choosing")
    tab.press("menu")
    tab.press("edit")
    tab.page.wait_for_selector(".editor")


def own_boards(tab):
    """Opens the set-up at "Your own"."""
    tab.go("", ".home").set_up("papua")
    tab.page.check("input[value=own]")
    return tab.page.get_by_role("combobox", name="Which board")


def is_chosen(tab, letters):
    expect(tab.page.locator("dialog a")).to_have_attribute("href", f"#/edit/papua/{letters}")


def is_playable(tab, playable=True):
    expect(tab.page.locator(".editor")).to_have_attribute("data-valid", json.dumps(playable))


def forgive_refusals(tab):
    tab.faults[:] = [fault for fault in tab.faults if "status of 422" not in fault]


def saved_position(tab):
    with tab.page.expect_download() as download:
        tab.press("position")
    return json.loads(download.value.path().read_text())


@pytest.mark.journey
def test_a_cacao_position_is_set_up_by_pointing(visit):
    tab = visit().go("edit/cacao", ".editor")
    three = "three, and one on the right"
    for tool, square in (("temple", "2,0"), ("Blue", None), (three, "1,0"), (None, "1,0")):
        if tool:
            pick(tab, tool)
        if square:
            tab.tap(f'[data-mark="{square}"]')
    tab.page.locator("summary").first.click()
    tab.page.get_by_label("Gold: one more").first.click()
    position = saved_position(tab)
    assert position["jungle"]["2,0"] == "temple"
    assert (position["pile"] + position["display"]).count("temple") == 3
    assert position["workers"] == {"1,0": {"seat": 1, "edges": "0310", "overbuilt": False}}
    assert position["seats"][0]["gold"] == 1
    tab.press("analyse")
    expect(tab.page.locator('.analysis [data-square="2,0"]')).to_have_count(1)


def test_an_own_papua_board_says_what_is_wrong_and_is_remembered(visit):
    tab = visit(PHONE).go("edit/papua", ".editor")
    tab.page.fill(".letters", "scccccooos")
    expect(tab.page.locator(".fault")).to_contain_text(
        "the furthest space that can be reached is 7"
    )
    expect(tab.action("analyse")).to_be_disabled()
    tab.expect_refusal(422)
    pick(tab, "Round space")
    tab.tap('[data-space="6"]')
    expect(tab.action("analyse")).to_be_enabled()
    own_boards(tab)
    is_chosen(tab, "sccccoooos")


def test_boards_are_kept_by_name_beside_the_one_of_the_first_release(visit):
    tab = visit(PHONE)
    tab.page.evaluate(
        "board => { localStorage['jungletable.papua.board'] = board; }", f'"{OLD_BOARD}"'
    )
    letters = tab.page.locator(".letters:visible")
    tab.go("edit/papua", ".editor")
    pick(tab, "God space")
    tab.tap('[data-space="8"]')
    painted = positions.ISLAND[:7] + "g" + positions.ISLAND[8:]
    tab.page.get_by_label("Name", exact=True).fill("<b>Ours")

    boards = own_boards(tab)
    expect(boards.locator("option")).to_have_text(["My board 1", "<b>Ours"])
    is_chosen(tab, painted)
    boards.select_option(label="My board 1")
    tab.point(tab.page.get_by_role("link", name="Draw it in the editor"))
    tab.page.wait_for_selector(".editor")
    expect(letters).to_have_value(OLD_BOARD)

    pick(tab, "Cannibal space")
    tab.tap('[data-space="6"]')
    tab.press("copy-board")
    tab.press("delete-board")
    expect(letters).to_have_value(positions.ISLAND)
    tab.page.reload()
    for count, board in ((3, "sssoocooosss"), (2, "sssoocooosss"), (2, OLD_BOARD)):
        tab.press("undo")
        expect(boards.locator("option")).to_have_count(2 + count)
        expect(letters).to_have_value(board)
    expect(tab.action("undo")).to_be_disabled()
    own_boards(tab).select_option(label="<b>Ours")
    is_chosen(tab, painted)


def test_an_unplayable_board_outlives_a_change_of_players_and_a_reload(visit):
    tab = visit().go("edit/papua", ".editor")
    tab.tap('[data-space="1"]')
    tab.page.fill(".letters", "scccccooos")
    is_playable(tab, False)
    tab.page.check("input[value='6']")
    expect(tab.page.locator('.tool[aria-label="Yellow"]')).to_be_visible()
    tab.page.reload()
    is_playable(tab, False)
    pick(tab, "Round space")
    tab.tap('[data-space="6"]')
    is_playable(tab)
    position = saved_position(tab)
    assert (position["players"], position["options"]["board"]) == (6, "sccccoooos")
    assert sorted(position["pieces"][0]) == [0, 0, 0, 1]
    forgive_refusals(tab)


def test_a_tile_too_many_can_be_taken_away_or_undone(visit):
    tab = visit().go("edit/cacao", ".editor")
    for tool, first, second in (
        ("market (4)", "2,0", "-1,1"),
        ("three, and one on the left", "1,0", "0,1"),
    ):
        pick(tab, tool)
        tab.tap(f'[data-mark="{first}"]')
        tab.tap(f'[data-mark="{second}"]')
        expect(tab.page.locator(".fault")).to_contain_text("too many")
        tab.page.reload()
        expect(tab.page.locator(".fault")).to_contain_text("too many")
        pick(tab, "Take away")
        tab.tap(f'[data-mark="{first}"]')
        is_playable(tab)
    before = saved_position(tab)
    tab.press("start-over")
    expect(tab.page.locator('[data-square="0,1"]')).to_have_count(0)
    tab.press("undo")
    assert saved_position(tab) == before
    forgive_refusals(tab)


def test_a_turn_under_way_stays_under_way(visit):
    position = positions.cacao_when(positions.offering("fill"))
    tab = visit()
    edit(tab, position)
    assert saved_position(tab) == position

    tab.press("end-turn")
    state = jt.load_position(saved_position(tab))
    assert (state.to_move, len(state.position()["seats"][0]["hand"])) == (1, 3)

    tab.press("undo")
    pick(tab, "Take away")
    tab.tap(f'[data-square="{position["placed"]}"]')
    state = jt.load_position(saved_position(tab))
    assert (state.to_move, len(state.position()["seats"][0]["hand"])) == (0, 3)
    assert state.legal_moves()[0].startswith("place")


def test_a_set_up_goes_to_the_editor_and_comes_back_whole(visit):
    tab = visit(PHONE)
    page = tab.page
    own_boards(tab)
    page.check("input[value='3']")
    page.get_by_label("Name for seat 1").fill("Aki")
    page.get_by_label("Who takes seat 3").select_option("kangaroo")
    page.get_by_label("Family rules").check()
    tab.point(page.get_by_role("link", name="Draw it in the editor"))
    is_playable(tab)
    expect(page.locator(".editor").get_by_label("Family rules")).to_be_checked()
    expect(page.locator(".editor input[value='3']")).to_be_checked()
    page.fill(".editor .letters", OLD_BOARD)
    is_playable(tab)
    page.reload()
    is_playable(tab)
    page.go_back()
    tab.set_up("papua")
    tab.point(page.locator(f"dialog a[href='#/edit/papua/{OLD_BOARD}']"))
    is_playable(tab)
    tab.press("new-game")
    tab.press("start")
    tab.wait()
    table = tab.table()
    assert [seat["name"] or seat["level"] for seat in table["seats"]] == [
        "Aki",
        "cuscus",
        "kangaroo",
    ]
    assert table["options"] == {"board": OLD_BOARD, "family": True}


def test_two_tabs_keep_their_own_work_on_one_board(visit):
    tab = visit().go("edit/papua", ".editor")
    first, second = tab.page, tab.context.new_page()
    first.fill(".letters", OLD_BOARD)
    first.get_by_label("Name", exact=True).fill("Ours")
    is_playable(tab)
    second.goto(f"{tab.url}/#/edit/papua")
    expect(second.locator(".letters")).to_have_value(OLD_BOARD)

    def stored():
        boards = json.loads(first.evaluate("localStorage['jungletable.papua.boards']"))
        return {board["name"]: board["letters"] for board in boards}

    def sees(page, letters):
        has = "letters => localStorage['jungletable.papua.boards'].includes(letters)"
        page.wait_for_function(has, arg=letters)

    unplayable, other = "scccccooos", "sssoogooosss"
    first.fill(".letters", unplayable)
    sees(second, unplayable)
    second.fill(".letters", other)
    sees(first, other)
    first.reload()
    expect(first.locator(".letters")).to_have_value(unplayable)
    assert stored() == {"Ours": unplayable, "Ours 2": other}
    second.click("[data-action=undo]")
    first.wait_for_function("() => !localStorage['jungletable.papua.boards'].includes('Ours 2')")
    assert stored() == {"Ours": unplayable}
    forgive_refusals(tab)


def test_the_editor_and_the_pad_recover_when_the_network_returns(visit):
    tab = visit(expected=re.compile("ERR_INTERNET_DISCONNECTED|ERR_FAILED"))
    page = tab.go("edit/papua", ".editor").page
    is_playable(tab)
    tab.context.set_offline(True)
    page.click("input[value='3']")
    is_playable(tab, False)
    expect(page.locator("input[value='4']")).to_be_checked()
    tab.context.set_offline(False)
    expect(tab.action("analyse")).to_be_enabled()

    tab.go("pad/cacao", ".pad")
    page.route("**/pad", lambda route: route.abort(), times=1)  # no event tells of its return
    page.locator(".pad [inputmode=numeric]").first.fill("30")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".total")).to_have_text(["20", "−10"])


def test_two_tabs_keep_their_own_score_pads(visit):
    tab, gold = visit().go("pad/cacao", ".pad"), ".pad [inputmode=numeric] >> nth=0"
    first, second = tab.page, tab.context.new_page()
    first.fill(gold, "30")
    second.goto(first.url)
    expect(second.locator(gold)).to_have_value("30")
    second.fill(gold, "7")
    first.wait_for_function("""() => localStorage['jungletable.cacao.pad'].includes('"7"')""")
    first.reload()
    expect(first.locator(gold)).to_have_value("30")
