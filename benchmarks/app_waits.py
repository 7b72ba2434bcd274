"""How long the app makes a player wait, and its memory, beside the release's app in the same run.

The first visit is at 10 Mbit/s, from a host that compresses nothing.
"""

import argparse
import random
import tempfile
import threading
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, sync_playwright

import jungletable as jt
from benchmarks import yardsticks
from scripts.site_builder.site import build_site
from testkit.browser import FLAGS, PHONE, Tab, find_chromium
from testkit.games import CASES
from testkit.static_host import READY, hosting

BYTES_PER_SECOND = 10_000_000 / 8
PLAY = "[data-game=cacao] [data-action=play]"


def seconds_to_a_move(tab: Tab, sign: str = "") -> float:
    """From when the page began to load, until it shows what a move has led to."""
    tab.wait("choosing")
    version = tab.page.get_attribute(".table", "data-version")
    tab.answer(random.Random(1))
    found = "sign => document.querySelector(sign) && performance.now()"
    sign = sign or f".table:not([data-version='{version}'])"
    return float(tab.page.wait_for_function(found, arg=sign).json_value()) / 1000


def first_lesson(browser: Browser, folder: Path) -> dict[str, float]:
    with hosting(folder) as host:
        host.bytes_per_second = BYTES_PER_SECOND
        tab = Tab(browser, host.url, PHONE)
        tab.page.evaluate("location.hash = '#/learn/cacao/1'")
        with tab.context:
            return {"first lesson, s": seconds_to_a_move(tab, ".task.solved, .task.missed")}


def first_game(browser: Browser, folder: Path) -> dict[str, float]:
    with hosting(folder) as host:
        host.bytes_per_second = BYTES_PER_SECOND
        tab = Tab(browser, host.url, PHONE)
        tab.page.click(PLAY)
        with tab.context:
            return {"first game, s": seconds_to_a_move(tab), "memory then, MB": peak_memory(tab)}


def saved_game(browser: Browser, folder: Path) -> Tab:
    """Its host is gone afterwards."""
    with hosting(folder) as host:
        tab = Tab(browser, host.url, PHONE)
        tab.page.get_by_text(READY).wait_for()
        tab.page.click(PLAY)
        tab.wait("choosing")
    return tab


def come_back(tab: Tab) -> float:
    """In a new process, as after the app was closed."""
    tab.wait("choosing")
    tab.page.wait_for_timeout(3000)
    address, last, tab.page = tab.page.url, tab.page, tab.context.new_page()
    last.close()
    control = tab.context.new_cdp_session(tab.page)
    control.send("ServiceWorker.enable")
    control.send("ServiceWorker.stopAllWorkers")
    tab.page.wait_for_timeout(1000)
    tab.page.goto(address, wait_until="commit")
    return seconds_to_a_move(tab)


def later_visits(browser: Browser, folder: Path) -> dict[str, float]:
    """From the third, the browser has code that it compiled earlier."""
    tab = saved_game(browser, folder)
    with tab.context:
        second, *later = [come_back(tab) for _ in range(4)]
        return {
            "second visit, s": second,
            "later visits, s": median(later),
            "memory then, MB": peak_memory(tab),
        }


def megabytes() -> float:
    """The largest renderer's private memory, which holds the page and its workers."""
    children = psutil.Process().children(recursive=True)
    renderers = [one for one in children if "--type=renderer" in " ".join(one.cmdline())]
    return float(max(one.memory_full_info().uss for one in renderers)) / 1e6


def peak_memory(tab: Tab) -> float:
    """While a hint and then a whole review are worked out."""
    samples, is_done = list[float](), threading.Event()

    def sample() -> None:
        while not is_done.wait(0.2):
            samples.append(megabytes())

    (sampling := threading.Thread(target=sample)).start()
    try:
        tab.wait("choosing")
        tab.press("hint")
        tab.page.wait_for_selector(".rated")
        record = jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"])
        tab.page.evaluate(OPEN_REVIEW, record.text())
        tab.page.wait_for_selector(".review[data-done=true]", state="attached")
    finally:
        is_done.set()
        sampling.join()
    return max(samples)


OPEN_REVIEW = """async text => {
    const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    location.hash = `#/review/${bytes.toBase64({ alphabet: "base64url", omitPadding: true })}`;
}"""
TRIALS = [first_lesson, first_game, later_visits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs, release = parser.parse_args().runs, yardsticks.built_app()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        build_site(Path(name), None)
        for trial in TRIALS:
            found = []
            for folder in [Path(name), release] * runs:
                with playwright.chromium.launch(
                    executable_path=find_chromium(), args=FLAGS
                ) as browser:
                    found.append(trial(browser, folder))
            for what in found[0]:
                today, before = (median(one[what] for one in found[at::2]) for at in (0, 1))
                print(f"{what}: {today:.1f}, {today / before:.2f} of {before:.1f}", flush=True)


if __name__ == "__main__":
    main()
