"""The results of game nights: typed or from the pad, summed up, corrected and passed on."""

import csv
from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect

from testkit.browser import NARROW


def type_result(tab, game, *rows):
    """A row is a name, and a score or a place."""
    tab.go("at-the-table", ".follow").press(f"choose-{game}")
    tab.press("type-result")
    tab.page.check(f"dialog .segments [value='{len(rows)}']")
    for line, (name, figure) in zip(tab.page.locator(".typed-result li").all(), rows, strict=True):
        line.locator(".person").fill(name)
        if game == "cacao":
            line.locator(".typed-score").fill(figure)
        elif figure:
            line.locator("select").select_option(figure)
    tab.press("save")


def test_results_make_evenings_people_and_a_spreadsheet_in_which_names_stay_text(visit):
    tab = visit(NARROW)
    tab.page.clock.set_fixed_time(datetime(2027, 3, 6, 22))
    type_result(tab, "cacao", ("Aki", "５１"), ('=1+1,"x"', "48"))
    tab.page.wait_for_selector(".evening")
    tab.page.clock.set_fixed_time(datetime(2027, 3, 7, 1))
    type_result(tab, "papua", ("ａｋｉ", ""), ('=1+1,"x"', ""), ("<i>Cy", "1"))
    expect(tab.page.locator(".evening h2")).to_have_text(["March 6, 2027"])
    expect(tab.page.locator(".evening .won bdi")).to_have_text(["<i>Cy", "Aki"])
    aki = tab.page.locator(".evening-people details").nth(1)
    expect(aki.locator("summary")).to_contain_text("won 1 of 2")
    expect(aki.locator("tbody td")).to_have_text(list("110001"))

    with tab.page.expect_download() as saved:
        tab.press("csv-all")
    rows = list(csv.reader(Path(saved.value.path()).read_text("utf-8-sig").splitlines()))
    assert rows[1:3] == [
        ["2027-03-06", "1", "Cacao", "", "Aki", "1", "51", ""],
        ["2027-03-06", "1", "Cacao", "", '\'=1+1,"x"', "2", "48", ""],
    ]
    tab.press("share")
    expect(tab.page.locator("img.offered")).to_be_visible()
    tab.press("close")

    tab.press("edit")
    tab.page.fill("[type=date]", "2027-02-01")
    tab.press("save")
    expect(tab.page.locator(".evening h2")).to_have_text(["March 6, 2027", "February 1, 2027"])
    tab.press("edit")
    tab.press("delete")
    tab.press("delete-for-good")
    tab.page.reload()
    expect(tab.page.locator(".evening h3")).to_have_text(["Papua"])


def test_a_result_that_makes_no_sense_is_refused_and_what_was_typed_stays(visit):
    tab = visit(NARROW)
    type_result(tab, "cacao", ("Aki", "5"), ("Aki", "4"))
    expect(tab.page.locator("dialog .error")).to_contain_text("Two people are called Aki")
    expect(tab.page.locator(".typed-score").first).to_have_value("5")


def test_the_pad_asks_temple_by_temple_keeps_the_totals_in_sight_and_saves_once(visit):
    tab = visit(NARROW).go("pad/cacao", ".pad")
    page, temples = tab.page, tab.page.locator("select[aria-label^=Temple][aria-label$=Red]")
    for seat, (name, gold) in enumerate((("Aki", "30"), ("Ben", "36"))):
        page.locator("input[list]").nth(seat).fill(name)
        page.locator("[inputmode=numeric]").nth(seat).fill(gold)
    expect(temples).to_have_count(1)
    expect(page.get_by_label("Cacao: Red")).to_have_count(0)
    page.get_by_label("Temple 1: Red").select_option("2")
    expect(temples).to_have_count(2)
    page.get_by_label("Cacao: Red").select_option("1")  # asked for, since they are level
    tab.press("save")
    expect(page.locator("thead output")).to_have_text(["26", "26"])
    page.locator("[inputmode=numeric]").first.fill("31")
    expect(page.locator("thead output").first).to_have_text("27")
    tab.press("save")
    tab.press("evenings")
    expect(page.locator(".evening ol > li")).to_have_text(["Aki 27", "Ben 26"])
