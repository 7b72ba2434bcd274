"""Following a cardboard game on a small phone, with a second engine as the cardboard."""

import pytest
from playwright.sync_api import expect

from testkit import tournament_steps as steps
from testkit.browser import NARROW
from testkit.host import Host, cardboard
from tests.browser.evening_screens import OPENING


@pytest.fixture
def host(visit):
    return Host(visit(NARROW))


def placings(moves):
    return [index for index, move in enumerate(moves) if move.startswith("place")]


def test_a_whole_game_ends_as_the_cardboard_did_and_is_remembered_with_the_hosts_count(host):
    tab, (moves, end) = host.tab, cardboard("cacao", 2, 1)
    tab.go("at-the-table", ".follow").press("follow")
    for seat, name in enumerate(("Aki", "Ben")):
        tab.page.locator(".seat-rows input").nth(seat).fill(name)
    tab.press("colour")
    tab.page.tap("[data-colour=red]")
    tab.press("start")
    host.follow(moves[:20])
    tab.page.reload()
    host.follow(moves)
    assert (tab.table()["scores"], tab.table()["colours"]) == (end.scores, ["purple", "red"])

    tab.press_in_result("own-count")
    tab.page.locator(".typed-score").first.fill("99")
    tab.press("save")
    expect(tab.page.locator("dialog .result")).to_contain_text(f"Aki 99, Ben {end.scores[1]}")
    expect(tab.page.locator("#dialog-title")).to_have_text("Aki wins")
    tab.press_in_result("rematch")
    expect(tab.page.locator(".seat-rows input").first).to_have_value("Ben")
    tab.press("close")
    tab.go("evenings", ".evening")
    expect(tab.page.locator(".evening .won")).to_have_text(f"Aki app: {end.scores[0]} 99")
    tab.go("history/all", ".empty")


def test_every_module_can_be_entered(host):
    moves, end = cardboard("cacao", 2, 3, modules="chocolatl diamante")
    host.open("cacao", "Aki", "Ben", modules="chocolatl diamante").follow(moves)
    assert host.tab.table()["scores"] == end.scores


def test_papua_is_a_tap_for_the_roll_and_one_for_the_move(host):
    moves, _ = cardboard("papua", 3, 1, board="islet")
    host.open("papua", "Aki", "Ben", "Cy", board="islet").follow(moves[:41])
    assert host.history()[:41] == moves[:41]
    assert host.taps <= 1 + 38


def test_an_entry_five_turns_back_is_corrected_and_the_rest_stay(host):
    moves, _ = cardboard("cacao", 3, 2)
    moves = moves[: placings(moves)[7]]
    host.open("cacao", "Aki", "Ben", "Cy").follow(moves)
    at = placings(moves)[-5]
    host.taps = 0
    host.correct(3, 0, moves[at])
    assert host.history() == moves and host.taps <= 6
    host.tab.press("undo")
    host.page.wait_for_selector(".entries")
    assert len(host.history()) < len(moves)


def test_the_table_is_told_who_takes_what_and_someone_may_forget(host):
    tab = host.tab
    host.open("cacao", "Aki", "Ben").follow([*OPENING, "reveal sun"])
    expect(tab.page.locator(".report p")).to_have_text(["Ben: +2 gold.", "Aki: +6 gold."])
    tab.press("edit")
    tab.page.tap("[data-action=forget][data-seat='0']")
    told = ["On the table that makes: Aki: −6 gold.", "Ben: +2 gold."]
    expect(tab.page.locator(".report p")).to_have_text(told)
    host.enter("place 1300 -1,0")
    expect(tab.page.locator(".report p")).to_have_text(["Aki: +3 cacao."])
    tab.press("edit")
    tab.page.get_by_text("Aki took nothing").tap()
    expect(tab.page.locator(".notice")).to_contain_text("Corrected")
    assert [seat["gold"] for seat in tab.table()["position"]["seats"]] == [6, 2]


def test_a_square_against_the_rules_gets_the_rule_with_its_picture(host):
    tab = host.tab
    host.open("cacao", "Aki", "Ben").follow(OPENING[:3])
    (x, y), (left, _) = tab.centre('[data-target="2,1"]'), tab.centre('[data-target="0,1"]')
    tab.page.touchscreen.tap(x, y - (x - left))  # two squares up, where no jungle is
    expect(tab.page.locator(".broken-rule h2")).to_contain_text("beside the jungle")
    expect(tab.page.locator(".broken-rule .barred-spot")).to_be_visible()
    host.enter(OPENING[3])
    expect(tab.page.locator(".broken-rule")).to_have_count(0)


def test_a_bot_shows_its_tile_and_a_hint_asks_for_the_hand(host):
    tab = host.tab
    host.open("cacao", "Aki", "greedy").follow(OPENING[:2])
    tab.press("hint")
    for _ in range(3):
        tab.page.tap("dialog [data-shape='1111']")
    tab.page.wait_for_selector(".rated")
    tab.page.tap(".entry[aria-current=true]")
    while not tab.page.locator(".for-bot").count():
        tab.wait()
        for answer in tab.page.locator(".option").all()[:1]:
            answer.tap()
    assert tab.table()["history"][8].startswith("place 1111")
    expect(tab.page.locator(".for-bot h2")).to_contain_text("Lay this for")


def test_the_turned_board_is_still_tapped_where_it_is_seen_after_a_reload(host):
    host.open("cacao", "Aki", "Ben").follow(OPENING[:2])
    host.tab.press("turn")
    host.page.reload()
    host.follow(OPENING)
    assert host.history() == OPENING
    assert host.page.locator(".layers [transform='rotate(90)']").count()


def test_a_tournaments_table_is_followed_and_hands_in_the_hosts_count(host):
    tab = host.tab
    address = steps.hold(tab, "Club night", rounds=2)
    steps.enter(tab, address, "Aki")
    tab.press("people")
    steps.add_guest(tab, "Ben")
    tab.press("close")
    steps.start_round(tab, "real")
    tab.point(tab.page.locator(".own-part [data-action=follow]"))
    tab.press("start")
    host.follow(cardboard("cacao", 2, 1)[0])
    tab.press_in_result("own-count")
    tab.page.locator(".typed-score").first.fill("99")
    tab.press("save")
    first = tab.table()["seats"][0]["name"]
    tab.press_in_result("hand-in")
    tab.page.wait_for_selector(".result-rows")
    tab.press("save")
    expect(tab.page.locator(".own-part .won")).to_contain_text(f"{first} 99")
