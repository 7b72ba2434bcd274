"""Reads and writes Cacao's moves as text."""

import re

from jungletable.core.errors import IllegalMove
from jungletable.games.cacao.modules import stock_bits
from jungletable.games.cacao.modules.gems import COLOURS, MINE_SIZE, handful_of, letters_of
from jungletable.games.cacao.modules.hut_tiles import HUT_NAMES
from jungletable.games.cacao.rules import bits, codes, tiles
from jungletable.support.text import quoted

_NUMBER = r"([-+]? ?[0-9]{1,9})"
_SQUARE = rf"{_NUMBER} ?, ?{_NUMBER}"
_TILE = r"(\w+(?:-[a-z]+)?)"
_FORMS = {
    "draw": (re.compile(r"([0-9]{4})"), "draw 2101"),
    "reveal": (re.compile(r"(\w+)"), "reveal temple"),
    "place": (re.compile(rf"([0-9]{{4}}) {_SQUARE}"), "place 1210 1,0"),
    "overbuild": (re.compile(rf"([0-9]{{4}}) {_SQUARE}"), "overbuild 1210 1,0"),
    "fill": (re.compile(rf"{_TILE} {_SQUARE}"), "fill market3 2,0"),
    "keep": (re.compile(r"([0-9])(?: bars? ([0-9]))?(?: water ([0-9]))?"), "keep 2"),
    "use": (
        re.compile(rf"{_SQUARE} ([nesw]) (?:([0-9])(?: ([0-9]))?|([{COLOURS}]+))"),
        "use 1,0 N 2",
    ),
    "hut": (re.compile(r"(\w+)"), "hut crier"),
    "gem": (re.compile(rf"([{COLOURS}])"), "gem r"),
    "map": (re.compile(rf"{_TILE} {_SQUARE}"), "map temple 2,0"),
    "build": (re.compile(r"(\w+)"), "build shaman"),
    "take": (re.compile(rf"([{COLOURS}]+) {_SQUARE}"), "take rb 2,0"),
}
VERBS = tuple(_FORMS)  # in the order of their numbers in `codes`
_BUILDS = (*HUT_NAMES, "none")
_KEPT = {"bars": stock_bits.BARS, "water": stock_bits.WATER}


def write_move(code: int) -> str:
    verb, what, square = codes.unpack(code)
    where = codes.square_name(square)
    match verb:
        case codes.DRAW:
            return f"draw {tiles.SHAPE_NAMES[what]}"
        case codes.REVEAL:
            return f"reveal {tiles.JUNGLE_NAMES[what]}"
        case codes.FILL | codes.MAP:
            return f"{VERBS[verb]} {tile_name(what)} {where}"
        case codes.KEEP:
            (_, cacao), *others = kept_by(what).items()
            return " ".join([f"keep {cacao}", *(f"{name} {count}" for name, count in others)])
        case codes.USE | codes.USE_BARS | codes.USE_GEMS:
            side = codes.SIDES[codes.unpack_edge(code)[1]]
            return f"use {where} {side} {_write_use(verb, use_of(code))}"
        case codes.HUT | codes.BUILD:
            return f"{VERBS[verb]} {_BUILDS[what]}"
        case codes.GEM:
            return f"gem {COLOURS[what]}"
        case codes.TAKE:
            return f"take {letters_of(what)} {where}"
    return f"{VERBS[verb]} {tiles.WAY_NAMES[what]} {where}"


def tile_name(tile: int) -> str:
    """Names a face-up jungle tile. A gem mine is named with its gems."""
    if tile > tiles.GEMMINE:
        return f"gemmine-{letters_of(tile - tiles.GEMMINE)}"
    return tiles.JUNGLE_NAMES[tile]


def kept_by(what: int) -> dict[str, int]:
    """Returns the numbers that a `keep` names."""
    named = {name: (what >> shift) & stock_bits.FIELD_MASK for name, shift in _KEPT.items()}
    others = {name: count - 1 for name, count in named.items() if count}
    return {"cacao": what & stock_bits.FIELD_MASK, **others}


