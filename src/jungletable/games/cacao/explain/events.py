"""The events that a Cacao move causes, for logs, animations and previews."""

from collections.abc import Iterator

from jungletable.core.move import Event
from jungletable.games.cacao.formats.notation import VERBS
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel

_WORK = {"plantation": "harvest", "market": "sell"}  # other events are named after the tile's kind


def describe(before: CacaoKernel, code: int, after: CacaoKernel) -> list[Event]:
    worked = [
        _work(seat, square, side, tile, workers, amount, lost)
        for _, seat, edge, workers, amount, lost in after.journal or []
        for square, side, _, tile in [codes.unpack_edge(edge)]
    ]
    return [*_move_itself(before, code, after), *worked]


def preview(kernel: CacaoKernel, code: int) -> list[Event]:
    """Returns a move's events as if no more squares were filled and everyone sold all they can."""
    verb, _, square = codes.unpack(code)
    after = kernel.clone()
    after.journal = []
    if verb in (codes.KEEP, codes.USE):
        seat = kernel.actor
        after.play(code)
        return [event for event in describe(kernel, code, after) if event["seat"] == seat]
    after.manual = False
    after.play(code)
    opened = after.board.open_squares(square) if after.phase == codes.FILLING else []
    after.skip_filling()
    while after.phase == codes.WORKING:
        after.play(after.moves()[0])
    events = describe(kernel, code, after)
    if verb == codes.PLACE:
        events += [{"type": "open", "square": codes.square_name(empty)} for empty in opened]
    return events


def _move_itself(before: CacaoKernel, code: int, after: CacaoKernel) -> Iterator[Event]:
    verb, what, square = codes.unpack(code)
    start = {"type": VERBS[verb], "seat": before.actor}
    match verb:
        case codes.DRAW:
            yield start | {"seat": before.due_to_draw(), "shape": tiles.SHAPE_NAMES[what]}
        case codes.REVEAL:
            yield {"type": "reveal", "tile": tiles.JUNGLE_NAMES[what]}
        case codes.KEEP:
            yield start | {"cacao": what}
        case codes.FILL:
            yield start | {"square": codes.square_name(square), "tile": tiles.JUNGLE_NAMES[what]}
            for side, step in enumerate(codes.STEP):
                yield from _at_temple(after, square - step, side)
        case codes.PLACE | codes.OVERBUILD:
            yield start | {"square": codes.square_name(square), "edges": tiles.WAY_NAMES[what]}
            for side in range(4):
                yield from _at_temple(after, square, side)


def _at_temple(kernel: CacaoKernel, square: int, side: int) -> Iterator[Event]:
    board = kernel.board
    workers = tiles.WORKERS[board.tile_at(square) * 4 + side]
    if workers and board.tile_at(square + codes.STEP[side]) == tiles.TEMPLE:
        yield _work(board.owner_at(square), square, side, tiles.TEMPLE, workers, 0, 0)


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
    last = {"sell": 1, "keep": 2}
    return sorted(
        (event for event in events if not _is_empty(event)),
        key=lambda event: (seats.index(event.get("seat")), last.get(event["type"], 0)),
    )


def _is_empty(event: Event) -> bool:
    if event["type"] in ("harvest", "sell", "mine", "water", "sun"):
        return not event["amount"]
    return event["type"] in ("draw", "end") or (event["type"] == "keep" and not event["cacao"])
