"""The checklist, the cards, the first round, the crib and the search in the rules."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from testkit.browser import NARROW, PHONE
from testkit.host import Host

KANJI = """async () => {
    const { READINGS } = await import("./features/rules/readings.js");
    const used = document.querySelector(".rules-text").textContent.match(/\\p{Script=Han}/gu);
    return [...new Set(used)].filter(kanji => !READINGS.has(kanji));
}"""


def test_from_the_box_to_a_first_round_that_explains_each_thing_once(visit):
    tab = visit(NARROW).go("at-the-table", ".follow")
    tab.press("teach")
    expect(tab.page.locator(".checklist li").nth(2)).to_contain_text("box.plantation×2")
    tab.page.check(".segments [value='4']")
    expect(tab.page.locator(".checklist li").nth(1)).to_contain_text("puts these back")
    tab.page.locator(".checklist label").first.tap()
    tab.page.reload()
    expect(tab.page.locator(".checklist :checked")).to_have_count(1)
    tab.press("explain")
    expect(tab.page.locator(".card-steps")).to_contain_text("1 / 9")
    tab.press("next")
    tab.page.reload()
    expect(tab.page.locator(".teaching-card h2")).to_have_text("Your turn")
    for _ in range(7):
        tab.press("next")
    tab.press("first-round")
    tab.press("start")
    host = Host(tab)
    host.follow(["reveal mine2", "reveal water", "place 1111 -1,0"])
    expect(tab.page.locator(".firsts li")).to_contain_text(["Each worker acts", "store holds"])
    host.enter("place 1111 1,2")
    expect(tab.page.locator(".report")).to_contain_text("Nobody takes")
    expect(tab.page.locator(".firsts")).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("address", "size"),
    [
        ("cacao/base", NARROW),
        ("papua/family", NARROW),
        ("cacao/map-watering-chocolate-huts", PHONE),
    ],
)
def test_the_crib_is_one_screen(visit, language, address, size):
    tab = visit(size, language).go(f"crib/{address}", ".crib .legend")
    bottom = tab.page.evaluate("document.querySelector('.article').getBoundingClientRect().bottom")
    assert bottom <= tab.page.locator(".place-bar").bounding_box()["y"]


def test_the_cribs_code_leads_a_guest_to_the_same_modules(visit):
    tab = visit(PHONE).go("crib/cacao/gems", ".crib .legend")
    tab.press("devices")
    assert "<path" in unquote(tab.page.get_attribute(".crib-code", "src"))
    guest = visit(PHONE)
    guest.page.goto(tab.page.input_value(".link-row input"))
    expect(guest.page.locator(".crib .article")).to_contain_text("make a mask")
    expect(guest.page.locator(".crib .article")).not_to_contain_text("Emperor")


def test_the_search_finds_kanji_from_kana_and_has_a_reading_for_each(visit):
    tab = visit(PHONE, "ja")
    for game, words in (
        (
            "papua",
            {"なべ": "鍋", "かみがみ": "神々", "ﾋｯﾄ": "ヒット", "たちおうじょう": "立ち往生"},
        ),
        (
            "cacao",
            {"じいん どうすう": "寺院で同数", "みずば": "水場", "山ふだ": "山札", "ふたり": "2人"},
        ),
    ):
        tab.go(f"rules/{game}", ".questions figure")
        assert tab.page.evaluate(KANJI) == []
        shown, whole = (
            tab.page.locator(".rules-text section:visible"),
            tab.page.locator(".rules-text section"),
        )
        for typed, found in words.items():
            tab.page.fill(".rules-tools input", typed)
            assert found in "".join(shown.all_inner_texts()) and shown.count() < whole.count()
    tab.page.fill(".rules-tools input", "<b>ぱんだ")
    expect(tab.page.locator(".nothing-found")).to_contain_text("「<b>ぱんだ」")
    tab.page.select_option(".rules-tools select", label="小屋")
    expect(tab.page.locator("[data-module=huts] h2")).to_be_in_viewport()


def test_the_rules_beside_a_game_can_be_searched(visit):
    tab = visit().start("cacao", "Aki", "greedy")
    tab.press("help")
    tab.page.wait_for_selector(".questions figure")
    tab.page.fill(".rules-tools input", "SIXTH")
    expect(tab.page.locator(".rules-text h2:visible")).to_have_text([re.compile("sixth cacao")])
