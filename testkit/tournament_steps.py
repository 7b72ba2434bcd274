"""What an organiser and the entrants do on a tournament's page."""


def hold(tab, name="Friday", game="cacao", size=4, rounds=3, seconds=None):
    """Gives the address after the #."""
    tab.go("", ".home").press("new-tournament")
    tab.page.fill(".labelled input", name)
    for value in (game, size):
        tab.page.check(f".segments input[value='{value}']")
    tab.page.locator(".toggle select").nth(0).select_option(str(rounds))
    tab.page.locator(".toggle select").nth(1).select_option("45")
    if seconds:
        tab.page.locator(".toggle select").nth(2).select_option(str(seconds))
    tab.press("open")
    return tab.page.locator(".entry-code input").input_value().partition("#/")[2]


def enter(tab, address, name):
    tab.go(address, ".own-part").page.fill(".own-part input", name)
    tab.press("enter")
    tab.action("leave").wait_for()


def add_guest(tab, name):
    """In the open list of entrants."""
    count = tab.page.locator("[data-entrant]").count()
    tab.page.fill("dialog input", name)
    tab.press("add-guest")
    tab.page.locator("[data-entrant]").nth(count).wait_for()


def remove(tab, name):
    tab.press("people")
    tab.page.click(f"[data-entrant]:has-text('{name}') [data-action=remove]")
    tab.press("remove-now")
    tab.page.wait_for_selector("dialog[open]", state="hidden")


def link_for(tab, name):
    """Gives the address after the #."""
    tab.press("people")
    tab.page.click(f"[data-entrant]:has-text('{name}') [data-action=entrant]")
    tab.press("entrants-link")
    tab.press("make-link")
    link = tab.page.locator("dialog input[readonly]").input_value()
    tab.press("close")
    return link.partition("#/")[2]


def start_round(tab, venue):
    tab.press("pair")
    tab.page.check(f"dialog input[value={venue}]")
    tab.press("pair-now")
    tab.page.wait_for_selector("[data-status=playing]")


def type_scores(tab, scores):
    """In the open dialog of a result."""
    for seat, score in enumerate(scores):
        tab.page.locator(".result-rows input").nth(seat).fill(str(score))
    tab.press("save")
    tab.page.wait_for_selector("dialog[open]", state="hidden")


def standings(tab):
    """Each row's cells."""
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"
    return tab.page.eval_on_selector_all(".standings tbody tr", cells)
