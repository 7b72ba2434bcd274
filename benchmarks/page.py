"""The page's weight, and how fast it answers a tap on a slow phone.

Run from the repository's root: python -m benchmarks.page
"""

import os
import statistics
import sys
import tempfile

from playwright.sync_api import Browser, sync_playwright

from testkit import positions
from testkit.browser import FLAGS, PHONE, Tab, find_chromium
from testkit.serving import serving

MAX_BYTES = 200_000
MAX_MS = 100
SLOWDOWN = 4
TAPS = 40

# Chromium's own measure, as in Interaction to Next Paint: from the touch to the frame on screen.
# It is rounded to 8 ms, and nothing under 16 ms is reported.
WATCH_TAPS = """() => {
    window.taps = new Map();
    new PerformanceObserver(list => {
        for (const { interactionId: id, duration } of list.getEntries()) {
            if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
        }
    }).observe({ type: "event", durationThreshold: 16 });
}"""
FASTEST_REPORTED = 16


def first_page(browser: Browser, url: str, language: str) -> bool:
    page = browser.new_context(locale=language).new_page()
    requests = []
    page.on("request", lambda request: requests.append(request))
    answer = page.goto(url, wait_until="networkidle")
    assert answer is not None
    policy = answer.headers.get("content-security-policy", "")
    page.wait_for_selector(".home")
    sizes = [request.sizes() for request in requests]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    foreign = sum(not request.url.startswith(url) for request in requests)
    is_strict = "default-src 'self'" in policy and "unsafe" not in policy
    page.context.close()
    print(
        f"first page, {language}: {weight / 1000:.0f} KB with headers in {len(requests)} requests, "
        f"{foreign} to another host, strict policy: {is_strict}"
    )
    return weight < MAX_BYTES and not foreign and is_strict


def place(tab: Tab, selector: str) -> tuple[float, float]:
    if not selector.startswith("button"):
        x, y = tab.centre(selector)
        return x, y
    box = tab.page.locator(selector).first.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def time_taps(tab: Tab, name: str, selectors: list[str]) -> bool:
    """Taps each thing in turn, on the board or beside it."""
    tab.page.evaluate(WATCH_TAPS)
    cpu = tab.context.new_cdp_session(tab.page)
    cpu.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for index in range(TAPS):
        selector = selectors[index % len(selectors)]
        x, y = place(tab, selector)
        tab.page.wait_for_timeout(100)  # so that looking for it is not timed as the page's work
        tab.page.touchscreen.tap(x, y)
        tab.page.wait_for_timeout(450)
    times = tab.page.evaluate("[...taps.values()]")
    times = sorted(times + [FASTEST_REPORTED] * (TAPS - len(times)))
    tab.context.close()
    print(
        f"{name}: {TAPS} taps, median {statistics.median(times):.0f} ms, "
        f"95% within {times[TAPS * 95 // 100 - 1]:.0f} ms, slowest {times[-1]:.0f} ms"
    )
    return bool(times[-1] <= MAX_MS)


def phone(browser: Browser, url: str) -> Tab:
    return Tab(browser, url, PHONE, context={"device_scale_factor": 2}, speed="normal", sound=True)


def cacao_taps(browser: Browser, url: str) -> bool:
    position = positions.cacao_when(positions.with_tiles(30), players=4)
    tab = phone(browser, url).start("cacao", "Player", *["greedy"] * 3, position=position)
    tab.wait()
    squares = tab.all("[data-target]", "data-target")
    square = f'[data-target="{squares[len(squares) // 2]}"]'
    taps = [square, square, "button[data-action=turn]", "button[data-action=cancel]"]
    tiles = len(position["workers"]) + len(position["jungle"])
    return time_taps(tab, f"Cacao, four players, {tiles} tiles", taps)


def papua_taps(browser: Browser, url: str) -> bool:
    position = positions.group_of_eight()
    tab = phone(browser, url).start("papua", "Player", *["greedy"] * 3, position=position)
    tab.wait()
    taps = [f'[data-space="{space}"]' for space in (8, 13, 3, 0)] + ["button[data-action=next]"]
    return time_taps(tab, "Papua, four players, a group of eight", taps)


def main() -> int:
    chromium = find_chromium()
    if chromium is None:
        sys.exit("This needs Chromium: install it, or set JUNGLETABLE_CHROMIUM to its path.")
    if hasattr(os, "getloadavg"):
        print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}; CPU slowed {SLOWDOWN} times")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/tables.db") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        met = [first_page(browser, server.url, language) for language in ("en", "ja")]
        met += [cacao_taps(browser, server.url), papua_taps(browser, server.url)]
    print("Every target is met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
