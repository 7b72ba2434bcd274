"""A Cacao position as JSON. Reading checks everything that the kernel relies on."""

from collections.abc import Collection, Sequence

from jungletable.games.cacao.formats import midturn, module_keys
from jungletable.games.cacao.formats.module_keys import listed, padded
from jungletable.games.cacao.formats.notation import read_point, tile_name
from jungletable.games.cacao.modules.box import Box
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import bits, codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Field, Json
from jungletable.support.text import plain

MAX_GOLD = 1_000_000
_MAX_EDGE_GOLD, _MAX_EDGE_GOLD_WITH_MODULES = 3 * 4, 4 * 7  # workers times price
_MAX_EMPEROR_GOLD = 2  # in one turn
_MAX_EDGES = 16  # the most that one seat works in one turn
STOCK = {
    "gold": MAX_GOLD,
    "cacao": tiles.STORE_SIZE,
    "sun": tiles.MAX_SUNS,
    "water": tiles.LAST_WATER_STEP,
}


def start(box: Box, manual: bool) -> CacaoKernel:
    players = box.players
    kernel = ModuleKernel(players, manual, box) if box.modules else CacaoKernel(players, manual)
    pile = list(box.jungle)
    for point, tile in box.start_tiles.items():
        kernel.board.put_jungle(codes.square_at(*point), tile)
        pile[tile] -= 1
    kernel.pile, kernel.pile_size = pile, sum(pile)
    kernel.unplayed = padded(box.workers * players, 4 * bits.SHAPES)
    kernel.deck_size = padded([sum(box.workers)] * players, 4)
    if isinstance(kernel, ModuleKernel):
        module_keys.start(kernel)
    return kernel


def write(kernel: CacaoKernel, seats: Collection[int]) -> Json:
    jungle, workers = kernel.board.written(codes.square_name, tiles.JUNGLE_NAMES, tiles.WAY_NAMES)
    stock = {name: getattr(kernel, name) for name in STOCK}
    position = {
        "turn": kernel.turn,
        "jungle": jungle,
        "workers": workers,
        "display": sorted(map(tile_name, kernel.display[: kernel.display_size])),
        "pile": listed(tiles.JUNGLE_NAMES, kernel.pile),
        "seats": [
            _write_tiles(kernel, seat, seat in seats)
            | {name: amounts[seat] for name, amounts in stock.items()}
            for seat in range(kernel.players)
        ],
    }
    if isinstance(kernel, ModuleKernel):
        module_keys.write(kernel, position)
    return position | midturn.write(kernel)


def with_hand(public: Json, kernel: CacaoKernel, seat: int) -> Json:
    seats = public["seats"].copy()
    rest = {key: value for key, value in seats[seat].items() if key not in ("hand_size", "unseen")}
    seats[seat] = _write_tiles(kernel, seat, known=True) | rest
    return public | {"seats": seats}


def _write_tiles(kernel: CacaoKernel, seat: int, known: bool) -> Json:
    unplayed = kernel.unplayed_of(seat)
    if not known:
        unseen = listed(tiles.SHAPE_NAMES, unplayed)
        return {"hand_size": kernel.hand_size[seat], "unseen": unseen}
    hand = kernel.hand_of(seat)
    deck = [total - held for total, held in zip(unplayed, hand, strict=True)]
    return {"hand": listed(tiles.SHAPE_NAMES, hand), "deck": listed(tiles.SHAPE_NAMES, deck)}


def read(kernel: CacaoKernel, position: Field, seats: Collection[int]) -> CacaoKernel:
    """Fills an empty kernel."""
    kernel.turn = position["turn"].integer(0, kernel.players - 1)
    _read_jungle(kernel, position)
    boxes = [list(kernel.box.workers) for _ in range(kernel.players)]
    _read_seats(kernel, position["seats"], seats, boxes)
    _read_workers(kernel, position["workers"], boxes)
    if isinstance(kernel, ModuleKernel):
        module_keys.read(kernel, position)
    midturn.read(kernel, position)
    for gold, seat in zip(kernel.gold, position["seats"].items(0, 4), strict=False):
        if gold > MAX_GOLD + _max_won(kernel):
            raise seat["gold"].refuse("field.integer", low=0, high=MAX_GOLD)
    return kernel


def _max_won(kernel: CacaoKernel) -> int:
    """Returns an upper bound on the gold that a seat can have won so far.

    Allowing this much above MAX_GOLD means that every later position can be read back too.
    """
    turns = sum(kernel.box.workers) * kernel.players - sum(kernel.unplayed)
    edges = turns * kernel.players * _MAX_EDGES
    if kernel.phase == codes.FILLING:
        edges -= kernel.players * _MAX_EDGES
    elif kernel.phase == codes.WORKING:
        later_seats = (kernel.turn - kernel.actor - 1) % kernel.players
        edges -= later_seats * _MAX_EDGES + len(kernel.pending_edges())
    if kernel.box.modules:
        return edges * _MAX_EDGE_GOLD_WITH_MODULES + turns * _MAX_EMPEROR_GOLD
    return edges * _MAX_EDGE_GOLD


