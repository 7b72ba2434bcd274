"""Records of games with modules, as people type them."""

import re

import pytest

import jungletable as jt
from testkit.games import MODULE_SETUPS, walk

DECK = "1111 1111 1111 2020 2101 2101 2101 2101 2101 3010 4000"


def read(headers):
    return jt.parse_record(f"game: cacao\nplayers: 3\n{headers}\n").options


@pytest.mark.parametrize(
    ("header", "modules"),
    [
        ("modules: Huts, Gems", "huts gems"),
        ("Modules = gems + huts  # our usual", "huts gems"),
        ("modules,huts,gems,,", "huts gems"),
        ('"modules";"huts, gems"', "huts gems"),
        ("modules\thuts\tgems", "huts gems"),
        ("モジュール：ｈｕｔｓ、ｇｅｍｓ", "huts gems"),
        ("拡張：小屋・宝石・チョコレート", "chocolate huts gems"),
        ("modules: Tree of Life; The Emperor’s Favour; New workers", "tree emperor workers"),
        ("モジュール：ショコラトル", "map watering chocolate huts"),
        ("modules: Big Game", "big"),
        ("モジュール：ビッグゲーム", "big"),
        ("Expansion: emperor", "emperor"),
        ("modules:", None),
        ("modules: none", None),
        ("モジュール：なし", None),
    ],
)
def test_the_modules_header(header, modules):
    assert read(header).get("modules") == modules


def test_the_deck_may_come_first_and_in_cells():
    cells = ",".join(reversed(DECK.split()))
    assert read(f"deck,{cells}\nmodules: workers tree chocolate")["deck"] == DECK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("game: cacao\nplayers: 2\nmodules: hats", 'line 3: options.modules: "hats" is not a'),
        ("game: cacao\nplayers: 2\nmodules: workers\ndeck: 1111", "line 4: options.deck: the deck"),
        ("game: cacao\nplayers: 2\nhut crier", "line 3: That move needs the module Huts"),
        ("with modules emperor\ngame: cacao\nplayers: 2", "line 1: .*modules:"),
    ],
)
def test_the_message_names_the_line(text, message):
    with pytest.raises(jt.Refusal, match=message):
        jt.parse_record(text)


@pytest.mark.parametrize("title", ["Big game", "Theme: chocolate"])
def test_a_title_may_name_a_module(title):
    assert jt.parse_record(f"{title}\ngame: cacao\nplayers: 4").title == title


def wide(text):
    return "".join("\u3000" if c == " " else chr(ord(c) + 0xFEE0) for c in text)


def cells(move):
    return ",".join(f'"{word}"' if "," in word else word for word in move.split())


@pytest.mark.parametrize("table", MODULE_SETUPS[1:], ids=["manual", "auto"])
@pytest.mark.parametrize(
    "typed",
    [
        lambda moves: "\n".join(f"{n}. {move.title()}" for n, move in enumerate(moves, 1)),
        lambda moves: "\n".join(map(wide, moves)),
        lambda moves: "\n".join(map(cells, moves)),
        lambda moves: "\n".join(move.replace(" ", "\t") for move in moves),
        lambda moves: re.sub(" (?=place)", "\n", " ".join(moves)),
        lambda moves: re.sub(", (?=place)", "\n", ", ".join(moves)),
        lambda moves: re.sub("; (?=place)", "\n", "; ".join(moves)),
    ],
    ids=["numbered", "full-width", "cells", "tabs", "a turn a line", "commas", "semicolons"],
)
def test_moves(table, typed):
    moves = [move for _, move in walk(table, 1, limit=600) if move]
    headers = jt.Record(*table[:2], options=table[2]).text()
    assert jt.parse_record(headers + typed(moves)).moves == moves
