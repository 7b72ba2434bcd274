"""A Cacao position as JSON. Reading checks everything that the kernel relies on."""

from collections.abc import Collection, Sequence

from jungletable.games.cacao.formats import midturn
from jungletable.games.cacao.formats.notation import read_point
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Field, Json
from jungletable.support.text import plain

MAX_GOLD = 1_000_000
_MAX_EDGE_GOLD = max(tiles.WORKERS) * max(tiles.YIELD)
_MAX_EDGES = 16  # the most that one seat works in one turn
STOCK = {
    "gold": MAX_GOLD,
    "cacao": tiles.STORE_SIZE,
    "sun": tiles.MAX_SUNS,
    "water": tiles.LAST_WATER_STEP,
}


def start(players: int, manual: bool) -> CacaoKernel:
    kernel = CacaoKernel(players, manual)
    pile = list(tiles.JUNGLE_BOX[players])
    for point, tile in (((0, 0), tiles.PLANTATION1), ((1, 1), tiles.MARKET2)):
        kernel.board.put_jungle(codes.square_at(*point), tile)
        pile[tile] -= 1
    kernel.pile, kernel.pile_size = pile, sum(pile)
    box = tiles.WORKER_BOX[players]
    kernel.unplayed = _padded(box * players, 16)
    kernel.deck_size = _padded([sum(box)] * players, 4)
    return kernel


def write(kernel: CacaoKernel, seats: Collection[int]) -> Json:
    jungle, workers = kernel.board.written(codes.square_name, tiles.JUNGLE_NAMES, tiles.WAY_NAMES)
    return {
        "turn": kernel.turn,
        "jungle": jungle,
        "workers": workers,
        "display": sorted(tiles.JUNGLE_NAMES[t] for t in kernel.display[: kernel.display_size]),
        "pile": _names(tiles.JUNGLE_NAMES, kernel.pile),
        "seats": [_write_seat(kernel, seat, seat in seats) for seat in range(kernel.players)],
        **midturn.write(kernel),
    }


def _write_seat(kernel: CacaoKernel, seat: int, known: bool) -> Json:
    stock = {name: getattr(kernel, name)[seat] for name in STOCK}
    unplayed = kernel.unplayed[seat * 4 : seat * 4 + 4]
    if not known:
        unseen = _names(tiles.SHAPE_NAMES, unplayed)
        return {"hand_size": kernel.hand_size[seat], "unseen": unseen, **stock}
    hand = kernel.hand[seat * 4 : seat * 4 + 4]
    deck = [total - held for total, held in zip(unplayed, hand, strict=True)]
    return {
        "hand": _names(tiles.SHAPE_NAMES, hand),
        "deck": _names(tiles.SHAPE_NAMES, deck),
        **stock,
    }


def read(kernel: CacaoKernel, position: Field, seats: Collection[int]) -> CacaoKernel:
    """Fills an empty kernel."""
    kernel.turn = position["turn"].integer(0, kernel.players - 1)
    _read_jungle(kernel, position)
    boxes = [list(tiles.WORKER_BOX[kernel.players]) for _ in range(kernel.players)]
    _read_seats(kernel, position["seats"], seats, boxes)
    _read_workers(kernel, position["workers"], boxes)
    midturn.read(kernel, position)
    for gold, seat in zip(kernel.gold, position["seats"].items(0, 4), strict=False):
        if gold > MAX_GOLD + _max_won(kernel):
            raise seat["gold"].refuse("field.integer", low=0, high=MAX_GOLD)
    return kernel


def _max_won(kernel: CacaoKernel) -> int:
    """Returns an upper bound on the gold that a seat can have won so far.

    Allowing this much above MAX_GOLD means that every later position can be read back too.
    """
    turns = sum(tiles.WORKER_BOX[kernel.players]) * kernel.players - sum(kernel.unplayed)
    edges = turns * kernel.players * _MAX_EDGES
    if kernel.phase == codes.FILLING:
        edges -= kernel.players * _MAX_EDGES
    elif kernel.phase == codes.WORKING:
        later_seats = (kernel.turn - kernel.actor - 1) % kernel.players
        edges -= later_seats * _MAX_EDGES + len(kernel.pending_edges())
    return edges * _MAX_EDGE_GOLD


def _stock(field: Field, most: int) -> int:
    """Reads an amount. Gold above MAX_GOLD is checked later, once the phase is known."""
    is_won = most == MAX_GOLD and isinstance(field.value, int) and most < field.value < 2 * most
    return field.integer(0, 2 * most if is_won else most)


