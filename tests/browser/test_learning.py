"""Lessons, rules, the sheet and the score pad."""

import re

import pytest
from playwright.sync_api import expect

from jungletable.games import GAMES
from jungletable.games.cacao.modules.box import MODULES
from jungletable.study.lessons import lessons_of
from testkit import positions
from testkit.browser import DESKTOP, PHONE


def follow_the_answer(tab):
    while tab.wait("choosing", "waiting", "over") == "choosing":
        version = tab.page.get_attribute(".table", "data-version")
        tab.press("hint")
        tab.point(tab.page.locator(".prompt-panel .primary"))
        expect(tab.page.locator(".table")).not_to_have_attribute("data-version", version)


@pytest.mark.parametrize(
    ("game", "size", "language"), [("cacao", PHONE, "ja"), ("papua", DESKTOP, "en")]
)
@pytest.mark.journey
def test_the_lessons_lead_to_a_first_game_against_easy(visit, game, size, language):
    tab = visit(size, language, level="expert")
    tab.point(tab.page.locator(f"[data-game={game}] [data-action=learn]"))
    lessons = [lesson for lesson in lessons_of(GAMES[game]) if "module" not in lesson.data]
    for lesson in lessons:
        expect(tab.page.locator(".task h2")).to_have_text(lesson.data["title"][language])
        follow_the_answer(tab)
        expect(tab.page.locator(".solved .said")).to_have_text(lesson.data["done"][language])
        tab.press("onward")
    tab.page.wait_for_selector(".table:not(.study)")
    assert {seat["level"] for seat in tab.table()["seats"][1:]} <= {"sloth", "cuscus"}
    tab.go(f"learn/{game}", ".exercises")
    expect(tab.page.locator(".exercises .solved")).to_have_count(len(lessons))


def test_the_modules_lessons_are_a_series_of_their_own(visit):
    tab = visit(PHONE).go("learn/cacao", ".exercises")
    tab.point(tab.page.locator(".of-modules a").first)
    lessons = [lesson for lesson in lessons_of(GAMES["cacao"]) if "module" in lesson.data]
    for number, lesson in enumerate(lessons, 1):
        expect(tab.page.locator("h1 small")).to_have_text(f"{number}/8")
        follow_the_answer(tab)
        expect(tab.page.locator(".solved .said")).to_have_text(lesson.data["done"]["en"])
        tab.press("onward")
    expect(tab.page.locator(".exercises .solved")).to_have_count(8)
    tab.press("begin")
    tab.page.wait_for_url("**/learn/cacao/1")
    follow_the_answer(tab.go("learn/cacao/14", ".task"))
    tab.press("play")
    tab.page.wait_for_selector(".table:not(.study)")
    assert tab.table()["options"]["modules"] == "tree"


def test_a_wrong_try_and_an_illegal_one_are_explained(visit):
    tab = visit().go("learn/papua/3", ".task")
    tab.tap('[data-space="17"]')
    tab.press("why")
    expect(tab.page.locator(".notice")).to_contain_text("waits until a rival stands beside it")
    assert tab.centre(".barred-spot") == pytest.approx(tab.centre('[data-space="17"]'), abs=1)
    tab.tap('[data-space="1"]')
    tab.press("confirm")
    expect(tab.page.locator(".missed .said")).to_contain_text("right beside Blue")
    tab.press("again")
    expect(tab.page.locator('[data-islander="1"]')).to_have_count(1)


def test_why_a_cacao_tile_cannot_go_there(visit):
    position = positions.cacao(["1111"], workers={"1,0": (1, "2101")})
    tab = visit(DESKTOP, "ja").start("cacao", "Aki", "greedy", position=position)
    tab.wait()
    (x, y), (east, _) = tab.centre('[data-square="0,0"]'), tab.centre('[data-square="1,0"]')
    tab.page.mouse.click(east, y - (east - x))
    expect(tab.page.locator(".notice")).to_contain_text("ここはジャングルスペースです")
    tab.tap('[data-square="1,0"]')
    expect(tab.page.locator(".notice")).to_contain_text(
        re.compile("青ボットのタイル.*オーバービルド")
    )
    assert tab.centre(".barred-spot") == pytest.approx([east, y], abs=1)


