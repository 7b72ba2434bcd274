"""The end of a game, and the pictures and text that can be sent to friends."""

import pytest
from playwright.sync_api import expect

from testkit import positions
from testkit.browser import DESKTOP, PHONE
from tests.browser.screens import MARKUP, count_held

LAST_TILE = positions.cacao(["1111"], {"0,0": "temple"}, rival_hand=[], gold=5, sun=2, water=4)
WATCH_WORDS = """() => {
    window.words = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        words.push(text);
        fillText.call(this, text, ...place);
    };
}"""
# How many pixels of the offered picture have exactly the first seat's colour.
RED_PIXELS = """async () => {
    const image = document.querySelector(".offered");
    await image.decode();
    const size = [image.naturalWidth, image.naturalHeight];
    const pen = new OffscreenCanvas(...size).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, ...size).data.buffer);
    return pixels.filter(pixel => pixel === 0xff3a47d5).length;
}"""


def play_last_tile(tab):
    tab.start("cacao", "Aki", "greedy", position=LAST_TILE).wait()
    tab.page.keyboard.press("n")
    tab.press("confirm")


@pytest.mark.journey
def test_the_score_is_counted_part_by_part(visit):
    tab = visit(PHONE, speed="fast")
    tab.page.evaluate(
        """() => {
            window.totals = new Set();
            const note = () => totals.add(dialog.querySelector(".total")?.textContent);
            const changes = { subtree: true, childList: true, characterData: true };
            new MutationObserver(note).observe(dialog, changes);
        }"""
    )
    play_last_tile(tab)
    tab.page.wait_for_selector(".confetti")
    assert tab.page.evaluate("[...totals]") == ["5", "11", "13", "15"]
    expect(tab.page.locator("#dialog-title")).to_have_text("You win!")


@pytest.mark.parametrize("skip", [".result .sheet", "[data-action=skip-count]"])
def test_a_tap_skips_the_count_and_it_is_not_repeated(visit, skip):
    tab = visit(PHONE).start("cacao", "Aki", "greedy", position=LAST_TILE)
    title = expect(tab.page.locator("#dialog-title"))
    with count_held(tab):
        expect(tab.page.locator(".prompt")).not_to_contain_text("win")
        expect(tab.page.locator(".winner")).to_have_count(0)
        tab.page.tap(skip)
        title.to_have_text("You win!")
        tab.press("close")
        tab.press("result")
        title.to_have_text("You win!")
        expect(tab.page.locator(".confetti")).to_have_count(0)
    tab.change_settings(speed="slow")
    tab.page.reload()
    tab.page.wait_for_selector("dialog[open]")
    assert tab.page.locator(".counting, .confetti").count() == 0


@pytest.mark.parametrize(
    "still", [{"speed": "instant"}, {"speed": "slow", "context": {"reduced_motion": "reduce"}}]
)
def test_without_animations_the_result_comes_at_once(visit, still):
    tab = visit(**still)
    play_last_tile(tab)
    tab.page.wait_for_selector("dialog[open]")
    assert tab.page.locator(".counting, .confetti").count() == 0
    assert tab.page.inner_text("#dialog-title") == "You win!"


def test_papua_ends_with_the_canoe_and_a_picture_to_save(visit):
    tab = visit(DESKTOP, "ja", speed="fast", theme="dark")
    tab.start("papua", MARKUP, "greedy", "greedy", position=positions.papua([[49], [], []], 1))
    tab.wait()
    tab.tap('[data-space="49"]')
    tab.press("confirm")
    tab.page.wait_for_selector(".cheering .sailing")
    tab.page.evaluate(WATCH_WORDS)
    tab.press("share-menu")
    with tab.page.expect_download() as saved:
        tab.press("save")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    assert {f"{MARKUP}の勝ち", MARKUP, "カヌー"} <= set(tab.page.evaluate("words"))


def test_a_phone_shares_the_picture_within_the_tap(visit):
    tab = visit(PHONE)
    tab.page.evaluate(
        """() => {
            navigator.canShare = () => true;
            navigator.share = async ({ files: [file] }) => {
                window.shared = [window.event?.type, file.name, file.type];
                throw new DOMException("The player thought better of it", "AbortError");
            };
        }"""
    )
    play_last_tile(tab)
    tab.press("share-menu")
    tab.press("share")
    assert tab.page.evaluate("shared") == ["click", "cacao-result.png", "image/png"]
    assert tab.page.evaluate(RED_PIXELS) > 20_000  # the tile on the board


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["■ Components", "2 | nothing | 11", "• Gold mine (1): Each worker takes 1 gold."]),
        ("ja", ["■ 内容物", "4. 補充：手札、次に公開タイル。"]),
    ],
)
def test_the_sheet_is_copied_as_text_and_painted_whole(visit, language, lines):
    tab = visit(PHONE, language, context={"permissions": ["clipboard-read", "clipboard-write"]})
    tab.go("sheet/cacao", ".paper figure").share("copy")
    expect(tab.page.locator("#spoken p")).to_have_count(1)
    assert set(lines) <= set(tab.page.evaluate("navigator.clipboard.readText()").splitlines())
    tab.press("close")
    tab.page.evaluate(WATCH_WORDS)
    tab.press("share-menu")
    tab.page.wait_for_selector("dialog[open] .offered")
    painted = "".join("".join(tab.page.evaluate("words")).split()).lower()
    for words in tab.page.locator(".paper :is(h2, li, td)").all_text_contents():
        assert "".join(words.split()).lower() in painted
