"""Players are shown the game's words and pictures, never notation, field names or codes."""

import json
import re
from itertools import chain

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import DESKTOP
from tests.browser.evening_screens import every_evening_screen
from tests.browser.screens import every_screen, every_study_screen

NOTATION = re.compile(
    "|".join(
        [
            r"\b(place|overbuild|fill|keep|use|draw|reveal|move|roll) (pot|-?\d)",
            r"\b[0-3]{4}\b|\b\d-\d-\d-\d\b",  # a worker tile
            r"\d,-?\d",  # a square
            r"\b(plantation|market|mine)\d",
            r"\b[a-z]{2,}(\.[a-z_]{2,}|_[a-z]|\[)",  # a field or a message's key
            r"\b(undefined|null|NaN)\b|[{}]",
        ]
    ),
    re.ASCII,
)
# With tooltips and the choices of each list; without what only a screen reader gets.
SEEN = """() => {
    const roots = [document.querySelector("#screen"), document.querySelector("dialog[open]")];
    return roots.filter(Boolean).flatMap(root => [
        root.innerText,
        ...[...root.querySelectorAll("option")].map(option => option.text),
        ...[...root.querySelectorAll("[title]")].map(thing => thing.title),
    ]).join("\\n");
}"""
LEVEL = re.compile(r"レベル ?\d+")  # the solver's, which has four digits as a tile has
COMMAND = re.compile(r"jungletable serve [-\w. ]+")  # for the host, who has to type it


def test_the_pattern_knows_notation():
    shown = [
        "答えは move 17-18 です",
        "keep 0",
        "3100のタイル",
        "1,-1 は",
        "options.board：",
        "temples[1]",
    ]
    assert [text for text in shown if not NOTATION.search(text)] == []


def refusals(tab):
    """Yields the name of each answer or refusal while it is shown."""
    page, notice = tab.page, tab.page.locator(".notice, .fault")
    for address in ("learn/cacao/4", "puzzles/cacao/1", "learn/papua/1", "learn/papua/4"):
        tab.go(address, ".task").press("hint")
        expect(notice).to_contain_text("答え")
        yield f"the answer to {address}"
    expect(notice).to_contain_text("8〜9番をまとめて進めます")

    position = positions.cacao(["1111"], workers={"1,0": (1, "2101")}, sun=1)
    tab.start("cacao", "Aki", "greedy", position=position).wait()
    (x, y), (east, _) = tab.centre('[data-square="0,0"]'), tab.centre('[data-square="1,0"]')
    for across, down, words in ((1, -1, "市松模様"), (2, -1, "接して"), (1, 0, "自分のタイル")):
        page.mouse.click(x + across * (east - x), y + down * (east - x))
        expect(notice).to_contain_text(words)
        yield f"why not: {words}"
    tab.go("analysis/cacao", ".analysis").tap("[data-target]")
    tab.press("confirm")
    expect(page.locator(".forks select").first).to_contain_text("引いたタイル")
    yield "other draws"

    tab.go("edit/cacao", ".tool")
    for label, presses, words in (
        ("カカオを増やす", 6, "0から5まで"),
        ("各辺1人を増やす", 1, "「各辺1人」のタイルが多すぎます"),
        ("寺院を増やす", 1, "寺院が"),
    ):
        page.eval_on_selector_all("details", "all => all.forEach(one => { one.open = true; })")
        for _ in range(presses):
            page.get_by_label(label).first.dispatch_event("click")
        expect(notice).to_contain_text(words)
        yield f"Cacao's editor: {words}"
    tab.go("edit/papua", ".tool")
    for letters, words in (("sox", "使える文字"), ("soooos", "10〜120"), ("o" * 12, "最初と最後")):
        page.fill(".letters", letters)
        expect(notice).to_contain_text(words)
        yield f"Papua's editor: {words}"

    tab.go("", ".home").set_up("papua")
    page.check("input[value=own]")
    tab.press("start")
    expect(page.get_by_role("alert")).to_contain_text("最初と最後")
    yield "set-up"

    tab.go("pad/cacao", ".pad")
    page.get_by_label("寺院1: 赤").select_option("1")
    for colour in "赤青":
        page.get_by_label(f"寺院2: {colour}").select_option("7")
    expect(page.get_by_role("alert")).to_contain_text("寺院2：")
    yield "a crowded temple"

    for record in (f"position: {json.dumps(position | {'turn': 9})}", "game: cacao\nkeep 0"):
        tab.go("", ".home").page.evaluate(
            "async text => (await import('./features/study_common/links.js'))"
            ".openIn('analysis', text)",
            record,
        )
        expect(page.get_by_role("status")).to_contain_text("使えません")
        yield "a link that was tampered with"
    tab.faults[:] = [fault for fault in tab.faults if "status of 422" not in fault]


def test_no_screen_shows_notation_or_field_names(visit):
    """In Japanese, where "move 3" cannot be prose. Both languages take the same arguments."""
    tab = visit(DESKTOP, "ja")
    walks, found = (every_screen, every_study_screen, every_evening_screen, refusals), {}
    for screen in chain(*(walk(tab) for walk in walks)):
        text = LEVEL.sub("", COMMAND.sub("", tab.page.evaluate(SEEN)))
        if faults := [line for line in text.splitlines() if NOTATION.search(line)]:
            found[screen] = faults
    assert found == {}


@pytest.mark.journey
def test_the_canoe_is_not_a_numbered_space(visit):
    position = positions.papua([[47], [], []], die=3)
    tab = visit(DESKTOP, "ja").start("papua", "Aki", "greedy", "greedy", position=position)
    tab.wait()
    tab.tap('[data-space="47"]')
    expect(tab.page.locator(".hint")).to_have_text("47番からカヌーに乗ります！")
    tab.press("confirm")
    expect(tab.page.locator(".move-log li")).to_have_text("Akiの島民がカヌーに乗りました。")
