"""The text and the SVG of a position show all that the modules add."""

from xml.etree import ElementTree

import pytest

import jungletable as jt
from jungletable.core.internals import game_of, kernel_of
from testkit.games import MODULE_SETUPS, walk


@pytest.fixture
def state():
    position = next(s for s, _ in walk(MODULE_SETUPS[0], 1) if s.to_move == 0).position()
    laid = {"0,0": "watering", "2,0": "kitchen", "4,0": "chocmarket", "1,1": "tree"}
    position |= {"jungle": laid | {"3,1": "gemmine-rrgbw"}, "pile": [], "emperor": "2,0"}
    position |= {"display": ["sun"], "map": ["gemmine-gw", "water"], "cart": "rbb"}
    position |= {"masks": [9, 10], "huts": ["chief", "crier"]}
    position["seats"][0] |= {"bars": 2, "maps": 1, "gems": "rb", "masks": [8], "huts": ["son"]}
    return jt.load_position(position)


LINES = {
    "en": [
        "Map, front first: gem mine gw, water",
        "Cart: rbb   Masks: 9, 10",
        "Emperor: 2,0",
        "Huts: crier (4), chief (24)",
        "water -10, huts 20, masks 8, gems 2)",
        "bars 2  map tokens 1  gems rb  masks 8  huts chief's son",
    ],
    "ja": [
        "マップ（先頭から）：宝石鉱山 gw, 水場",
        "トロッコ：rbb　仮面：9, 10",
        "皇帝：2,0",
        "小屋：呼び売り（4金）, 族長（24金）",
        "水-10・小屋20・仮面8・宝石2）",
        "チョコレート2  マップトークン1  宝石 rb  仮面 8  小屋 族長の息子",
    ],
}


@pytest.mark.parametrize("language", LINES)
def test_the_terminal(state, language):
    game = game_of(state)
    drawn = game.drawing.draw(state.position(), game.details(kernel_of(state)), ["", ""], language)
    text = "\n".join("".join(part for part, _ in line) for line in drawn)
    board = ["IRRIG   ·   KITCH   ·   CHOCO", "@───┐", "TREE    ·    rrg", "└bw─┘"]
    assert [wanted for wanted in board + LINES[language] if wanted not in text] == []


def test_the_svg(state):
    labels = [part.text or "" for part in ElementTree.fromstring(state._repr_svg_())]
    assert {"watering", "kitchen", "choco", "tree", "E"} <= set(labels)
    assert "".join(label for label in labels if label in ("r", "g", "b", "w")) == "rrgbw"
    assert [line for line in LINES["en"] if line not in "\n".join(labels)] == []
