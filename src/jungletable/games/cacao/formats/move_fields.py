"""A move's parts by name, for `Move.fields`."""

from jungletable.games.cacao.formats.notation import VERBS, kept_by, sold_by, use_of
from jungletable.games.cacao.modules.gems import COLOURS, letters_of
from jungletable.games.cacao.modules.hut_tiles import HUT_NAMES
from jungletable.games.cacao.rules import codes, tiles
from jungletable.support.fields import Json


def move_fields(code: int) -> Json:
    verb, what, square = codes.unpack(code)
    x, y = codes.point_of(square)
    where = {"square": codes.square_name(square), "x": x, "y": y}
    fields: Json
    match verb:
        case codes.USE | codes.USE_BARS | codes.USE_GEMS:
            side = codes.SIDES[codes.unpack_edge(code)[1]]
            return {"type": "use", **where, "side": side, **_used(verb, use_of(code))}
        case codes.DRAW:
            fields = {"shape": tiles.SHAPE_NAMES[what]}
        case codes.REVEAL:
            fields = _tile(what)
        case codes.FILL | codes.MAP:
            fields = _tile(what) | where
        case codes.KEEP:
            fields = kept_by(what)
        case codes.HUT | codes.BUILD:
            fields = {"hut": HUT_NAMES[what] if what < len(HUT_NAMES) else None}
        case codes.GEM:
            fields = {"colour": COLOURS[what]}
        case codes.TAKE:
            fields = {"gems": letters_of(what), **where}
        case _:
            edges = tiles.WAY_NAMES[what]
            fields = {"edges": edges, "workers": tuple(map(int, edges)), **where}
    return {"type": VERBS[verb], **fields}


def _tile(tile: int) -> Json:
    if tile >= tiles.GEMMINE:
        return {"tile": "gemmine", "gems": letters_of(tile - tiles.GEMMINE)}
    return {"tile": tiles.JUNGLE_NAMES[tile]}


def _used(verb: int, use: int) -> Json:
    if verb == codes.USE_GEMS:
        return {"workers": len(letters_of(use)), "gems": letters_of(use)}
    if verb == codes.USE_BARS:
        cacao, bars = sold_by(use)
        return {"workers": cacao + bars, "cacao": cacao, "bars": bars}
    return {"workers": use}
