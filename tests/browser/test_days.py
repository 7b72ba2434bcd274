"""Games over days: invitations, the list of games, and coming back."""

import httpx2
import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE
from testkit.http_table import Player, Table
from tests.browser.friends import gather, leave, open_table, place
from tests.browser.history import played, sign_in

SHARE_SHEET = "() => { navigator.share = async (sent) => { window.shared = sent; }; }"
# Every step that the page shows is told to screen readers.
TOLD = "#spoken p"


@pytest.fixture
def client(site):
    with httpx2.Client(base_url=site, timeout=60) as client:
        yield client


@pytest.mark.journey
def test_an_invitation_goes_out_through_the_share_sheet(visit):
    host, guest = visit(PHONE, "ja"), visit()
    host.page.evaluate(SHARE_SHEET)
    link = open_table(host, 1)
    host.press("send-link")
    assert host.page.evaluate("shared") == {
        "text": "いっしょに『カカオ』で遊びませんか。",
        "url": link,
    }
    guest.page.goto(link)
    title = guest.page.locator("[property='og:title']")
    expect(title).to_have_attribute("content", "Akiから『カカオ』のお誘いです")
    expect(guest.page.locator("#own-name")).to_be_visible()
    assert "invite" not in guest.page.url


def test_another_device_replays_what_happened_since_ones_last_move(visit):
    host, guest = gather(visit(), visit())
    place(host)
    guest.wait("choosing")
    token = host.page.evaluate("JSON.parse(localStorage['jungletable.tables'])[0].tokens[0]")
    address = leave(host)
    place(guest, "2,1")
    guest.wait("waiting")
    phone = visit(PHONE)
    phone.page.goto(f"{address}/seat/{token}")
    phone.wait("choosing")
    expect(phone.page.locator(TOLD, has_text="花子 placed")).to_have_count(1)
    expect(phone.page.locator(TOLD, has_text="Aki placed")).to_have_count(0)


def test_the_list_shows_turns_and_deadlines_and_a_move_leads_to_the_next_game(visit, client):
    aki, ben = Player(client), Player(client, "Ben")
    urgent = Table(client, "cacao", aki, ben, seconds=2 * 3600 + 1800)
    later = Table(client, "cacao", aki, ben, seconds=3 * 86_400)
    Table(client, "cacao", ben, aki)
    tab = sign_in(visit(PHONE), aki)
    expect(tab.page.locator(".running-games .deadline")).to_have_count(2)
    expect(tab.page.locator(f"li [href$='{urgent.id}']")).to_contain_text("2 hours left")
    tab.press("more")
    states = ["Your turn", "Your turn", "Ben’s turn"]
    expect(tab.page.locator(".running-games .saved-state")).to_have_text(states)
    tab.page.click(".leads a")
    tab.page.wait_for_url(f"**/table/{urgent.id}")
    place(tab)
    tab.press("next-game")
    tab.page.wait_for_url(f"**/table/{later.id}")
    place(tab)
    tab.wait("waiting")
    expect(tab.action("next-game")).to_have_count(0)


def test_one_tap_invites_a_recent_rival(visit, client):
    aki, ben = Player(client), Player(client, "Ben")
    played(client, aki, ben, loser=0)
    host = sign_in(visit(PHONE), aki)
    host.press("friends")
    host.press("challenge")
    expect(host.page.locator(".invited")).to_have_text("Ben is invited.")
    guest = sign_in(visit(), ben)
    guest.page.get_by_role("link", name="Aki invites you").click()
    guest.page.fill("#own-name", "Ben")
    guest.press("join")
    host.wait("choosing")
    expect(host.page.locator(".seat bdi")).to_have_text(["Aki", "Ben"])
