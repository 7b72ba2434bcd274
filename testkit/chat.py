"""A chat app between tabs: it takes what one shares, and opens it in another."""

import re
from random import Random

from testkit.browser import Tab

SHARE_SHEET = "navigator.share = async ({ text }) => { (window.shared ??= []).push(text); }"


def shared_by(tab: Tab, action: str) -> tuple[str, str]:
    """Presses a button that opens the share sheet. Gives the message's words and its link."""
    tab.page.evaluate(f"() => {{ window.shared = []; {SHARE_SHEET}; }}")
    tab.press(action)
    tab.page.wait_for_function("() => window.shared.length")
    words, link = tab.page.evaluate("window.shared[0]").rsplit("\n", 1)
    return words, link


def tap_link(tab: Tab, link: str, sign: str = ".table") -> Tab:
    tab.page.goto("about:blank")
    tab.page.goto(link)
    tab.page.wait_for_selector(sign)
    return tab


def play_turn(tab: Tab, rng: Random) -> tuple[str, str]:
    """Plays until another device is due, and sends the link."""
    while (mode := tab.wait("choosing", "waiting", "over")) == "choosing":
        version = tab.page.get_attribute(".table", "data-version")
        if not tab.page.locator(".table[data-mode=choosing]").count():
            continue
        tab.answer(rng)
        tab.page.wait_for_selector(f".table:not([data-version='{version}'])")
    if mode == "over":
        tab.page.wait_for_selector("dialog[open] [data-action=send-turn]")
    return shared_by(tab, "send-turn")


def fragment(link: str) -> str:
    return re.sub("^[^#]*#", "", link)
