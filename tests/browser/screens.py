"""A walk past every screen, with the most awkward names, for checks that apply to all."""

import base64
import copy
import json
import zlib
from contextlib import contextmanager
from functools import cache

from testkit import positions

MARKUP, LONG = '<b>&"', "長い名前" * 10
CROWD = (MARKUP, LONG, "W" * 40, "greedy")


def every_screen(tab):
    """Yields the name of each screen while it is shown."""
    yield "first page"
    yield from _dialog(tab, "friends")
    for address, sign in (
        ("learn", ".learning-path"),
        ("at-the-table", ".follow"),
        ("mistakes/papua", ".empty"),
        ("history/all", ".empty"),
        ("me", ".profile"),
    ):
        tab.go(address, sign)
        yield address
    tab.press("settings")
    yield "settings"
    tab.go("", ".home").set_up("papua")
    tab.page.check("input[value='6']")
    tab.page.check("input[value=own]")
    yield "set-up"
    tab.press("close")
    yield from _cacao(tab)
    yield from module_screens(tab)
    yield from _papua(tab)
    tab.page.evaluate("location.hash = '#/'")
    tab.page.wait_for_selector(".game-list li")
    yield "list of games"
    yield from _dialog(tab, "remove")
    tab.go("me", ".ended-games")
    yield "finished games"


def every_study_screen(tab):
    for address, sign in (
        ("learn/cacao", ".exercises"),
        ("learn/cacao/5", ".task"),
        ("tactics/cacao", ".course"),
        ("tactics/papua/gods", ".tactic"),
        ("tactics/cacao/water/1", ".task"),
        ("strategy/cacao", ".article h2"),
        ("puzzles/papua", ".solver"),
        ("puzzles/papua/1", ".task"),
        ("rules/cacao", "figure"),
        ("sheet/papua", "figure"),
        ("edit/cacao", ".tool"),
        ("edit/papua", ".tool"),
        ("pad/cacao", ".pad"),
        ("analysis/cacao", ".analysis"),
    ):
        tab.go(address, sign)
        yield address
        if address.startswith("sheet"):
            yield from _sheet(tab)
    tab.press("hint")
    tab.page.wait_for_selector(".rated")
    yield "hint"
    tab.press("menu")
    tab.page.wait_for_selector("dialog[open]")
    yield "the board's menu"
    tab.press("share-menu")
    yield "sharing a position"
    tab.open_file(positions.blundered([MARKUP, LONG, "C"]))
    tab.page.wait_for_selector(".comparison")
    yield "a costly turn"
    if tab.action("summary").count():
        tab.press("summary")
        yield "a review's summary"
    tab.press("practice")
    tab.page.wait_for_selector(".practice")
    yield "a mistake as a puzzle"
    tab.press("hint")
    tab.press("confirm")
    tab.page.wait_for_selector(".solved")
    yield "a mistake put right"
    tab.go("learn/cacao/4", ".task").wait()
    tab.page.keyboard.press("n")
    tab.press("confirm")
    tab.page.wait_for_selector(".missed")
    yield "a lesson missed"
    tab.go("sheet/cacao/big", ".hut-table")
    yield "a sheet with modules"
    yield from _dialog(tab, "modules")
    yield from _editor_and_pad_with_modules(tab)


def _editor_and_pad_with_modules(tab):
    page = tab.page
    position = positions.cacao_when(positions.with_tiles(12), 4, modules="big")
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(position).encode()))
    tab.go(f"edit/{packed.decode().rstrip('=')}", ".tool-row.long")
    unfold = "all => [all[0], ...all.slice(-2)].forEach(one => { one.open = true; })"
    page.eval_on_selector_all("details", unfold)
    yield "the editor with modules"
    tab.go("pad/cacao", ".pad").press("modules")
    page.check("dialog input[value=chocolatl]")
    page.check("dialog input[value=gems]")
    yield "the pad's choice of modules"
    tab.press("apply")
    page.select_option(".pad > select", "hermit")
    page.locator(".tick input").first.check()
    page.locator(".pad [inputmode=numeric]").first.fill("30")
    page.wait_for_selector(".outcome .sheet")
    yield "the pad with modules"
    page.evaluate("delete localStorage['jungletable.cacao.pad']")
    page.evaluate("delete sessionStorage['jungletable.cacao.pad']")


def _dialog(tab, action):
    tab.press(action)
    tab.page.wait_for_selector("dialog[open]")
    yield action
    tab.press("close")


def _picture(tab, name):
    tab.press("share-menu")
    tab.page.wait_for_selector("dialog[open] .offered")
    yield name
    tab.press("close")


