"""The events that a Cacao move causes, for logs, animations and previews."""

from collections.abc import Iterator

from jungletable.core.move import Event
from jungletable.games.cacao.explain.usual_answers import finish_work
from jungletable.games.cacao.formats.notation import VERBS, kept_by, sold_by
from jungletable.games.cacao.modules import chocolate
from jungletable.games.cacao.modules.gems import COLOURS, letters_of
from jungletable.games.cacao.modules.hut_tiles import HUT_NAMES, HUTS, NO_HUT, SHAMAN
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel

_WORK = {  # other events are named after the tile's kind
    "plantation": "harvest",
    "market": "sell",
    "watering": "irrigate",
    "kitchen": "cook",
    "chocmarket": "sell",
    "gemmine": "dig",
}
_NOTED = {codes.MASK: "mask", codes.FARMER: "farmer", codes.FAVOUR: "favour"}
_GAINS = ("harvest", "sell", "mine", "water", "sun", "take")


def describe(before: CacaoKernel, code: int, after: CacaoKernel) -> list[Event]:
    return [*_move_itself(before, code, after), *noted(after)]


def noted(kernel: CacaoKernel) -> list[Event]:
    """Returns the events in a kernel's journal."""
    return [event for note in kernel.journal or [] for event in _noted(*note)]


def preview(kernel: CacaoKernel, code: int) -> list[Event]:
    """Returns a move's events as if no more squares were filled and all answered as usual."""
    verb, _, square = codes.unpack(code)
    after = kernel.clone()
    after.journal = []
    if kernel.phase not in (codes.PLACING, codes.FILLING):
        seat = kernel.actor
        after.play(code)
        return [event for event in describe(kernel, code, after) if event.get("seat") == seat]
    after.manual = False
    after.play(code)
    opened = after.board.open_squares(square) if after.phase == codes.FILLING else []
    finish_work(after)
    events = describe(kernel, code, after)
    if verb == codes.PLACE:
        events += [{"type": "open", "square": codes.square_name(empty)} for empty in opened]
    return events


def _move_itself(before: CacaoKernel, code: int, after: CacaoKernel) -> Iterator[Event]:
    """Yields the move's own event. That of a `use` or a `take` is the first in the journal."""
    verb, what, square = codes.unpack(code)
    seat, where = before.actor, codes.square_name(square)
    match verb:
        case codes.DRAW:
            yield {"type": "draw", "seat": before.due_to_draw(), "shape": tiles.SHAPE_NAMES[what]}
        case codes.REVEAL:
            yield {"type": "reveal", "tile": tiles.JUNGLE_NAMES[what]}
        case codes.HUT:
            yield {"type": "hut", "hut": HUT_NAMES[what]}
        case codes.GEM:
            yield {"type": "gem", "colour": COLOURS[what]}
        case codes.KEEP:
            yield {"type": "keep", "seat": seat, **kept_by(what)}
        case codes.BUILD:
            hut, cost = (None, 0) if what == NO_HUT else HUTS[what][:2]
            bonus = after.scores()[seat] - before.scores()[seat]
            yield {"type": "build", "seat": seat, "hut": hut, "cost": cost, "bonus": bonus}
        case codes.FILL | codes.MAP:
            yield {"type": VERBS[verb], "seat": seat, "square": where, **_tile_fields(what)}
            for side, step in enumerate(codes.STEP):
                yield from _at_temple(after, square - step, side)
        case codes.PLACE | codes.OVERBUILD:
            yield {
                "type": VERBS[verb],
                "seat": seat,
                "square": where,
                "edges": tiles.WAY_NAMES[what],
                **({"free": True} if verb == codes.OVERBUILD and has_shaman(before) else {}),
            }
            for side, step in enumerate(codes.STEP):
                if after.board.tile_at(square + step) == tiles.TEMPLE:
                    yield from _at_temple(after, square, side)


def has_shaman(kernel: CacaoKernel) -> bool:
    """Returns whether the seat whose turn it is overbuilds with no sun."""
    return isinstance(kernel, ModuleKernel) and SHAMAN in kernel.huts.of_seat(kernel.turn)


def _tile_fields(tile: int) -> Event:
    if tile < tiles.GEMMINE:
        return {"tile": tiles.JUNGLE_NAMES[tile]}
    return {"tile": "gemmine", "gems": letters_of(tile - tiles.GEMMINE)}


def _at_temple(kernel: CacaoKernel, square: int, side: int) -> Iterator[Event]:
    board = kernel.board
    workers = tiles.WORKERS[board.tile_at(square) * 4 + side]
    if workers and board.tile_at(square + codes.STEP[side]) == tiles.TEMPLE:
        yield _work(board.owner_at(square), square, side, tiles.TEMPLE, workers, 0, 0)


def _noted(kind: int, seat: int, where: int, use: int, amount: int, lost: int) -> Iterator[Event]:
    if kind == codes.USE:
        yield from _worked(seat, where, use, amount, lost)
    elif kind in _NOTED:
        yield {"type": _NOTED[kind], "seat": seat, "amount": amount}
    else:
        event = {"seat": seat, "square": codes.square_name(where), "amount": amount}
        if kind == codes.EMPEROR:
            yield {"type": "emperor", **event}
        else:
            yield {"type": "take", **event, "gems": letters_of(use)}


def _worked(seat: int, edge: int, use: int, amount: int, lost: int) -> Iterator[Event]:
    square, side, workers, tile = codes.unpack_edge(edge)
    event = _work(seat, square, side, tile, use, amount, lost)
    if tile == tiles.CHOCMARKET:
        (cacao, bars), (cacao_price, bar_price) = sold_by(use), chocolate.PRICES
        yield event | {"workers": cacao, "amount": cacao * cacao_price, "bars": bars}
        if bars:
            yield event | {"type": "sell_bars", "workers": bars, "amount": bars * bar_price}
    elif tile == tiles.GEMMINE and use:
        yield event | {"workers": amount, "gems": letters_of(use)}
    else:
        yield event if workers else event | {"empty": True}


def _work(
    seat: int, square: int, side: int, tile: int, workers: int, amount: int, lost: int
) -> Event:
    kind = tiles.JUNGLE[tile].kind
    return {
        "type": _WORK.get(kind, kind) if workers else "rest",
        "seat": seat,
        "square": codes.square_name(square),
        "side": codes.SIDES[side],
        "tile": tiles.JUNGLE_NAMES[tile],
        "workers": workers,
        "amount": amount,
        "lost": lost,
    }


def told(events: list[Event]) -> list[Event]:
    """Returns the events for a log, without draws and empty gains. Sales and keeps come last."""
    seats = [event.get("seat") for event in events]
    last = {"sell": 1, "sell_bars": 1, "farmer": 1, "keep": 2}
    worded = [event | {"type": "free_overbuild"} if "free" in event else event for event in events]
    return sorted(
        (event for event in worded if not _is_empty(event)),
        key=lambda event: (seats.index(event.get("seat")), last.get(event["type"], 0)),
    )


def _is_empty(event: Event) -> bool:
    if event["type"] in _GAINS:
        return not event["amount"]
    if event["type"] in ("keep", "build"):
        return not event.get("cacao", event.get("hut"))
    return event["type"] in ("draw", "end", "hut", "gem")
