"""The first page's length and controls, the taps to each feature, and the one-tap game of Papua.

Everything is at 390x844, with the page's default settings. Papua is played at its usual speed by
someone who answers at once, with any legal move, and never presses Skip.

Run from the repository's root: python -m benchmarks.front_door [GAMES]
"""

import random
import statistics
import sys
import tempfile
import time

import httpx2
from playwright.sync_api import Browser, sync_playwright

from testkit.browser import FLAGS, PHONE, Tab, find_chromium
from testkit.http_table import Player, Table
from testkit.serving import serving

DEFAULTS = dict.fromkeys(("speed", "sound", "autoRoll", "autoForced"))
FINISHED, WAITING = 47, 3
CONTROLS = """() => [...document.querySelectorAll("a, button, select, input, summary")]
    .filter(one => one.checkVisibility() && !one.closest(".place-bar, .game-list")).length"""
LEARN, TABLE, ME = (f"[data-place={place}]" for place in ("learn", "real_table", "me"))
# The taps from the first page, and then what they have to bring up. A bare word is an action.
WAYS = {
    "one's move in a waiting game": (".leads a", ".table[data-mode=choosing]"),
    "a new game": ("[data-game=cacao] [data-action=play]", ".table[data-mode=choosing]"),
    "today's puzzle": ("daily", ".task"),
    "set-up": ("set-up", ".seat-rows"),
    "a table for friends": ("friends", "invite-papua", ".seat-rows"),
    "a table round one device": ("together", "invite-cacao", ".seat-rows"),
    "a new tournament": ("new-tournament", ".tournament"),
    **{
        f"the other game's {action}": (LEARN, "choose-papua", action, sign)
        for action, sign in (
            ("lessons", ".exercises"),
            ("tactics", ".course"),
            ("puzzles", ".solver"),
            ("rules", "figure"),
            ("mistakes", ".reading"),
            ("guide", ".article h2"),
            ("analysis", ".analysis"),
            ("editor", ".editor"),
        )
    },
    **{
        f"at the table, the other game's {action}": (TABLE, "choose-cacao", action, sign)
        for action, sign in (
            ("follow", ".seat-rows"),
            ("teach", ".checklist"),
            ("questions", ".questions figure"),
            ("crib", ".crib .legend"),
            ("sheet", ".paper"),
            ("pad", ".pad"),
            ("evenings", ".history"),
        )
    },
    "history": (ME, "history", ".past-games"),
    "progress": (ME, "progress", ".totals"),
    "the leaderboard": (ME, "leaderboard", ".player-page"),
    "player and devices": (ME, "player", ".devices"),
    "settings": (ME, "settings", "dialog[open]"),
}


def regular(browser: Browser, url: str, language: str) -> Tab:
    with httpx2.Client(base_url=url) as client:
        player = Player(client)
        for number in range(FINISHED + WAITING):
            table = Table(client, "cacao", player, "easy")
            table.play(4)
            if number < FINISHED:
                table.post(0, "/resign")
        code = player.post("/recovery-code").json()
    tab = Tab(browser, url, PHONE, language, **DEFAULTS)
    tab.page.request.post(f"{url}/api/sign-in", data=code)
    tab.page.reload()
    tab.page.wait_for_selector(".leads svg.thumbnail")
    return tab


def measure_first_page(tab: Tab, who: str) -> None:
    tab.page.wait_for_selector(".daily svg.thumbnail")
    screens = tab.page.evaluate("document.documentElement.scrollHeight / innerHeight")
    print(f"first page, {who}: {screens:.2f} screens, {tab.page.evaluate(CONTROLS)} controls")


def count_taps(tab: Tab) -> None:
    for name, (*taps, sign) in WAYS.items():
        tab.go("", ".home")
        for tap in taps:
            selector = tap if tap[0] in ".[" else f"[data-action={tap}]"
            tab.page.locator(selector).first.tap()
        tab.page.wait_for_selector(sign)
        if tab.page.locator("dialog[open]").count():
            tab.press("close")
        print(f"to {name}: {len(taps)}")


def play_papua(tab: Tab, rng: random.Random) -> tuple[int, float]:
    """Among more than two moves, it steps to the one that it wants by the nearer way."""
    page, taps, start = tab.page, 1, time.monotonic()
    page.tap("[data-game=papua] [data-action=play]")
    asked = ".table[data-mode=choosing] :is(.run-choice, .count), .table[data-mode=over]"
    while page.wait_for_selector(asked, timeout=0) and tab.wait() != "over":
        version = page.get_attribute(".table", "data-version")
        if page.locator(".run-choice").count():
            page.locator(".run-choice").nth(rng.randrange(2)).tap()
            taps += 1
        else:
            count = int(page.inner_text(".actions .count").partition("/")[2])
            wanted = rng.randrange(count)
            presses, arrow = min((wanted + 1, "next"), (count - wanted, "previous"))
            for _ in range(presses):
                page.tap(f".actions [data-action={arrow}]")
            taps += presses
        tab.press("confirm")
        taps += 1
        page.wait_for_selector(f".table:not([data-version='{version}'])")
    return taps, time.monotonic() - start


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/tables.db") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        for language in ("ja", "en"):
            newcomer = Tab(browser, server.url, PHONE, language, **DEFAULTS)
            measure_first_page(newcomer, f"a newcomer, {language}")
            tab = regular(browser, server.url, language)
            measure_first_page(tab, f"a regular with {FINISHED + WAITING} games, {language}")
        count_taps(tab)
        played = [
            play_papua(newcomer.go("", ".home"), random.Random(seed)) for seed in range(games)
        ]
    for name, values in zip(("taps", "seconds"), zip(*played, strict=True), strict=False):
        spread = f"{min(values):.0f} to {max(values):.0f}"
        print(f"Papua, {games} games: median {statistics.median(values):.0f} {name} ({spread})")


if __name__ == "__main__":
    main()
