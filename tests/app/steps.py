"""What a player does in the app, for the tests that follow."""

import copy
import random


def start_cacao(tab, level="tapir"):
    tab.go("", ".home")
    tab.set_up("cacao").page.locator(".seat-rows select").last.select_option(level)
    tab.press("start")
    tab.wait()
    return tab


def play(tab, answers, seed=1):
    rng = random.Random(seed)
    for _ in range(answers):
        before = version(tab)
        if tab.answer(rng) == "choosing":
            tab.page.wait_for_selector(f".table:not([data-version='{before}'])")
    tab.wait()


def version(tab):
    return tab.page.get_attribute(".table", "data-version")


def log(tab):
    tab.wait()
    return tab.page.locator(".move-log ol").text_content()


def second_tab(tab):
    """Another tab of the same browser, at the same address."""
    other = copy.copy(tab)
    other.page = tab.context.new_page()
    other.page.on("pageerror", lambda error: tab.faults.append(error.stack))
    other.page.goto(tab.page.url)
    return other


def downloaded(tab, action):
    with tab.page.expect_download() as download:
        tab.press(action)
    return download.value.path().read_text("utf-8")


def upload(tab, text, field):
    file = {"name": "file.txt", "mimeType": "text/plain", "buffer": text.encode()}
    tab.page.set_input_files(field, file)


def resign(tab):
    tab.wait()
    for action in ("menu", "resign", "resign-for-good"):
        tab.press(action)
    tab.wait("over")


def load_backup(tab, text):
    """Gives what the app says of it."""
    upload(tab.go("me", ".app-section"), text, "#backup-file")
    words = tab.page.locator("dialog[open] [role=alert]").inner_text()
    if "is loaded" in words:
        with tab.page.expect_navigation():
            tab.press("close")
        tab.page.wait_for_selector(".profile")
    else:
        tab.press("close")
    tab.go("", ".home")
    return words