def _sheet(tab):
    yield from _picture(tab, "the sheet's picture")
    tab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    tab.share("copy")
    tab.page.wait_for_selector("dialog[open] .to-copy")
    yield "the sheet's text"
    tab.press("close")


@contextmanager
def count_held(tab):
    """Plays the last tile, and stops time at the start of the count."""
    tab.wait()
    tab.page.keyboard.press("n")
    slow = "async pace => { (await import('./ui/effects/animation.js')).SPEEDS.slow = pace; }"
    tab.page.evaluate(slow, 1000)
    tab.change_settings(speed="slow")
    tab.press("confirm")
    if tab.wait("behind", "over") == "behind":
        tab.press("skip")
    tab.press("result")
    tab.page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    yield
    tab.change_settings(speed="instant")


def _cacao(tab):
    tab.start("cacao", *CROWD, position=positions.cacao_when(positions.offering("overbuild"), 4))
    tab.wait()
    yield "cover"
    tab.press("uncover")
    yield "placing"
    tab.page.keyboard.press("n")
    yield "preview"
    for action in ("standings", "menu"):
        yield from _dialog(tab, action)
    tab.press("menu")
    tab.press("rules")
    tab.page.wait_for_selector(".article section")
    yield "rules beside the game"
    yield from _dialog(tab, "keys")
    for verb, least, work in (("fill", 4, "auto"), ("keep", 5, "auto"), ("use", 6, "manual")):
        position = positions.cacao_when(positions.offering(verb, least), 4, work=work)
        tab.start("cacao", LONG, *["greedy"] * 3, position=position).wait()
        tab.page.keyboard.press("n")
        yield verb
    position = positions.cacao_when(positions.with_tiles(8), 4)
    tab.start("cacao", "Aki", *["greedy"] * 3, position=position).wait()
    tab.press("hint")
    tab.page.wait_for_selector(".rated")
    yield "hint at a table"
    tab.press("reply")
    tab.page.wait_for_selector(".pin.worse")
    yield "the likeliest reply"
    tab.start("cacao", LONG, MARKUP, position=positions.cacao([], rival_hand=[]))
    tab.page.wait_for_selector("dialog[open]")
    yield "Cacao's result"
    yield from _picture(tab, "the result's picture")
    yield "finished table"
    tab.tap('[data-square="0,0"]')
    tab.page.wait_for_selector(".notice")
    yield "what a tile does"
    tab.start("cacao", LONG, "greedy", position=positions.cacao(["1111"], rival_hand=[]))
    with count_held(tab):
        yield "counting the score"
    tab.press("skip-count")
    tab.press("close")


@cache
def big_game(verb, least):
    return positions.cacao_when(positions.offering(verb, least), 4, modules="big")


def module_screens(tab):
    tab.go("", ".home").set_up("cacao")
    tab.page.check("input[value=diamante]")
    tab.page.check(".deck-picker input")
    tab.point(tab.page.locator(".deck-picker [data-action=plus]").first)
    yield "modules and a deck"
    tab.press("close")

    def start(position):
        tab.start("cacao", LONG, *["random"] * 3, position=position).wait()

    start(big_game("overbuild", 1))
    yield "the Big Game"
    for action in ("huts", "cart", "standings"):
        yield from _dialog(tab, action)
    for verb, least in (("map", 2), ("keep", 7), ("take", 7)):
        start(big_game(verb, least))
        yield f"the Big Game: {verb}"
    building = copy.deepcopy(big_game("build", 2))
    building["seats"][0]["gold"] = 30
    start(building)
    tab.page.keyboard.press("n")
    yield "the Big Game: build"
    tab.press("hint")
    tab.page.wait_for_selector(".rated")
    yield "the Big Game: a hint"


def _papua(tab):
    position = positions.papua([[9, 49], [10], [11], [1], [2], [3]], die=1)
    tab.start("papua", *CROWD, "greedy", "greedy", position=position).wait()
    tab.tap('[data-space="9"]')
    yield "choosing a block"
    tab.press("confirm")
    tab.wait("held")
    yield "throwing"
    if tab.is_touch:
        tab.press("log")
    tab.press("previous")
    tab.wait("review")
    yield "looking back"
    two_moves = positions.papua([[2], [], []], die=1)
    tab.start("papua", LONG, "greedy", "greedy", position=two_moves).wait()
    tab.press("choice")
    yield "two moves"
    tab.start("papua", *CROWD, "greedy", "greedy", position=position).wait()
    tab.tap('[data-space="49"]')
    tab.press("confirm")
    tab.page.wait_for_selector("dialog[open]")
    yield "Papua's result"