def test_the_rules_open_beside_a_game_that_goes_on(visit):
    position = positions.papua([[9], [10], []], die=1)
    tab = visit().start("papua", "Aki", "greedy", "greedy", position=position)
    tab.press("help")
    expect(tab.page.locator(".rules-pane")).to_contain_text("Island and Islet, are our own")
    expect(tab.page.locator(".ruling").first).to_contain_text("Ruling")
    tab.page.locator(".diagram").first.click()
    expect(tab.page.locator(".told").first).to_contain_text("From here an islander moves")
    tab.tap('[data-space="9"]')
    tab.press("confirm")
    expect(tab.page.locator(".move-log")).to_contain_text("Aki moved the block")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_teaching_sheet_prints_on_one_page(visit, language):
    tab = visit(DESKTOP, language, theme="dark")
    for game in GAMES:
        printed = tab.go(f"sheet/{game}", ".paper figure").page.pdf(prefer_css_page_size=True)
        assert re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", printed) == [(b"594", b"841")]


def modules_shown(tab):
    return tab.all(".article [data-module]", "data-module")


def test_a_tables_rules_and_sheet_have_its_modules_only(visit):
    tab = visit().start("cacao", "Aki", "greedy", modules="huts tree")
    tab.press("help")
    tab.press("rules-tree")
    expect(tab.page.locator("[data-module=tree] h2")).to_be_in_viewport()
    assert modules_shown(tab) == ["expansion", "huts", "tree"]
    expect(tab.page.locator(".hut-table tbody tr")).to_have_count(14)
    expect(tab.page.locator(".rules-pane")).not_to_contain_text("one round longer")
    tab.press("sheet")
    tab.page.wait_for_selector(".paper figure")
    assert modules_shown(tab) == ["tree", "huts"]
    tab.press("modules")
    tab.page.uncheck("input[value=huts]")
    tab.page.check("input[value=chocolate]")
    tab.page.reload()
    expect(tab.page.locator(".paper")).to_contain_text("With chocolate, each player adds")
    assert modules_shown(tab) == ["chocolate", "tree"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_sheet_starts_from_the_last_set_up_and_takes_two_pages_at_most(visit, language):
    tab = visit(DESKTOP, language)
    tab.set_up("cacao")
    tab.page.check("input[value='4']")
    tab.page.check("input[value=big]")
    tab.press("start")
    tab.page.wait_for_selector(".table")
    for address, sections in (("sheet/cacao", 9), (f"sheet/cacao/{'-'.join(MODULES)}", 8)):
        printed = tab.go(address, ".paper figure").page.pdf(prefer_css_page_size=True)
        assert (len(modules_shown(tab)), printed.count(b"/MediaBox")) == (sections, 2)


def test_the_score_pad(visit):
    tab = visit(PHONE).go("pad/cacao", ".pad")
    for label, typed in (("Name: Red", "<b>Aki"), ("Gold: Red", "３０"), ("Gold: Blue", "36")):
        tab.page.get_by_label(label).fill(typed)
    tab.page.get_by_label("Temple 1: Red").select_option("2")
    expect(tab.page.locator(".outcome h2")).to_have_text("Shared win: <b>Aki, Blue")
    tab.page.get_by_label("Cacao: Blue").select_option("1")
    expect(tab.page.locator(".outcome")).to_contain_text("the most cacao wins")
    tab.page.reload()
    expect(tab.page.locator(".outcome h2")).to_have_text("Blue wins")
    expect(tab.page.locator(".total")).to_have_text(["26", "26"])
    tab.press("clear")
    expect(tab.page.get_by_label("Gold: Blue")).to_have_value("")
    tab.page.reload()
    tab.press("undo")
    expect(tab.page.locator(".total")).to_have_text(["26", "26"])
