import re

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, Tab
from testkit.static_host import READY, hosting
from tests.browser.conftest import browser, launch  # noqa: F401 - fixtures

UNREACHABLE = re.compile(
    "net::ERR_|status of 404|An unknown error occurred when fetching the script"
    "|Service Worker registration blocked"
)


@pytest.fixture
def host(built_app):
    with hosting(built_app) as host:
        yield host


@pytest.fixture
def visit(browser, host):  # noqa: F811
    """Opens the app on a phone. Any error in the console fails the test, except the host's."""
    tabs = []

    def open_tab(size=PHONE, language="en", url=host.url, ready=READY, **settings):
        tabs.append(Tab(browser, url, size, language, **{"expected": UNREACHABLE} | settings))
        if ready:
            expect(tabs[-1].page.locator(".home footer .app-notice")).to_contain_text(ready)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
