"""The check of layout finds each kind of fault, and passes what a person can read."""

from types import SimpleNamespace

import pytest

from tests.browser.layout import NOTCH_ABOVE, add_notch, layout_faults

STYLE = """<!doctype html><style>
    * { box-sizing: border-box }
    body { margin: 60px 10px; font: 16px/20px sans-serif }
    p { margin: 0 }
    button, select, input { width: 100px; height: 44px; font: inherit }
    .cut { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
    .over { position: absolute; top: 60px; width: 200px; height: 60px }
    .far { margin-top: 900px }
</style>"""
BOARD = """<div class=surface style="height: {}px">
    <svg width=200 height=60><rect data-square width=50 height=50 /></svg></div>"""
BAR = """<style>html { scroll-padding-bottom: 150px }</style>
    <p class=bar style="position: fixed; inset: auto 0 0; height: 150px; background: red"></p>"""
FAULTY = [
    (BAR + "<p class=far>Last</p>", 'covered by .bar: "Last"'),
    ('<div style="height: 12px; overflow: auto">Hi</div>', "collapsed to 12 px: div"),
    ('<div style="height: 0; overflow: hidden">Hi</div>', 'clipped by div: "Hi"'),
    ('<p class=cut style="width: 60px">Waiting for you</p>', 'clipped by .cut: "Waiting for you"'),
    ('<p style="height: 30px; overflow: hidden">One<br>Two</p>', 'clipped by p: "Two"'),
    ('<bdi class=cut style="width: 12px">Hanako</bdi>', 'clipped by .cut: "Hanako"'),
    ('<b style="background: blue; border-radius: 1em">-10</b>', 'spilt out of b: "-10"'),
    (
        'Hi<p class=over style="background: red; pointer-events: none"></p>',
        'covered by .over: "Hi"',
    ),
    ("<p>Under</p><p class=over>Over it</p>", 'covered by .over: "Under"'),
    ("<button>Go</button><p class=over></p>", 'covered by .over: "Go"'),
    ('<p style="position: fixed; top: 700px">Hi</p>', 'off the screen: "Hi"'),
    ('<p style="width: 500px">Hi</p>', "too wide: html"),
    (
        '<div class=prompt-panel style="height: 90px; overflow: auto">'
        "<button class=far>Go</button></div>",
        'clipped by .prompt-panel: "Go"',
    ),
    ('<button style="height: 30px">Go</button>', 'too small to tap: "Go"'),
    ('<select aria-label=Bot style="font-size: 15px"></select>', 'under 16 px: "Bot"'),
    ("<select aria-label=Bot><option>A very long choice</select>", 'too narrow: "Bot"'),
    ('<input aria-label=Name style="font-size: 15px">', 'under 16 px: "Name"'),
    ('<p style="position: fixed; top: 10px">Hi</p>', 'under the notch or home bar: "Hi"'),
    ('<p style="position: absolute; top: 990px">Last</p>', 'under the notch or home bar: "Last"'),
    (BOARD.format(100), "collapsed to 100 px: the board"),
    (
        BOARD.format(200) + '<p class=over style="background: red"></p>',
        "covered by .over: the board",
    ),
]
SOUND = [
    BAR + '<p style="margin-block: 500px">Hi</p>',
    '<div style="height: 60px; overflow: auto"><p class=far>Hi</p><button>Go</button></div>',
    "<p class=far>Hi</p><button>Go</button>",
    '<bdi class=cut style="width: 60px">A very long name</bdi>',
    '<p class=cut style="width: 1px; clip-path: inset(50%)">For screen readers</p>',
    "<details><summary style='height: 44px'>More</summary>Hi</details>",
    "Hi<p class=over></p>",
    BOARD.format(200),
]


@pytest.fixture(scope="module")
def faults_of(browser):
    context = browser.new_context(viewport={"width": 360, "height": 640})
    tab = SimpleNamespace(context=context, page=context.new_page())
    add_notch(tab, NOTCH_ABOVE)

    def check(markup):
        tab.page.set_content(STYLE + markup)
        return layout_faults(tab)

    yield check
    context.close()


@pytest.mark.parametrize(("markup", "fault"), FAULTY, ids=[fault for _, fault in FAULTY])
def test_a_fault_is_found(faults_of, markup, fault):
    assert fault in faults_of(markup)


@pytest.mark.parametrize("markup", SOUND, ids=range(len(SOUND)))
def test_what_can_be_read_passes(faults_of, markup):
    assert faults_of(markup) == []
