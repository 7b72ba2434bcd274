from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from testkit.browser import FLAGS, PATIENCE, Tab, find_chromium
from testkit.serving import serving

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture(scope="package")
def launch():
    if find_chromium() is None:
        pytest.skip(
            "NO CHROMIUM, SO THE PAGE IS NOT TESTED. Install it (Debian: apt install chromium), "
            "or set JUNGLETABLE_CHROMIUM to its path."
        )
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield cache(lambda path: playwright.chromium.launch(executable_path=path, args=FLAGS))


@pytest.fixture(scope="module")
def browser(launch):
    return launch(find_chromium())


@pytest.fixture(scope="module")
def site(launch, tmp_path_factory):
    """One for each file, or a page would list the public tables of whichever files ran before."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('page') / 'tables.db'}") as server:
        yield server.url


@pytest.fixture
def visit(browser, site):
    """Opens the first page. Any error in the console, a CSP report included, fails the test."""
    tabs = []

    def open_tab(*arguments, url=site, **settings):
        tabs.append(Tab(browser, url, *arguments, **settings))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture(scope="package")
def axe():
    if not AXE.exists():
        pytest.skip("NO AXE-CORE, SO ACCESSIBILITY IS NOT TESTED. Run: npm install")
    return AXE.read_text("utf-8")
