"""Seats, their links and their secrets, and what people are told of them."""

import re

import pytest
from playwright.sync_api import expect

import jungletable as jt
from testkit import positions
from testkit.browser import PHONE
from tests.browser.friends import follow, gather, join, leave, open_players, open_table, pair, place

REFUSED = re.compile("status of 40[14]")


def saved_record(tab, folder):
    tab.press("menu")
    with tab.page.expect_download() as download:
        tab.press("download")
    download.value.save_as(folder / "game.txt")
    tab.press("close")
    return jt.read_record(folder / "game.txt")


@pytest.mark.journey
def test_a_seat_moves_to_another_device_and_a_leaked_link_is_replaced(visit):
    host, _ = gather(visit(expected=REFUSED), visit())
    open_players(host)
    private = host.page.get_by_label("Your seat on another device").input_value()
    laptop = visit(expected=REFUSED)
    laptop.page.goto(private)
    place(laptop)
    assert "seat" not in laptop.page.url
    host.wait("waiting")
    host.press("replace-link")
    host.press("replace")
    expect(laptop.page.locator(".banner")).to_contain_text("no longer works")
    expect(laptop.page.locator(".prompt-panel")).to_contain_text("You are watching")
    expect(host.page.locator("dialog[open]")).to_have_count(0)
    expect(host.page.locator(".seat.own")).to_contain_text("Aki")
    expect(host.page.locator(".banner")).to_have_count(0)


def test_with_two_people_the_first_link_survives_a_reissue_and_all_are_told(visit):
    host, guest = pair(visit)
    table = leave(guest)
    expect(host.page.locator(".seat.away")).to_contain_text("花子")
    open_players(host)
    expect(host.page.locator("[data-action=standin]")).to_have_count(0)
    host.press("reissue")
    expect(host.page.locator(".people")).to_contain_text("can still take it back")
    host.page.reload()
    open_players(host)
    found = visit(expected=REFUSED)
    found.page.goto(host.page.get_by_label("The seat's new link").input_value())
    expect(found.page.locator(".seat.own")).to_contain_text("花子")
    guest.page.goto(table)
    expect(guest.action("reclaim")).to_be_visible()
    expect(guest.page.locator(".tray [data-tile]")).to_have_count(0)
    guest.press("reclaim")
    expect(found.page.locator(".banner")).to_contain_text("no longer works")
    expect(guest.page.locator(".banner")).to_contain_text("配り直しました")
    host.press("close")
    place(host)
    place(guest, "2,1")


def test_whoever_made_a_link_cannot_use_it_once_it_has_been_opened(visit):
    host, guest = pair(visit)
    place(host)
    place(guest, "2,1")
    host.wait("choosing")
    leave(guest)
    open_players(host)
    host.press("reissue")
    link = host.page.get_by_label("The seat's new link").input_value()
    host.press("close")
    path = f"{host.url}/api/tables/{host.table()['id']}"
    peek = {"Authorization": f"Bearer {link.rpartition('/')[2]}"}
    assert host.page.request.get(path, headers=peek).json()["seat"] == 1
    found = visit(PHONE, expected=re.compile("status of 401|ERR_FAILED"))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    found.page.route("**/token", lose_the_answer, times=1)
    found.page.goto(link)
    expect(found.page.locator(".banner")).to_contain_text("Your hand was dealt again")
    expect(host.page.locator(".banner")).to_contain_text("their hand was dealt again")
    assert host.page.request.get(path, headers=peek).status == 401
    leave(found)
    found.page.goto(link)
    expect(found.page.locator(".seat.own")).to_contain_text("花子")
    expect(found.page.locator(".banner")).to_have_count(0)
    assert host.table()["redealt"] == [1, 1]


def test_a_message_about_a_request_stays_closed_and_goes_when_it_is_untrue(visit):
    host, guest = gather(visit(), visit())
    banner = host.page.locator(".banner")
    place(host)
    for ending in ("refuse", "agree", "refuse"):
        guest.wait("choosing")
        host.press("undo")
        guest.press(ending)
        if ending == "agree":
            host.wait("choosing")
            expect(banner).to_have_count(0)
            place(host)
        else:
            expect(banner).to_contain_text("refused")
    banner.locator("[data-action=close]").click()
    place(guest, "2,1")
    host.wait("choosing")
    expect(banner).to_have_count(0)