def _read_jungle(kernel: CacaoKernel, position: Field) -> None:
    box = list(tiles.JUNGLE_BOX[kernel.players])
    most = sum(box)
    shown = position["display"].items(0, tiles.DISPLAY_SIZE)
    display = sorted(_take(box, tiles.JUNGLE_NAMES, name) for name in shown)
    pile = [_take(box, tiles.JUNGLE_NAMES, name) for name in position["pile"].items(0, most)]
    kernel.display, kernel.display_size = _padded(display, 2), len(display)
    kernel.pile, kernel.pile_size = [pile.count(tile) for tile in range(len(box))], len(pile)
    for where, name in position["jungle"].entries(most):
        square = _empty_square(kernel, where, jungle=True)
        kernel.board.put_jungle(square, _take(box, tiles.JUNGLE_NAMES, name))


def _read_seats(
    kernel: CacaoKernel, field: Field, known: Collection[int], boxes: list[list[int]]
) -> None:
    seats = field.items(kernel.players, kernel.players)
    hands, unplayed, hand_sizes = [], [], []
    for number, (seat, box) in enumerate(zip(seats, boxes, strict=True)):
        if number in known or "hand" in seat:
            seat.only("hand", "deck", *STOCK)
            hand = _take_shapes(box, seat["hand"], tiles.HAND_SIZE)
            left = hand + _take_shapes(box, seat["deck"], 11)
            hand_sizes.append(len(hand))
        else:
            seat.only("hand_size", "unseen", *STOCK)
            hand, left = [], _take_shapes(box, seat["unseen"], 11)
            hand_sizes.append(seat["hand_size"].integer(0, min(tiles.HAND_SIZE, len(left))))
        hands.append(hand)
        unplayed.append(left)
    kernel.hand = _padded([hand.count(shape) for hand in hands for shape in range(4)], 16)
    kernel.unplayed = _padded([left.count(shape) for left in unplayed for shape in range(4)], 16)
    kernel.hand_size = _padded(hand_sizes, 4)
    decks = [len(left) - held for left, held in zip(unplayed, hand_sizes, strict=True)]
    kernel.deck_size = _padded(decks, 4)
    for name, most in STOCK.items():
        setattr(kernel, name, _padded([_stock(seat[name], most) for seat in seats], 4))


def _read_workers(kernel: CacaoKernel, field: Field, boxes: list[list[int]]) -> None:
    """Checks the number of laid tiles but not their shapes, since a puzzle may need extras."""
    spare = [sum(box) for box in boxes]
    for where, tile in field.entries(sum(tiles.WORKER_BOX[kernel.players]) * kernel.players):
        square = _empty_square(kernel, where, jungle=False)
        tile.only("seat", "edges", "overbuilt")
        seat = tile["seat"].integer(0, kernel.players - 1)
        way = tiles.WAYS[_digits(tile["edges"]).choice(tiles.WAYS)]
        overbuilt = tile.get("overbuilt", False).boolean()
        spare[seat] -= 1 + overbuilt
        if spare[seat] < 0:
            raise tile.refuse("cacao.too_many_workers", seat=seat)
        kernel.board.put_workers(square, seat, way, overbuilt)


def _empty_square(kernel: CacaoKernel, where: Field, *, jungle: bool) -> int:
    point = read_point(plain(where.value)) if len(where.text()) <= 40 else None
    if point is None:
        raise where.refuse("cacao.not_a_square")
    if (sum(point) % 2 == 0) != jungle:
        raise where.refuse("cacao.jungle_on_even" if jungle else "cacao.workers_on_odd")
    reach = codes.JUNGLE_REACH if jungle else codes.WORKER_REACH
    if max(map(abs, point)) + kernel.pile_size + kernel.display_size > reach:
        raise where.refuse("cacao.out_of_reach", reach=reach)
    square = codes.square_at(*point)
    if kernel.board.tile_at(square):
        raise where.refuse("field.twice")
    return square


def _take(box: list[int], names: Sequence[str], name: Field) -> int:
    tile = names.index(name.choice([known for known in names if known]))
    box[tile] -= 1
    if box[tile] < 0:
        raise name.refuse("cacao.more_than_box")
    return tile


def _take_shapes(box: list[int], names: Field, most: int) -> list[int]:
    return [_take(box, tiles.SHAPE_NAMES, _digits(name)) for name in names.items(0, most)]


def _digits(field: Field) -> Field:
    """Returns a worker tile's name as text, even if it was written as a number."""
    is_number = type(field.value) is int and 0 <= field.value <= 9999
    return Field(f"{field.value:04}", field.path) if is_number else field


def _names(names: Sequence[str], counts: Sequence[int]) -> list[str]:
    return sorted(name for name, count in zip(names, counts, strict=True) for _ in range(count))


def _padded(values: Sequence[int], length: int) -> list[int]:
    return [*values, *[0] * (length - len(values))]
