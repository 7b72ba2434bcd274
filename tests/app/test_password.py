"""The app at a club that has a password."""

import re

import httpx2
import pytest
from playwright.sync_api import expect

from testkit.http_table import Table
from testkit.serving import serving
from testkit.static_host import READY
from tests.app.steps import play, start_cacao
from tests.browser import friends
from tests.browser.test_host import enter

pytestmark = pytest.mark.all_browsers


def test_the_app_plays_alone_without_the_password_and_a_link_asks_for_it(
    visit, built_app, tmp_path, monkeypatch
):
    monkeypatch.setenv("JUNGLETABLE_PASSWORD", "cacao")
    with serving(f"sqlite:///{tmp_path}/t.db", options=["--app", str(built_app)]) as server:
        tab = visit(url=server.url, ready=None, sign=".password", expected=re.compile("403|ERR_"))
        tab.press("skip")
        expect(tab.page.locator(".home footer .app-notice")).to_contain_text(READY)
        play(start_cacao(tab), 1)
        with httpx2.Client(base_url=server.url) as client:
            client.post("/api/club-password", json={"password": "cacao"})
            table = Table(client, "cacao", "human", "easy", sit=False)
        friends.follow(tab, f"#/table/{table.id}")
        tab.page.wait_for_selector(".password")
        tab.page.reload()
        enter(tab, "cacao")
        friends.join(tab, None, "Aki")
        tab.wait("choosing")
