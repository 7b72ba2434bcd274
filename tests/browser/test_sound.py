"""Sound under an iPhone's rule: a context runs only once it is resumed inside a tap."""

import pytest

from testkit import positions
from testkit.browser import PHONE

IPHONE_AUDIO = """() => {
    window.notes = [];
    window.AudioContext = class extends AudioContext {
        phase = "suspended";
        constructor() { window.audio = super(); }
        get state() { return this.phase; }
        async resume() {
            if (/touchend|click|change/.test(window.event?.type)) this.phase = "running";
        }
    };
    OscillatorNode.prototype.start = function () { notes.push(this.context.state); };
    OscillatorNode.prototype.stop = () => {};
}"""
PLAY = """async () => {
    (await import("./ui/effects/sound.js")).sound("step");
    await new Promise(done => setTimeout(done, 50));
    return notes.splice(0);
}"""


@pytest.fixture
def iphone(visit):
    def at_a_table(**settings):
        tab = visit(PHONE, **settings)
        tab.page.evaluate(IPHONE_AUDIO)
        tab.start("cacao", "Aki", "greedy", position=positions.cacao(["1111"])).wait()
        return tab

    return at_a_table


def test_a_tap_on_the_board_starts_sound_and_again_after_an_interruption(iphone):
    tab = iphone(sound=True)
    for square in ("0,-1", "-1,0"):
        assert tab.page.evaluate(PLAY) == []
        tab.tap(f'[data-target="{square}"]')
        assert set(tab.page.evaluate(PLAY)) == {"running"}
        tab.page.evaluate("audio.phase = 'interrupted'")


@pytest.mark.journey
def test_the_tap_that_turns_sound_on_starts_it(iphone):
    tab = iphone(sound=False)
    tab.press("menu")
    assert tab.page.evaluate("window.audio") is None
    tab.page.get_by_label("Sounds").tap()
    assert set(tab.page.evaluate(PLAY)) == {"running"}
