"""A game night needs no host, and moves with a backup."""

import pytest
from playwright.sync_api import expect

from testkit.host import Host, cardboard
from tests.app.steps import downloaded, load_backup
from tests.browser.evening_screens import OPENING
from tests.browser.test_evenings import type_result

pytestmark = pytest.mark.all_browsers


class AppHost(Host):
    """The app's scripts are bundled, so it has only the screen to go by."""

    def open(self, game, *names):
        self.tab.go("at-the-table", ".follow").press("follow")
        for seat, name in enumerate(names):
            self.page.locator(".seat-rows input").nth(seat).fill(name)
        self.tab.press("start")
        return self

    def history(self):
        self.tab.wait()
        return [None] * int(self.page.get_attribute(".table", "data-version"))


def test_an_evening_offline_and_its_backup(visit, host):
    tab, other = visit(), visit()
    host.stop()
    tab.page.reload()
    tab.go("teach/cacao", ".checklist .tile").press("explain")
    tab.press("devices")
    tab.page.wait_for_selector(".crib-code")
    tab.press("close")
    table = AppHost(tab).open("cacao", "Aki", "Ben")
    table.follow(OPENING)
    tab.page.reload()
    table.enter("reveal sun")
    tab.press("edit")
    tab.page.tap("[data-action=forget][data-seat='0']")
    expect(tab.page.locator(".report p").last).to_have_text("Ben: +2 gold.")
    unfinished = tab.page.url

    moves, end = cardboard("cacao", 2, 1)
    table.open("cacao", "Aki", "Ben").follow(moves)
    tab.press_in_result("evenings")
    type_result(tab, "cacao", ("Aki", "51"), ("Ben", "48"))
    winners = ["Aki", ("Aki", "Ben")[end.winners[0]]]
    expect(tab.page.locator(".evening .won bdi")).to_have_text(winners)

    backup = downloaded(tab.go("me", ".app-section"), "export")
    for _ in range(2):
        assert "is loaded" in load_backup(other, backup)
    expect(other.go("evenings", ".evening").page.locator(".won bdi")).to_have_text(winners)
    other.page.goto(unfinished)
    expect(other.page.locator(".report p")).to_have_text(["Ben: +2 gold."])
