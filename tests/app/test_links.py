"""A game by link between two browsers, with nothing but a file server."""

import shutil
from random import Random

from playwright.sync_api import expect

from scripts.site_builder.site import build_site
from testkit.chat import play_turn, tap_link
from testkit.static_host import hosting


def receive(tab, link):
    """As a tap does when the app is open already."""
    tab.go("", ".home").page.goto(link)
    tab.page.wait_for_selector(".table")
    return tab


def test_a_whole_game_with_a_cleared_browser_a_stale_link_and_a_new_build(
    visit, built_app, tmp_path
):
    rng, folder = Random(1), shutil.copytree(built_app, tmp_path / "site")
    with hosting(folder) as host:
        aki = visit(url=host.url, name="Aki")
        aki.press("by-link")
        aki.press("start")
        links = [play_turn(aki, rng)[1]]
        ben = visit(url=links[0], ready=None, sign=".first-sight .sketch [data-square]")
        ben.press("accept")
        tabs = {"aki": aki, "ben": ben}
        words, link = play_turn(ben, rng)
        while "is over" not in words:
            links.append(link)
            due = "aki" if "Aki’s turn" in words else "ben"
            tab = tabs[due]
            if len(links) == 4:
                tab.go("", ".home").press("paste")
                tab.page.fill(".pasted", f"Your turn! {links[1]} Have fun.")
                tab.press("open-link")
                expect(tab.page.locator(".strip.banner")).to_contain_text("older")
            if len(links) == 7:
                build_site(folder, None, host.url)
                tab.page.evaluate(
                    "async () => void (await (await navigator.serviceWorker.ready).update())"
                )
                with tab.go("", ".home").page.expect_navigation():
                    tab.press("update")
                assert f'property="og:url" content="{host.url}"' in tab.page.content()
            if len(links) == 9:
                tab.context.close()
                tabs[due] = tab = visit(url=link, ready=None, sign=".first-sight")
                tab.press("accept")
                expect(tab.page.locator(".redealt")).to_contain_text("your hand was dealt again")
            else:
                receive(tab, link)
            if len(links) == 10:
                expect(tab.page.locator(".redealt")).to_contain_text("their hand was dealt again")
            words, link = play_turn(tab, rng)
        tabs["aki"].context.set_offline(True)
        results = [tap_link(tab, link, "dialog[open] .result table") for tab in tabs.values()]
        assert len({tab.page.inner_text("dialog .result table") for tab in results}) == 1
        assert not [path for path in host.requests if "link/" in path]
