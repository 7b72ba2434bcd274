"""Steps of a player, and a walk past the screens that players have."""

from tests.browser import friends
from tests.browser.screens import LONG


def become(tab, name):
    tab.go("player", "[data-action=become]").page.fill(".one-field input", name)
    tab.press("become")
    tab.action("add-device").wait_for()


def device_link(tab):
    tab.go("player", "[data-action=add-device]").press("add-device")
    return tab.page.locator("dialog .link-row input").input_value()


def resign(tab):
    tab.press("menu")
    tab.press("resign")
    tab.press("resign-for-good")


def player_screens(tab, other):
    """Yields the name of each screen while `tab` shows it. Both begin as guests."""
    tab.start("cacao", "Aki", "random").wait()
    tab.go("player", "[data-action=become]")
    yield "becoming a player"
    tab.press("sign-in")
    yield "signing in"
    tab.go("", ".home").set_up("cacao", with_friends=True)
    tab.page.get_by_role("switch").nth(1).check()
    yield "setting up a rated game"
    tab.press("close")
    become(other, "Ben")
    friends.follow(tab, friends.open_table(other, 1, rated=True))
    tab.page.wait_for_selector("#own-name")
    yield "a rated waiting room"
    friends.join(tab, None, LONG)
    for game in range(3):
        tab.page.wait_for_selector(".table:not([data-mode=over])")
        first, second = (tab, other) if game % 2 else (other, tab)
        friends.place(first)
        friends.place(second, "2,1")
        first.wait("choosing")
        tab.press("menu")
        if not game:
            yield "a rated game's menu"
        tab.press("resign")
        if not game:
            yield "resigning"
        tab.press("resign-for-good")
        tab.page.wait_for_selector(".rating-change")
        if game < 2:
            tab.press_in_result("rematch")
            other.press_in_result("rematch")
    yield "a rated result"
    tab.start("papua", "Aki", "Ben", "Cy").wait()
    resign(tab)
    tab.page.wait_for_selector(".banner")
    yield "a game after a resignation"
    tab.go("leaderboard/cacao", ".leaderboard .own")
    yield "the leaderboard"
    tab.go("player", ".own-ratings")
    yield "the player"
    for action, sign in (
        ("edit", "input"),
        ("recovery", ".secret-code"),
        ("add-device", "img"),
        ("sign-out-here", "p"),
        ("delete-player", "p"),
    ):
        tab.press(action)
        tab.page.wait_for_selector(f"dialog[open] {sign}")
        yield f"the player: {action}"
        tab.press("close")
    tab.go("me", ".rating")
    yield "a player's Me"
