"""The built app: its search, and how it answers meanwhile. `app_waits` has its start."""

import gzip
import random
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import jungletable as jt
from scripts.site_builder.site import build_site
from testkit.browser import FLAGS, PHONE, Tab, find_chromium
from testkit.games import CASES, walk
from testkit.static_host import CALL_ENGINE, READY, StaticHost, hosting

ITERATIONS = 3000
WATCH_TASKS = """() => {
    window.longest = 0;
    new PerformanceObserver(list => {
        for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });
}"""
# Clicks, and gives the milliseconds until the page has what the second selector names.
TIME_CLICK = """async ([button, sign]) => {
    const started = performance.now();
    document.querySelector(button).click();
    while (!document.querySelector(sign)) await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""


def seconds_until(page: Page, selector: str) -> float:
    """Since the page began to load."""
    found = f"() => document.querySelector({selector!r}) && performance.now()"
    return float(page.wait_for_function(found).json_value()) / 1000


def start_cacao(browser: Browser, host: StaticHost, level: str) -> Tab:
    tab = Tab(browser, host.url, PHONE)
    tab.page.get_by_text(READY).wait_for()
    tab.set_up("cacao").page.locator(".seat-rows select").last.select_option(level)
    tab.press("start")
    tab.wait()
    return tab


def search(browser: Browser, host: StaticHost) -> None:
    tab = Tab(browser, host.url)
    tab.page.get_by_text(READY).wait_for()
    for game, players in (("cacao", 2), ("papua", 4)):
        states = [state for state, _ in walk((game, players, {}), 1, 200)]
        due = [s for s in states if s.to_move not in (None, jt.CHANCE) and len(s.legal_moves()) > 2]
        views = [state.view(state.to_move) for state in due[:12]]
        asked = {"level": "expert", "seed": 1, "iterations": ITERATIONS}
        calls = [["choose", asked | {"position": v.position(), "seat": v.seat}] for v in views]
        results = tab.page.evaluate(CALL_ENGINE, calls[:2] + calls)[2:]  # after a warm-up
        jt.new_bot("expert", 1, iterations=1).choose(views[0])
        started = time.perf_counter()
        moves = [jt.new_bot("expert", 1, iterations=ITERATIONS).choose(view) for view in views]
        ratio = (time.perf_counter() - started) / sum(seconds for _, seconds in results)
        same = sum(move == found for move, (found, _) in zip(moves, results, strict=True))
        print(f"search, {game}: {ratio:.2f} of native speed, {same} of {len(moves)} moves the same")
    tab.context.close()


def rivals(browser: Browser, host: StaticHost) -> None:
    tab = Tab(browser, host.url)
    tab.page.get_by_text(READY).wait_for()
    for setup in (("cacao", 2, {}), ("cacao", 4, {"modules": "big"}), ("papua", 4, {})):
        states = [s for s, _ in walk(setup, 1, 300) if s.to_move not in (None, jt.CHANCE)]
        views = [s.view(s.to_move) for s in states if len(s.legal_moves()) > 1][::2]
        for level in (jt.RIVALS[setup[0]][0], jt.RIVALS[setup[0]][-1]):
            calls = [
                ["choose", {"level": level, "position": v.position(), "seat": v.seat}]
                for v in views
            ]
            times = [
                seconds for _, seconds in tab.page.evaluate(CALL_ENGINE, calls[:2] + calls)[2:]
            ]
            print(f"{level}, {setup}: the slowest of {len(times)} moves {max(times):.2f} s")
    tab.context.close()


def hints_and_review(browser: Browser, host: StaticHost) -> None:
    tab, rng = start_cacao(browser, host, "monkey"), random.Random(1)
    page, waits = tab.page, []
    for _ in range(6):
        waits.append(page.evaluate(TIME_CLICK, ["[data-action=hint]", ".advice .rated"]) / 1000)
        version = page.get_attribute(".table", "data-version")
        tab.answer(rng)
        page.wait_for_selector(f".table[data-mode=choosing]:not([data-version='{version}'])")
    print(f"hints: the first {waits[0]:.1f} s, the slowest of the others {max(waits[1:]):.1f} s")
    tab.open_file(jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"]).text())
    started = page.evaluate("performance.now()") / 1000
    first = seconds_until(page, ".review progress:not([value='0'])") - started
    whole = seconds_until(page, ".review[data-done=true]") - started
    print(f"a review: its first result {first:.1f} s, all of it {whole:.1f} s")
    tab.context.close()


def while_busy(browser: Browser, host: StaticHost) -> None:
    tab, rng = start_cacao(browser, host, "jaguar"), random.Random(1)
    page, take_backs = tab.page, []
    page.evaluate(WATCH_TASKS)
    for _ in range(5):
        while tab.wait("choosing", "waiting") == "choosing":
            tab.answer(rng)
        take_backs.append(page.evaluate(TIME_CLICK, ["[data-action=undo]", "[data-mode=choosing]"]))
        for _ in range(3):
            tab.answer(rng)

    def report(what: str, ms: float) -> None:
        print(f"{what} {ms:.0f} ms, longest task {page.evaluate('longest'):.0f} ms (0 is under 50)")

    report("while the jaguar thinks: slowest take-back", max(take_backs))
    tab.open_file(jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"]).text())
    page.wait_for_selector(".analysis")
    page.evaluate("longest = 0")
    page.wait_for_timeout(1000)
    report(
        "while a review runs: leaving",
        page.evaluate(TIME_CLICK, ["[data-action=back]", ".place-bar"]),
    )
    tab.context.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        build_site(folder := Path(name), None)
        files = [file.read_bytes() for file in folder.rglob("*") if file.is_file()]
        print(
            f"the whole site, gzipped: {sum(len(gzip.compress(f, 6)) for f in files) / 1e6:.1f} MB"
        )
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        with hosting(folder) as host:
            search(browser, host)
            rivals(browser, host)
            hints_and_review(browser, host)
            while_busy(browser, host)


if __name__ == "__main__":
    main()
