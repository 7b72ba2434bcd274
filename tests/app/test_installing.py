"""Downloads that fail, browsers that cannot run it, and new builds."""

import shutil
import subprocess
import sys
from random import Random

import pytest
from playwright.sync_api import expect

from scripts.site_builder.site import build_site
from testkit.static_host import READY, hosting
from tests.app.steps import log, play, second_tab, start_cacao
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.all_browsers


def test_the_manifest_has_no_faults(visit):
    tab = visit()
    manifest = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["scope"] == tab.url
    for icon in manifest["manifest"]["icons"]:
        assert tab.page.request.get(icon["url"]).body().startswith(b"\x89PNG")


@pytest.mark.parametrize("missing", [".wasm", "package.data"])
def test_a_failed_download_can_be_tried_again_and_the_rules_work_meanwhile(visit, host, missing):
    host.missing = missing
    tab = visit(ready=None)
    expect(tab.page.locator(".home main")).to_contain_text("download failed")
    assert layout_faults(tab) == []
    tab.go("rules/papua", "figure")
    tab.go("learn/papua/1", ".task").answer(Random(1))
    expect(tab.page.locator(".task.solved, .task.missed")).to_be_visible()
    tab.page.evaluate("location.hash = '#/learn/papua/3'")
    expect(tab.page.locator("#engine")).to_contain_text("download failed")
    host.missing = "icon-512.png"
    tab.press("retry")
    tab.page.wait_for_selector(".task")
    notice = tab.go("", ".home").page.locator(".home .app-notice")
    expect(notice).to_contain_text("could not be saved")
    host.missing = None
    tab.press("retry")
    expect(notice).to_contain_text(READY)


def test_a_network_is_fetched_when_first_needed_and_until_it_arrives(visit, host):
    def fetched():
        return {path.split("/")[-3] for path in host.requests if path.endswith("network.bin")}

    host.missing = "network.bin"
    tab = start_cacao(visit(ready=None, context={"service_workers": "block"}), "ocelot")
    assert fetched() == set()
    with tab.context.expect_event("response", lambda response: response.status == 404):
        tab.press("hint")
    expect(tab.page.locator("#engine")).to_contain_text("did not arrive")
    host.missing = None
    tab.page.wait_for_selector(".rated")
    assert fetched() == {"cacao"}
    expect(tab.page.locator("#engine")).to_be_empty()


def test_a_link_waits_for_as_long_as_the_engine_takes(browser, host):
    with browser.new_context(locale="en") as context:
        held = []
        context.route("**/engine_worker.js", lambda route: held.append(route))
        (page := context.new_page()).clock.install()
        page.goto(f"{host.url}#/learn/cacao/3")  # the first two need no engine
        expect(page.locator("#engine")).to_contain_text("Loading the games")
        page.clock.run_for(600_000)
        held[0].continue_()
        page.wait_for_selector(".task")


DELETE_FILES = "async () => Promise.all((await caches.keys()).map(name => caches.delete(name)))"


def test_files_that_the_browser_has_deleted_are_saved_again(visit, host):
    tab = visit()
    notice = tab.page.locator(".home .app-notice")
    tab.page.evaluate(DELETE_FILES)
    host.missing = "icon-512.png"
    tab.page.reload()
    expect(notice).to_contain_text("could not be saved")
    host.missing = None
    tab.press("retry")
    expect(notice).to_contain_text(READY)
    host.stop()
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.reload()
    play(start_cacao(tab, "jaguar"), 1)


@pytest.mark.parametrize(
    ("missing", "words"),
    [("window.WebAssembly", "cannot run the games"), ("Array.prototype.toSorted", "too old")],
)
def test_a_browser_that_cannot_run_it_is_told(browser, host, missing, words):
    with browser.new_context(locale="en") as context:
        context.add_init_script(f"delete {missing}")
        (page := context.new_page()).goto(host.url)
        expect(page.locator("main")).to_contain_text(words)


def test_a_new_build_waits_for_the_game_and_for_other_tabs(visit, built_app, tmp_path):
    folder = shutil.copytree(built_app, tmp_path / "site")
    with hosting(folder) as host:
        tab = start_cacao(visit(url=host.url))
        build_site(folder, "https://club.example/")
        (new,) = folder.glob("app-*")
        tab.page.evaluate(
            "async () => (await navigator.serviceWorker.ready).update().then(() => {})"
        )
        play(tab, 2)
        address, before = tab.page.url, log(tab)
        tab.page.reload()
        assert log(tab) == before and new.name not in tab.page.content()
        other = second_tab(tab)
        tab.go("", ".home").press("update")
        expect(tab.page.locator("main .app-notice")).to_contain_text("other tabs")
        play(other, 1)
        before = log(other)
        other.page.close()
        with tab.page.expect_navigation():
            tab.press("retry")
    tab.page.reload()
    expect(tab.action("friends")).to_have_attribute("href", "https://club.example/")
    assert new.name in tab.page.content()
    tab.page.goto(address)
    assert log(tab) == before


def test_a_build_that_is_replaced_before_it_is_saved_leads_to_the_new_one(
    visit, built_app, tmp_path
):
    folder = shutil.copytree(built_app, tmp_path / "site")
    with hosting(folder) as host:
        emptied = visit(url=host.url)
        emptied.page.evaluate(DELETE_FILES)
        host.missing = "network.bin"
        early = start_cacao(visit(url=host.url, ready="could not be saved"))
        before = log(early)
        build_site(folder, "https://club.example/")
        (new,) = folder.glob("app-*")
        host.missing = None
        early.press("hint")
        expect(early.page.locator("#engine")).to_contain_text("A new version has replaced")
        with early.page.expect_navigation():
            early.press("update")
        assert log(early) == before and new.name in early.page.content()
        early.press("hint")
        early.page.wait_for_selector(".rated")

        emptied.page.reload()
        emptied.page.wait_for_selector("[data-action=update]")
        with emptied.page.expect_navigation():
            emptied.press("update")
        expect(emptied.page.locator(".home footer .app-notice")).to_contain_text(READY)
        assert new.name in emptied.page.content()


def test_the_builder_refuses_a_folder_with_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    command = [sys.executable, "-m", "scripts.site_builder", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "holds other files" in done.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