def test_a_new_link_waits_for_the_third_person_and_is_then_final(visit):
    host, lost, third = gather(visit(), visit(expected=REFUSED), visit(PHONE))
    table, found = leave(lost), visit(expected=REFUSED)

    def ask():
        open_players(host)
        host.press("reissue")
        expect(third.page.locator(".banner")).to_contain_text("replaces the old link for good")
        follow(found, host.page.get_by_label("The seat's new link").input_value())
        expect(found.page.locator(".banner")).to_contain_text("as soon as the others")

    ask()
    leave(host)
    third.press("refuse")
    expect(found.page.locator(".banner")).to_contain_text("did not agree")
    host.page.goto(table)
    expect(host.page.locator(".banner")).to_contain_text("Ben refused the new link")
    ask()
    third.press("agree")
    expect(found.page.locator(".seat.own")).to_contain_text("花子")
    lost.page.goto(table)
    expect(lost.page.locator(".banner")).to_contain_text("no longer works")


def test_a_public_table_of_two_carries_on_at_a_new_one(visit):
    host, guest = pair(visit, public=True)
    place(host)
    guest.wait("choosing")
    before = host.table()
    leave(guest)
    expect(host.page.locator(".prompt")).to_contain_text("花子’s turn (away)")
    open_players(host)
    host.press("move-table")
    found = visit()
    join(found, host.page.locator(".invitation input").input_value(), "花子")
    assert found.wait() == "choosing"
    assert host.table()["position"] == before["position"]


def test_a_guest_leaves_or_is_told_why_the_seat_has_gone(visit):
    host, guest = visit(), visit(PHONE, expected=REFUSED)
    link = open_table(host, 2)
    join(guest, link, "Aki")
    expect(host.page.locator(".people bdi")).to_have_text(["Red Aki", "Blue Aki", "Free seat"])
    guest.press("leave")
    join(guest, None, "Ben")
    expect(guest.page.get_by_role("alert")).to_have_count(0)
    host.page.locator("[data-seat='1'] [data-action=remove]").click()
    expect(guest.page.get_by_role("alert")).to_have_text("Your seat was freed.")
    host.press("close-table")
    host.press("close-for-good")
    expect(guest.page.get_by_role("status")).to_contain_text("has been closed")
    guest.page.get_by_role("link").click()
    expect(guest.page.locator(".page-section:not(.lobby) .game-list li")).to_contain_text(
        "Table closed"
    )
    expect(host.page.locator(".home")).to_be_visible()
    expect(host.page.locator(".page-section:not(.lobby) .game-list li")).to_have_count(0)


def test_a_game_saved_round_one_device_keeps_every_hand(visit, tmp_path):
    tab = visit().start("cacao", "Aki", "Ben", "Cho")
    tab.wait()
    state = saved_record(tab, tmp_path).state()
    assert [state.view(s).position() for s in range(3)] == [
        tab.table(s)["position"] for s in range(3)
    ]


def test_a_record_saved_before_the_throw_holds_no_roll(visit, tmp_path):
    tab = visit().start("papua", "Aki", "Ben", "Cho", position=positions.papua([[]] * 3, None))
    tab.wait("held")
    assert saved_record(tab, tmp_path).moves == []
    tab.press("throw")
    tab.wait("choosing")
    assert len(saved_record(tab, tmp_path).moves) == 1


@pytest.mark.parametrize("action", ["review", "analyse"])
def test_study_round_one_device_is_sent_no_hand(visit, action):
    tab = visit().start("cacao", "Aki", "Ben", hints=True)
    tab.wait("covered")
    tab.press("menu")
    with tab.page.expect_response("**/record") as answer:
        tab.press(action)
    assert set(re.findall("draw .*", answer.value.text())) == {"draw ?"}


@pytest.mark.parametrize("ending", [".", "。", ")", "）。"])
def test_a_link_with_punctuation_after_it_opens(visit, ending):
    guest = visit()
    guest.page.goto(open_table(visit(), 1) + ending)
    expect(guest.page.locator("#own-name")).to_be_visible()


def test_a_link_that_leads_nowhere_says_so(visit):
    tab = visit()
    for address in ("table", "table/a/b", "nothing/here", "table/%E3"):
        tab.go(address, ".message")
        expect(tab.page.get_by_role("status")).to_contain_text("leads nowhere")


def test_line_is_asked_to_open_the_real_browser(visit):
    link = open_table(visit(), 1)
    assert "&openExternalBrowser=1#/table/" in link
    guest = visit(PHONE, context={"user_agent": "Mozilla/5.0 (iPhone) Safari Line/14.1.0"})
    guest.page.goto(link.replace("&openExternalBrowser=1", ""), wait_until="commit")
    expect(guest.page.locator(".waiting-room")).to_contain_text("LINE's own browser")
    assert guest.page.url == f"{guest.url}/?openExternalBrowser=1#{link.partition('#')[2]}"