def _stock(field: Field, most: int) -> int:
    """Reads an amount. Gold above MAX_GOLD is checked later, once the phase is known."""
    is_won = most == MAX_GOLD and isinstance(field.value, int) and most < field.value < 2 * most
    return field.integer(0, 2 * most if is_won else most)


def _read_jungle(kernel: CacaoKernel, position: Field) -> None:
    box = list(kernel.box.jungle)
    most, names = sum(box), _jungle_names(kernel.box)

    def face_up(name: Field) -> int:
        plain_name, handful = module_keys.split_mine(name)
        return _take(box, names, plain_name) + handful

    display = sorted(map(face_up, position["display"].items(0, tiles.DISPLAY_SIZE)))
    pile = [_take(box, names, name) for name in position["pile"].items(0, most)]
    kernel.display, kernel.display_size = padded(display, 2), len(display)
    kernel.pile, kernel.pile_size = [pile.count(tile) for tile in range(len(box))], len(pile)
    if isinstance(kernel, ModuleKernel) and kernel.map.capacity:
        queue = [face_up(name) for name in position["map"].items(0, kernel.map.capacity)]
        kernel.map.tiles, kernel.map.size = padded(queue, kernel.map.capacity), len(queue)
    if isinstance(kernel, ModuleKernel) and "loading" in position:
        kernel.gems.loading = face_up(position["loading"])
    for where, name in position["jungle"].entries(most):
        square, tile = _empty_square(kernel, where, jungle=True), face_up(name)
        kernel.board.put_jungle(square, min(tile, tiles.GEMMINE))
        if isinstance(kernel, ModuleKernel) and tile >= tiles.GEMMINE:
            kernel.gems.put_mine(square, tile - tiles.GEMMINE)


def _jungle_names(box: Box) -> Sequence[str]:
    return tiles.JUNGLE_NAMES if box.modules else tiles.JUNGLE_NAMES[: bits.BASE_TILE_CODES]


def _read_seats(
    kernel: CacaoKernel, field: Field, known: Collection[int], boxes: list[list[int]]
) -> None:
    seats = field.items(kernel.players, kernel.players)
    hands, unplayed, hand_sizes = [], [], []
    added = (key for module in kernel.box.modules for key in module_keys.SEAT_KEYS.get(module, ()))
    public, shapes = (*STOCK, *added), range(bits.SHAPES)
    for number, (seat, box) in enumerate(zip(seats, boxes, strict=True)):
        if number in known or "hand" in seat:
            seat.only("hand", "deck", *public)
            hand = _take_shapes(kernel, box, seat["hand"], tiles.HAND_SIZE)
            left = hand + _take_shapes(kernel, box, seat["deck"], bits.SEAT_TILES)
            hand_sizes.append(len(hand))
        else:
            seat.only("hand_size", "unseen", *public)
            hand, left = [], _take_shapes(kernel, box, seat["unseen"], bits.SEAT_TILES)
            hand_sizes.append(seat["hand_size"].integer(0, min(tiles.HAND_SIZE, len(left))))
        hands.append(hand)
        unplayed.append(left)
    kernel.hand = padded([hand.count(shape) for hand in hands for shape in shapes], 32)
    kernel.unplayed = padded([left.count(shape) for left in unplayed for shape in shapes], 32)
    kernel.hand_size = padded(hand_sizes, 4)
    decks = [len(left) - held for left, held in zip(unplayed, hand_sizes, strict=True)]
    kernel.deck_size = padded(decks, 4)
    for name, most in STOCK.items():
        setattr(kernel, name, padded([_stock(seat[name], most) for seat in seats], 4))


def _read_workers(kernel: CacaoKernel, field: Field, boxes: list[list[int]]) -> None:
    """Checks the number of laid tiles but not their shapes, since a puzzle may need extras."""
    spare = [sum(box) for box in boxes]
    ways = tiles.WAY_NAMES[1 : bits.WAYS if kernel.box.modules else bits.BASE_WAYS]
    for where, tile in field.entries(sum(kernel.box.workers) * kernel.players):
        square = _empty_square(kernel, where, jungle=False)
        tile.only("seat", "edges", "overbuilt")
        seat = tile["seat"].integer(0, kernel.players - 1)
        way = tiles.WAYS[_digits(tile["edges"]).choice(ways)]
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
    reach = kernel.box.reach - jungle
    if max(map(abs, point)) + kernel.tiles_to_lay() > reach:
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


def _take_shapes(kernel: CacaoKernel, box: list[int], names: Field, most: int) -> list[int]:
    shapes = tiles.SHAPE_NAMES if kernel.box.modules else tiles.BASE_SHAPE_NAMES
    return [_take(box, shapes, _digits(name)) for name in names.items(0, most)]


def _digits(field: Field) -> Field:
    """Returns a worker tile's name as text, even if it was written as a number."""
    is_number = type(field.value) is int and 0 <= field.value <= 9999
    return Field(f"{field.value:04}", field.path) if is_number else field