def use_of(code: int) -> int:
    """Returns the workers, the two numbers or the handful of gems that a `use` names."""
    return (code >> bits.WORKERS_SHIFT) & stock_bits.USE_MASK


def sold_by(use: int) -> tuple[int, int]:
    """Returns the cacao and the bars of a use at a chocolate market."""
    return use & stock_bits.USED_MASK, use >> stock_bits.SOLD_BARS_SHIFT


def pack_use(square: int, side: int, tile: int, use: int) -> int:
    """Returns the move that uses an edge which faces this tile."""
    verb = codes.USE_BARS if tile == tiles.CHOCMARKET else codes.USE
    return codes.pack_use(
        square, side, use, codes.USE_GEMS if tile == tiles.GEMMINE and use else verb
    )


def _write_use(verb: int, use: int) -> str:
    if verb == codes.USE_BARS:
        return "{} {}".format(*sold_by(use))
    return letters_of(use) if verb == codes.USE_GEMS else str(use)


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
        case codes.FILL | codes.MAP:
            return codes.pack(verb, _jungle_tile(parts[0]), _square(*parts[1:]))
        case codes.KEEP:
            named = zip(parts[1:], _KEPT.values(), strict=True)
            others = sum((int(count) + 1) << shift for count, shift in named if count)
            return codes.pack(verb, int(parts[0]) + others)
        case codes.USE:
            return _read_use(*parts)
        case codes.HUT | codes.BUILD:
            names = _BUILDS if verb == codes.BUILD else HUT_NAMES
            if parts[0] not in names:
                raise IllegalMove("cacao.unknown_hut", got=quoted(parts[0]), names=", ".join(names))
            return codes.pack(verb, names.index(parts[0]))
        case codes.GEM:
            return codes.pack(verb, COLOURS.index(parts[0]))
        case codes.TAKE:
            return codes.pack(verb, _handful(parts[0]), _square(*parts[1:]))
    if parts[0] not in tiles.WAYS:
        raise IllegalMove("cacao.unknown_edges", got=parts[0])
    return codes.pack(verb, tiles.WAYS[parts[0]], _square(*parts[1:]))


def _read_use(x: str, y: str, side: str, workers: str, bars: str | None, gems: str | None) -> int:
    if (len(gems) if gems else int(workers) + int(bars or 0)) > max(tiles.WORKERS):
        raise IllegalMove("cacao.no_such_edge", most=max(tiles.WORKERS))
    edge = _square(x, y), codes.SIDES.index(side.upper())
    if gems:
        return codes.pack_use(*edge, handful_of(gems), codes.USE_GEMS)
    if bars:
        use = (int(bars) << stock_bits.SOLD_BARS_SHIFT) | int(workers)
        return codes.pack_use(*edge, use, codes.USE_BARS)
    return codes.pack_use(*edge, int(workers))


def read_point(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(_SQUARE, text)
    return _point(*match.groups()) if match else None


def _point(x: str, y: str) -> tuple[int, int]:
    return int(x.replace(" ", "")), int(y.replace(" ", ""))


def _square(x: str, y: str) -> int:
    point = _point(x, y)
    if max(map(abs, point)) > codes.MAX_REACH:
        raise IllegalMove("cacao.far_away", square="{},{}".format(*point))
    return codes.square_at(*point)


def _jungle_tile(name: str) -> int:
    if mine := re.fullmatch(f"gemmine-([{COLOURS}]+)", name):
        return tiles.GEMMINE + _handful(mine[1])
    if name not in tiles.JUNGLE_TILES:
        names = ", ".join(tiles.JUNGLE_TILES)
        raise IllegalMove("cacao.unknown_tile", got=quoted(name), names=names)
    return tiles.JUNGLE_TILES[name]


def _handful(letters: str) -> int:
    if len(letters) > MINE_SIZE:
        raise IllegalMove("cacao.mine_too_full", most=MINE_SIZE)
    return handful_of(letters)
