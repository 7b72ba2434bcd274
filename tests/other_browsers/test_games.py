"""Both games to their result, and the other screens, in WebKit and in Firefox."""

import json
import random

import pytest

from testkit import positions
from testkit.browser import BY_HAND
from testkit.serving import serving
from testkit.static_host import hosting
from tests.browser.layout import CHECK
from tests.other_browsers.driver import firefox, webkit

pytestmark = pytest.mark.all_browsers

UPRIGHT, WIDE = (500, 820), (1366, 800)  # neither browser makes a window much narrower
PAGE_COLOURS = {"light": "rgb(244, 234, 211)", "dark": "rgb(27, 23, 18)"}
DARK_SEA, LIGHT_JUNGLE = "rgb(18, 57, 74)", "rgb(233, 223, 186)"
MAX_ANSWERS = 200
ASKED = """
    const mode = document.querySelector(".table")?.dataset.mode;
    return ["choosing", "held", "over"].includes(mode) && mode;
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('page') / 'tables.db'}") as server:
        yield server.url


@pytest.fixture(scope="module", params=[webkit, firefox])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        yield window


@pytest.fixture
def visit(window, site):
    """Opens the first page. Any error in a script fails the test."""

    def open_page(size, **settings):
        settings = BY_HAND | {"speed": "instant", "language": "en"} | settings
        window.open(site, size, json.dumps(settings))
        assert style(window, "body", "backgroundColor") == PAGE_COLOURS[settings["theme"]]
        return window

    yield open_page
    assert window.run("return window.faults") == []


def style(window, selector, name):
    script = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
    return window.run(script, selector, name)


def check_layout(window):
    window.until("return !document.querySelector('.layers')?.style.transform")
    assert window.run(f"return {CHECK[CHECK.index('(() =>') :]}") == []


def answer(window, rng):
    """Does one thing that the page asks for, by mouse. Gives the mode it was in."""
    mode = window.until(ASKED)
    if mode == "held":
        window.click("[data-action=throw]")
    elif mode == "choosing":
        if targets := window.all(".surface [data-target]", "data-target"):
            if not window.all(".ghost", "class"):
                window.click(f'.surface [data-target="{rng.choice(targets)}"]')
        elif spaces := window.all(".movable", "data-mark"):
            window.click(f'.surface [data-space="{max(spaces, key=int)}"]')
        window.click(".option, [data-action=confirm]")
    return mode


def check_result(window):
    window.wait("dialog[open] .sheet .winner")
    check_layout(window)
    window.click("[data-action=share-menu]")
    window.until("return document.querySelector('.offered')?.naturalWidth")


def start_papua(window, position):
    seats = [{"kind": "human", "name": "花子"}, *[{"kind": "bot", "level": "random"}] * 2]
    plan = {"game": "papua", "options": position["options"], "seats": seats}
    window.run("location.hash = '#/'")
    window.wait(".home")
    window.run(
        "import('/features/setup/start_table.js')"
        ".then(start => start.startTable(JSON.parse(arguments[0])))",
        json.dumps(plan | {"record": positions.record(position)}),
    )
    window.wait(".progress")


def test_a_whole_game_of_cacao(visit):
    window, rng = visit(UPRIGHT, theme="light"), random.Random(1)
    window.click("[data-game=cacao] [data-action=play]")
    window.until(ASKED)
    assert LIGHT_JUNGLE in style(window, ".board-view", "backgroundImage")
    check_layout(window)
    assert any(answer(window, rng) == "over" for _ in range(MAX_ANSWERS))
    check_result(window)


def test_two_rounds_and_a_win_at_papua_with_animations(visit):
    window, rng = visit(WIDE, theme="dark", language="ja", speed="fast"), random.Random(2)
    start_papua(window, positions.papua([[9], [10], [11]], die=1))
    assert style(window, ".board-view", "backgroundColor") == DARK_SEA
    assert [answer(window, rng) for _ in range(4)] == ["choosing", "held"] * 2
    window.until(ASKED)
    check_layout(window)
    start_papua(window, positions.papua([[49], [10], [11]], die=1))
    answer(window, rng)
    check_result(window)


def test_an_error_in_the_page_would_be_noticed(visit):
    window = visit(UPRIGHT, theme="light")
    window.run("window.setTimeout(window.JSON.parse); window.Promise.reject('unhandled')")
    window.until("return faults.length === 2 && faults.splice(0)")


def test_the_other_screens_can_be_read(visit):
    window = visit(UPRIGHT, theme="dark", language="ja")
    check_layout(window)
    for opener in ("[data-action=friends]", "[data-game=papua] [data-action=set-up]"):
        window.click(opener)
        window.wait("dialog[open]")
        check_layout(window)
        window.click("dialog [data-action=close]")
    for address, sign in (
        ("learn", ".learning-path"),
        ("me", ".profile"),
        ("learn/papua/1", ".task"),
        ("rules/cacao", "figure"),
        ("edit/cacao", ".tool"),
        ("pad/cacao", ".pad"),
        ("analysis/cacao", ".analysis"),
    ):
        window.run("location.hash = arguments[0]", f"#/{address}")
        window.wait(sign)
        check_layout(window)


def test_the_app_opens_a_game_and_keeps_it(window, built_app):
    with hosting(built_app) as host:
        window.open(host.url, UPRIGHT, json.dumps({"speed": "instant", "language": "en"}))
        window.click("[data-game=cacao] [data-action=play]")
        rng = random.Random(1)
        for _ in range(3):
            answer(window, rng)
        window.until(ASKED)
        assert window.run("return window.faults") == []
        before = window.all(".table", "data-version")
        window.run("window.isOld = true; location.reload()")
        window.until("return !window.isOld && document.querySelector('.table')")
        assert window.all(".table", "data-version") == before != ["1"]
