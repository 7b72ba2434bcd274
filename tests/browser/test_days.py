"""Games over days: invitations, the list of games, and coming back."""

from playwright.sync_api import expect

from testkit.browser import PHONE
from tests.browser.friends import gather, leave, open_table, place

SHARE_SHEET = "() => { navigator.share = async (sent) => { window.shared = sent; }; }"
# Every step that the page shows is told to screen readers.
TOLD = "#spoken p"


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
