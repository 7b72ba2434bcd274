"""The screen for the club's password, and the host's page."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE
from testkit.postgres import free_port
from testkit.serving import serving
from tests.browser import friends
from tests.browser.layout import layout_faults
from tests.browser.test_access import RUN_AXE

REFUSED = re.compile("status of (403|429)|net::ERR_|WebSocket")
RUDE = "W" * 40


def enter(tab, password):
    tab.page.fill(".password input", password)
    tab.press("enter")


def test_a_link_leads_through_the_password_also_after_it_has_changed(visit, tmp_path, monkeypatch):
    db, port = f"sqlite:///{tmp_path}/t.db", free_port()
    monkeypatch.setenv("JUNGLETABLE_PASSWORD", "カカオ")
    with serving(db, port, ["--limit", "wrong_passwords_per_hour=2"]) as server:
        aki, hanako, late = (
            visit(PHONE, language, url=server.url, sign=".password", expected=REFUSED)
            for language in ("en", "ja", "en")
        )
        enter(aki, "papua")
        expect(aki.page.get_by_role("alert")).to_have_text("That is not the password.")
        enter(aki, "カカオ")
        aki.page.wait_for_selector(".home")
        hanako.page.goto(friends.open_table(aki, 1))
        enter(hanako, "カカオ")
        friends.join(hanako, None, "花子")
        aki.wait("choosing")
        enter(late, "papua")
        late.page.get_by_role("alert").wait_for()
        enter(late, "カカオ")
        expect(late.page.get_by_role("alert")).to_contain_text(re.compile(r"in \d+ minutes"))
    monkeypatch.setenv("JUNGLETABLE_PASSWORD", "papua")
    with serving(db, port):
        enter(aki, "papua")
        aki.wait("choosing")


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.setenv("JUNGLETABLE_HOST_PASSWORD", "the host's")
    with serving(f"sqlite:///{tmp_path}/t.db") as server:
        yield server.url


def host_screens(host, aki, rude):
    """Yields the name of each screen while `host` shows it."""
    friends.join(rude, friends.open_table(aki, 1), RUDE)
    for tab in (aki, rude):
        tab.press("people")
    for line in ("hello", "rubbish " * 20):
        rude.page.fill("#chat-line", line)
        rude.press("send")
        expect(rude.page.locator("#chat-line")).to_have_value("")
    expect(aki.page.locator(".chat")).to_contain_text("rubbish")
    host.page.request.post(f"{host.url}/api/players", data={"name": RUDE})
    host.go("host", ".password")
    yield "the host's password"
    enter(host, "the host's")
    host.page.wait_for_selector(".host-page li a")
    yield "the tables"
    host.page.check(".host-page input[value=players]")
    host.page.fill("[role=search] input", "www")
    host.press("search")
    host.action("their-tables").wait_for()
    yield "the players"
    host.press("way-back")
    host.press("make-link")
    assert "#/sign-in/" in host.page.locator("dialog input").input_value()
    yield "a sign-in link"
    host.press("close")
    plan = {"name": RUDE, "game": "cacao", "table_size": 2, "rounds": 1}
    event = host.page.request.post(f"{host.url}/api/tournaments", data=plan).json()
    organiser = {"Authorization": f"Bearer {event['organiser_token']}"}
    entrants = f"{host.url}/api/tournaments/{event['id']}/entrants"
    host.page.request.post(entrants, data={"name": RUDE}, headers=organiser)
    host.page.check(".host-page input[value=tournaments]")
    host.page.click(".host-page summary")
    yield "the tournaments"
    host.page.check(".host-page input[value=results]")
    expect(host.page.locator(".total")).to_contain_text("0")
    yield "the results"
    host.page.check(".host-page input[value=tables]")
    host.page.click(".host-page li a[href*=host]")
    host.page.wait_for_selector(".lines")
    host.page.reload()
    host.page.wait_for_selector(".lines")
    yield "one table"
    for action, gone in (("remove-line", "rubbish"), ("remove-name", RUDE)):
        host.point(host.page.locator("li", has_text=gone).locator(f"[data-action={action}]"))
        yield action
        host.press("agree")
        for tab in (aki, rude, host):
            expect(tab.page.locator("#screen")).not_to_contain_text(gone)
        expect(aki.page.locator("#dialog")).not_to_contain_text(gone)
    expect(aki.page.locator(".chat")).to_contain_text("hello")
    host.press("close-table")
    host.press("agree")
    expect(aki.page.locator(".message")).to_contain_text("has been closed")
    host.page.wait_for_selector("[data-action=close-table]", state="detached")
    yield "a closed table"
    host.press("sign-out")
    host.page.wait_for_selector(".password")


@pytest.mark.journey
def test_the_host_removes_a_line_and_a_name_and_closes_the_table(visit, club, axe):
    host = visit((320, 640), "ja", url=club)
    aki, rude = (visit(url=club, expected=REFUSED) for _ in range(2))
    host.context.add_init_script(axe)
    host.page.reload()
    for screen in host_screens(host, aki, rude):
        assert layout_faults(host) + host.page.evaluate(RUN_AXE) == [], screen
