"""Games by link, challenges and tasks on a server's page. `tests/app` has a whole game."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from testkit.browser import NARROW, PHONE
from testkit.chat import fragment, play_turn, shared_by, tap_link
from tests.browser.layout import layout_faults

PROMISED = Path(__file__).parents[1] / "promised" / "links.json"
ENVELOPE = "./features/links/envelope.js"


def begin(tab, *names):
    tab.press("friends")
    tab.press("by-link")
    tab.page.wait_for_selector(".link-names")
    tab.page.check(f"dialog input[value='{len(names)}']")
    for field, name in zip(tab.page.locator(".link-names input").all(), names, strict=True):
        field.fill(name)
    tab.press("start")
    tab.wait("choosing")
    return tab


def accept(tab, link, action="accept"):
    tap_link(tab, link, ".first-sight").press(action)
    tab.page.wait_for_selector(".table")
    return tab


def banner(tab):
    return tab.page.locator(".strip.banner")


@pytest.mark.journey
def test_a_turn_goes_there_and_back_and_every_other_link_gets_a_plain_answer(visit):
    rng, aki = Random(1), begin(visit(PHONE), "<b>Aki</b>", "")
    words, first = play_turn(aki, rng)
    assert words == "<b>Aki</b> invites you to Cacao. Player 2’s turn, round 1 of 11."
    assert aki.go("", ".home").page.locator(".saved-state").inner_text() == "Player 2’s turn"
    expect(banner(tap_link(aki, first))).to_contain_text("your own link")

    ben = tap_link(visit(NARROW, "ja"), first + "）。です", ".first-sight")
    expect(ben.page.locator(".first-sight h2")).to_have_text("<b>Aki</b>からカカオのお誘いです")
    expect(ben.page.locator(".sketch [data-square]")).to_have_count(3)
    assert layout_faults(ben) == []
    ben.page.fill(".first-sight input", "ベン")
    ben.press("accept")
    ben.wait("choosing")
    hand = ben.table()["position"]
    expect(banner(tap_link(ben, first))).to_contain_text("受け取り済み")
    assert ben.wait("choosing") and ben.table()["position"] == hand
    words, second = play_turn(ben, rng)
    assert "11ラウンド中2ラウンド目" in words and layout_faults(ben) == []

    tap_link(aki, second).wait("choosing")
    expect(aki.page.locator(".seats")).to_contain_text("ベン")
    expect(banner(tap_link(aki, first))).to_contain_text("older")
    _, other = play_turn(accept(visit(), first), Random(7))
    tap_link(aki, other, "[data-action=both-games]").press("own-game")
    assert aki.wait("choosing") and len(aki.table()["history"]) == len(ben.table()["history"])


def test_an_unsent_turn_waits_in_play_and_can_be_copied(visit):
    aki = begin(visit(), "Aki", "Ben", "Cy")
    aki.answer(Random(1))
    aki.wait("waiting")
    expect(aki.go("", ".home").page.locator(".saved-state")).to_have_text("Send your turn")
    aki.page.click(".game-list a")
    aki.press("send-turn")
    link = aki.page.inner_text("dialog .shared-text").split()[-1]
    aki.press("copy")
    expect(aki.page.locator(".prompt")).to_contain_text("Waiting for Ben")
    cy = accept(visit(), link, "seat-2")
    expect(cy.page.locator(".seat.own")).to_contain_text("Cy")
    expect(banner(tap_link(cy, link))).to_contain_text("That link is for Ben")


def test_resigning_reaches_the_other_and_both_begin_the_same_rematch(visit):
    rng, aki = Random(1), begin(visit(), "Aki", "Ben")
    ben = accept(visit(), play_turn(aki, rng)[1])
    aki.page.keyboard.press("Escape")
    aki.press("menu")
    assert not aki.page.locator("[data-action=resign]").count()  # it is not her turn
    aki.page.keyboard.press("Escape")
    ben.wait("choosing")
    for action in ("menu", "resign", "resign-for-good"):
        ben.press(action)
    ben.wait("over")
    words, last = play_turn(ben, rng)
    assert "Ben resigned" in words
    expect(tap_link(aki, last).page.locator("dialog[open] h2").first).to_contain_text("You win")
    aki.press_in_result("rematch")
    aki.wait("waiting")
    ben.press_in_result("rematch")
    ben.wait("choosing")
    tap_link(aki, play_turn(ben, rng)[1]).wait("choosing")
    expect(aki.go("history/all", ".saved-seats").page.locator("main")).to_contain_text("Ben")


def test_a_newcomer_comes_back_from_the_lessons(visit):
    _, link = play_turn(begin(visit(), "Aki", "Ben"), Random(1))
    ben = tap_link(visit(NARROW), link, ".first-sight")
    ben.press("learn")
    ben.page.wait_for_selector(".task")
    assert layout_faults(ben) == []
    ben.page.get_by_label("Back to your friend").tap()
    ben.page.wait_for_selector(".first-sight")
    ben.go("", ".home").press("awaited")
    ben.press("accept")
    ben.wait("choosing")
    expect(ben.go("", ".home").action("awaited")).to_have_count(0)


def test_a_bad_link_says_what_is_wrong_with_it(visit):
    tab = begin(visit(), "Aki", "Ben")
    _, link = play_turn(tab, Random(1))
    start, letters = link.split("#/link/")
    rewrap = f"""async ([text, changes]) => {{
        const {{ wrap, unwrap }} = await import("{ENVELOPE}");
        return wrap({{ ...unwrap(text), ...changes }});
    }}"""
    changed = letters[:30] + ("B" if letters[30] == "A" else "A") + letters[31:]
    cases = {
        "cut short": [letters[:-1], letters[:40], "1."],
        "was changed": [changed, "x", tab.page.evaluate(rewrap, [letters, {"names": [1, 2]}])],
        "newer version": ["2" + letters[1:]],
        "more than any game": ["1.7000." + "A" * 7000],
        "rules do not allow": [tab.page.evaluate(rewrap, [letters, {"body": "_" * 60}])],
    }
    for words, all_letters in cases.items():
        for one in all_letters:
            tap_link(tab, f"{start}#/link/{one}", "main")
            expect(tab.page.locator("main")).to_contain_text(words)
    tab.expect_refusal(422)


def finish(tab, seed):
    rng = Random(seed)
    while tab.answer(rng) != "over":
        pass
    tab.page.wait_for_selector("dialog[open] [data-action=challenge]")
    return tab


def test_a_challenge_shows_nothing_of_its_senders_game_until_the_end(visit):
    aki = visit(name="Aki").start("cacao", "Aki", "easy")
    aki.wait("choosing")
    hand = aki.table()["position"]["seats"][0]["hand"]
    _, link = shared_by(finish(aki, 1), "challenge")
    scores = aki.table()["scores"]
    expect(tap_link(aki, link, ".first-sight").page.locator("main")).to_contain_text("your own")
    ben = tap_link(visit(NARROW), link, ".first-sight")
    expect(ben.page.locator(".first-sight h2")).to_have_text("Aki challenges you")
    assert not ben.page.locator(".first-sight table").count() and layout_faults(ben) == []
    ben.press("accept")
    assert ben.wait("choosing") and ben.table()["position"]["seats"][0]["hand"] == hand
    finish(ben, 2).press("next-step")
    expect(ben.page.locator(".deal tbody tr").last.locator("td").nth(1)).to_have_text(
        str(scores[0])
    )
    expect(ben.page.locator(".parting h3")).to_have_text("You parted in your turn 1")
    assert layout_faults(ben) == []
    tap_link(aki, shared_by(ben, "challenge")[1], ".parting")


def test_a_puzzle_and_a_position_open_as_tasks(visit):
    aki = visit(name="Aki").go("puzzles/papua/daily", ".task")
    aki.page.get_by_label("Send to a friend").evaluate("it => { it.dataset.action = 'ask'; }")
    ben = tap_link(visit(PHONE), shared_by(aki, "ask")[1], ".first-sight .sketch svg")
    ben.press("accept")
    ben.page.wait_for_selector(".task")
    assert fragment(ben.page.url) == fragment(aki.page.url)
    aki.go("analysis/cacao", ".table")
    for action in ("menu", "share-menu"):
        aki.press(action)
    tap_link(ben, shared_by(aki, "ask")[1], ".first-sight").press("accept")
    expect(ben.page.locator(".said")).to_have_text("Aki asks: what would you play?")
    ben.answer(Random(1))
    expect(ben.page.locator(".comparison")).to_be_visible()


def test_the_links_of_every_release_open(visit):
    for sample in json.loads(PROMISED.read_text("utf-8")):
        tab = visit()
        tap_link(tab, f"{tab.url}/#{sample['fragment']}", ".first-sight").press(sample["press"])
        tab.page.wait_for_selector(".table")
        if "scores" in sample:
            assert tab.table()["scores"] == sample["scores"]
        if "replayed" in sample:
            replay = f"""async text => {{
                const {{ unwrap, challengeIn }} = await import("{ENVELOPE}");
                const {{ replayChallenge }} = await import("./client/links.js");
                return (await replayChallenge(challengeIn(unwrap(text)))).scores;
            }}"""
            assert tab.page.evaluate(replay, sample["fragment"][6:]) == sample["replayed"]
