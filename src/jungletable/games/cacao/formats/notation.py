"""Reads and writes Cacao's moves as text."""

import re

from jungletable.core.errors import IllegalMove
from jungletable.games.cacao.rules import codes, tiles
from jungletable.support.text import quoted

_NUMBER = r"([-+]? ?[0-9]{1,9})"
_SQUARE = rf"{_NUMBER} ?, ?{_NUMBER}"
_FORMS = {
    "draw": (re.compile(r"([0-9]{4})"), "draw 2101"),
    "reveal": (re.compile(r"(\w+)"), "reveal temple"),
    "place": (re.compile(rf"([0-9]{{4}}) {_SQUARE}"), "place 1210 1,0"),
    "overbuild": (re.compile(rf"([0-9]{{4}}) {_SQUARE}"), "overbuild 1210 1,0"),
    "fill": (re.compile(rf"(\w+) {_SQUARE}"), "fill market3 2,0"),
    "keep": (re.compile(r"([0-9])"), "keep 2"),
    "use": (re.compile(rf"{_SQUARE} ([nesw]) ([0-9])"), "use 1,0 N 2"),
}
VERBS = tuple(_FORMS)  # in the order of their numbers in `codes`


def write_move(code: int) -> str:
    verb, what, square = codes.unpack(code)
    where = codes.square_name(square)
    match verb:
        case codes.DRAW:
            return f"draw {tiles.SHAPE_NAMES[what]}"
        case codes.REVEAL:
            return f"reveal {tiles.JUNGLE_NAMES[what]}"
        case codes.FILL:
            return f"fill {tiles.JUNGLE_NAMES[what]} {where}"
        case codes.KEEP:
            return f"keep {what}"
        case codes.USE:
            _, side, workers, _ = codes.unpack_edge(code)
            return f"use {where} {codes.SIDES[side]} {workers}"
    return f"{VERBS[verb]} {tiles.WAY_NAMES[what]} {where}"


def read_move(text: str) -> int:
    word, _, rest = text.partition(" ")
    if word not in _FORMS:
        raise IllegalMove("cacao.unknown_move", got=quoted(text))
    pattern, example = _FORMS[word]
    if not (match := pattern.fullmatch(rest)):
        raise IllegalMove("move.form", got=quoted(text), example=example)
    verb, parts = VERBS.index(word), match.groups()
    match verb:
        case codes.DRAW:
            if parts[0] not in tiles.SHAPE_NAMES:
                raise IllegalMove("cacao.unknown_shape", got=parts[0])
            return codes.pack(verb, tiles.SHAPE_NAMES.index(parts[0]))
        case codes.REVEAL:
            return codes.pack(verb, _jungle_tile(parts[0]))
        case codes.FILL:
            return codes.pack(verb, _jungle_tile(parts[0]), _square(*parts[1:]))
        case codes.KEEP:
            return codes.pack(verb, int(parts[0]))
        case codes.USE:
            if int(parts[3]) > max(tiles.WORKERS):
                raise IllegalMove("cacao.no_such_edge", most=max(tiles.WORKERS))
            side = codes.SIDES.index(parts[2].upper())
            return codes.pack_use(_square(*parts[:2]), side, int(parts[3]))
    if parts[0] not in tiles.WAYS:
        raise IllegalMove("cacao.unknown_edges", got=parts[0])
    return codes.pack(verb, tiles.WAYS[parts[0]], _square(*parts[1:]))


def read_point(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(_SQUARE, text)
    return _point(*match.groups()) if match else None


def _point(x: str, y: str) -> tuple[int, int]:
    return int(x.replace(" ", "")), int(y.replace(" ", ""))


def _square(x: str, y: str) -> int:
    point = _point(x, y)
    if max(map(abs, point)) > codes.WORKER_REACH:
        raise IllegalMove("cacao.far_away", square="{},{}".format(*point))
    return codes.square_at(*point)


def _jungle_tile(name: str) -> int:
    if name not in tiles.JUNGLE_TILES:
        names = ", ".join(tiles.JUNGLE_TILES)
        raise IllegalMove("cacao.unknown_tile", got=quoted(name), names=names)
    return tiles.JUNGLE_TILES[name]
