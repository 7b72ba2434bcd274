import pytest
from playwright.sync_api import expect

from testkit.browser import DESKTOP, NARROW
from tests.browser.encodings import pick_another_encoding
from tests.browser.test_whole_games import keep_board


@pytest.mark.parametrize(("locale", "lang"), [("ja-JP", "ja"), ("en-GB", "en"), ("fr-FR", "en")])
def test_the_browsers_language_is_the_default_and_a_switch_lasts(visit, locale, lang):
    tab = visit(DESKTOP, locale)
    expect(tab.page.locator("html")).to_have_attribute("lang", lang)
    tab.press("language")
    other, name = ("en", "Cacao") if lang == "ja" else ("ja", "カカオ")
    expect(tab.page.locator("#name-cacao")).to_have_text(name)
    tab.page.reload()
    expect(tab.page.locator("#name-cacao")).to_have_text(name)
    expect(tab.page.locator("html")).to_have_attribute("lang", other)


@pytest.mark.journey
def test_seats_and_options_are_set_up_as_chosen(visit):
    tab = visit()
    tab.set_up("papua")
    tab.page.check("input[value='3']")
    tab.page.get_by_label("Name for seat 1").fill("Aki")
    tab.page.get_by_label("Who takes seat 3").select_option("kangaroo")
    tab.page.get_by_label("Move seat 2 up").click()
    tab.page.check("input[value=island]")
    tab.page.get_by_label("Family rules").check()
    tab.press("start")
    tab.wait()
    table = tab.table()
    assert [seat["name"] or seat["level"] for seat in table["seats"]] == [
        "cuscus",
        "Aki",
        "kangaroo",
    ]
    assert table["options"] == {"board": "island", "family": True}


def test_shuffling_can_put_the_person_in_any_seat(visit):
    tab = visit()
    tab.set_up("papua")
    seats = tab.page.evaluate(
        """() => Array.from({ length: 200 }, () => {
            document.querySelector("[data-action=shuffle]").click();
            const kinds = [...document.querySelectorAll(".seat-rows select")];
            return kinds.findIndex(kind => kind.value === "human");
        })"""
    )
    assert set(seats) == {0, 1, 2, 3}


def test_a_board_that_cannot_be_played_is_refused_with_its_reason(visit):
    tab = visit()
    keep_board(tab, "scccccooos").set_up("papua")
    tab.page.check("input[value=own]")
    tab.press("start")
    expect(tab.page.get_by_role("alert")).to_contain_text("nobody can reach the canoe")
    tab.expect_refusal(422)


def test_a_bad_record_is_refused_with_its_line(visit, tmp_path):
    (tmp_path / "bad.txt").write_text("game: papua\nplayers: 3\n\nroll 9\n")
    tab = visit().go("learn", ".learn-page")
    tab.page.set_input_files("#record-file", tmp_path / "bad.txt")
    expect(tab.page.get_by_role("alert")).to_contain_text("bad.txt")
    expect(tab.page.get_by_role("alert")).to_contain_text("4")
    tab.expect_refusal(422)


def test_a_game_is_removed_from_the_list(visit):
    tab = visit().start("cacao", "Aki", "greedy").start("papua", "Aki", "greedy", "greedy")
    tab.page.get_by_label("To the first page").click()
    tab.page.locator(".running-games li", has_text="Cacao").get_by_role("button").click()
    tab.press("forget")
    expect(tab.page.locator(".running-games li b")).to_have_text(["Papua"])
    tab.page.reload()
    expect(tab.page.locator(".running-games li b")).to_have_text(["Papua"])


def test_an_unknown_table_says_so(visit):
    tab = visit()
    tab.page.goto(f"{tab.url}/#/table/nothing")
    expect(tab.page.get_by_role("status")).to_contain_text("There is no such table")


def test_enter_in_a_name_starts_the_game(visit):
    tab = visit()
    tab.set_up("cacao")
    tab.page.get_by_label("Who takes seat 2").select_option("human")
    tab.page.get_by_label("Name for seat 1").fill("Aki")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator(".seat bdi")).to_have_text(["Aki", "Player 2"])


def test_running_games_come_first_on_a_phone(visit):
    tab = visit(NARROW)
    for _ in range(3):
        tab.start("cacao", "Aki", "greedy")
    tab.go("", ".running-games")
    for selector in (".running-games", "[data-game=cacao] [data-action=play]"):
        expect(tab.page.locator(selector)).to_be_in_viewport(ratio=1)
    tab.press("more")
    expect(tab.page.locator(".running-games li")).to_have_count(3)


def test_an_unfinished_record_shows_its_title(visit):
    tab = visit()
    tab.open_file("<b>Friday</b>\ngame: cacao\nplayers: 2\ndate: 2026-05-01\n\ndraw 1111")
    expect(tab.page.locator("dialog")).to_contain_text("<b>Friday</b> · 2026-05-01")


def test_a_guess_at_an_encoding_is_shown_and_can_be_changed(visit):
    pick_another_encoding(tab := visit(NARROW))
    tab.expect_refusal(422)
