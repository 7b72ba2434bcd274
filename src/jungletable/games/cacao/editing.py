"""The editor's changes that need the rules. The position need not be playable, before or after."""

from collections import Counter
from collections.abc import Sequence

from jungletable.games.cacao.formats import midturn, module_keys
from jungletable.games.cacao.formats import position as positions
from jungletable.games.cacao.modules.box import Box
from jungletable.games.cacao.modules.gems import COLOURS, MINE_SIZE
from jungletable.games.cacao.modules.hut_tiles import FACES
from jungletable.games.cacao.modules.jungle_map import MAP_SIZE
from jungletable.games.cacao.rules import tiles
from jungletable.support.fields import Field, Json

_MAX_LISTED = 1000  # far more than the box holds, since an edited position may break any rule
_MINE = tiles.JUNGLE_NAMES[tiles.GEMMINE]
_MODULE_KEYS = ("map", "huts", "cart", "masks", "emperor")
_MODULE_SEAT_KEYS = [key for keys in module_keys.SEAT_KEYS.values() for key in keys]


def end_turn(position: Field) -> Json:
    """Tops up hand, display and map, and passes the turn on."""
    seats = position["seats"].items(1, _MAX_LISTED)
    turn = position["turn"].integer(0, len(seats) - 1)
    hand, deck = (_listed(seats[turn].get(key, [])) for key in ("hand", "deck"))
    drawn = int(len(hand) < tiles.HAND_SIZE)
    villages = [seat.value for seat in seats]
    villages[turn] = villages[turn] | {"hand": hand + deck[:drawn], "deck": deck[drawn:]}
    kept = {key: value for key, value in position.value.items() if key not in midturn.KEYS}
    return kept | _refill(position) | {"seats": villages, "turn": (turn + 1) % len(seats)}


def _refill(position: Field) -> Json:
    face_up = _listed(position["display"]) + _listed(position.get("map", []))
    pile, cart = _listed(position["pile"]), Counter(position.get("cart", "").text())
    places = tiles.DISPLAY_SIZE + (MAP_SIZE if "map" in position else 0)
    revealed = max(0, places - len(face_up))
    face_up += [_revealed(tile, cart) for tile in pile[:revealed]]
    shown = tiles.DISPLAY_SIZE if "map" in position else len(face_up)
    keys = {"display": face_up[:shown], "map": face_up[shown:], "pile": pile[revealed:]}
    return {key: new for key, new in (keys | {"cart": _letters(cart)}).items() if key in position}


def _revealed(tile: str, cart: Counter[str]) -> str:
    """Gives a gem mine its gems, each of the colour that the cart has most of."""
    taken: Counter[str] = Counter()
    for _ in range(MINE_SIZE if tile == _MINE else 0):
        colour = max(COLOURS, key=cart.__getitem__)
        if cart[colour]:
            cart[colour] -= 1
            taken[colour] += 1
    return f"{tile}-{_letters(taken)}" if taken else tile


def change_box(position: Field, old: Box, new: Box) -> Json:
    """Returns the position with another box's pieces, and as little else changed as can be."""
    start = positions.write(positions.start(new, manual=False), ())
    if "huts" in start:
        start["huts"] = sorted(front for front, _ in FACES)
    changed = _with_keys(position.value, start, _MODULE_KEYS)
    changed |= _change_jungle(position, old, new, Field(changed).get("cart", "").text())
    laid = {where.text(): tile for where, tile in position["workers"].entries(_MAX_LISTED)}
    changed["workers"], changed["seats"] = {}, []
    for number, seat in enumerate(position["seats"].items(new.players, new.players)):
        own = {at: tile for at, tile in laid.items() if tile["seat"].value == number}
        workers, unplayed = _change_workers(seat, own, old, new)
        changed["workers"] |= workers
        village = _with_keys(seat.value, start["seats"][number], _MODULE_SEAT_KEYS)
        changed["seats"].append(village | unplayed)
    return changed


def _with_keys(given: Json, start: Json, optional: Sequence[str]) -> Json:
    """Keeps the optional keys that `start` has, and takes those that are missing from it."""
    others = {key: value for key, value in given.items() if key not in optional}
    return others | {key: given.get(key, start[key]) for key in optional if key in start}


def _change_jungle(position: Field, old: Box, new: Box, in_cart: str) -> Json:
    board = {at.text(): tile.text() for at, tile in position["jungle"].entries(_MAX_LISTED)}
    display, queue, pile = (_listed(position.get(key, [])) for key in ("display", "map", "pile"))
    count = len(board) + len(display) + len(queue) + len(pile)
    if board == _start_tiles(old) != _start_tiles(new) and not position["workers"].value:
        pile += (Counter(board.values()) - Counter(_start_tiles(new).values())).elements()
        board = _start_tiles(new)
    if ("map" in old.modules) != ("map" in new.modules):
        pile += queue
        queue = [""] * MAP_SIZE if "map" in new.modules else []
    face_up = [*board.values(), *display, *queue]
    kinds = [tile.partition("-")[0] for tile in face_up + pile]
    before, after = (_counted(tiles.JUNGLE_NAMES, box.jungle) for box in (old, new))
    fitted, heap = _fit(kinds, len(face_up), before, after, _new_count(count, before, after))

    stays = [kind == now for kind, now in zip(kinds, fitted, strict=False)]
    gone = pile + [tile for tile, same in zip(face_up, stays, strict=True) if not same]
    cart = Counter(in_cart + "".join(tile.partition("-")[2] for tile in gone))
    shown = [face_up[n] if same else _revealed(fitted[n], cart) for n, same in enumerate(stays)]
    display_end = len(board) + len(display)
    keys: Json = {
        "jungle": {square: tile for square, tile in zip(board, shown, strict=False) if tile},
        "display": list(filter(None, shown[len(board) : display_end])),
        "pile": heap,
    }
    if "map" in new.modules:
        keys["map"] = list(filter(None, shown[display_end:]))
    if "gems" in new.modules:
        keys["cart"] = _letters(cart)
    return keys


def _change_workers(seat: Field, laid: dict[str, Field], old: Box, new: Box) -> tuple[Json, Json]:
    """Returns a seat's tiles on the board, and its hand and deck."""
    hand, deck = _listed(seat["hand"]), _listed(seat["deck"])
    ways = [tiles.WAYS[tile["edges"].choice(tiles.WAYS)] for tile in laid.values()]
    shapes = [tiles.SHAPE_NAMES[tiles.SHAPE_OF_WAY[way]] for way in ways] + hand + deck
    before, after = (_counted(tiles.SHAPE_NAMES, box.workers) for box in (old, new))
    covered = sum(tile.get("overbuilt", False).boolean() for tile in laid.values())
    count = _new_count(len(shapes) + covered, before, after) - covered
    fitted, heap = _fit(shapes, len(laid) + len(hand), before, after, max(0, count))
    workers = {
        square: tile.value if shape == was else tile.value | {"edges": shape}
        for (square, tile), was, shape in zip(laid.items(), shapes, fitted, strict=False)
        if shape
    }
    return workers, {"hand": list(filter(None, fitted[len(laid) :])), "deck": heap}


def _new_count(count: int, old: Counter[str], new: Counter[str]) -> int:
    """A position with few tiles gains only as many as the box does."""
    return min(count + max(0, new.total() - old.total()), new.total())


def _fit(
    names: list[str], places: int, old: Counter[str], new: Counter[str], count: int
) -> tuple[list[str], list[str]]:
    """Returns `count` tiles of the new box: one for each place, and a heap.

    The first names lie in the places, and the earlier one comes, the surer it is to stay. A place
    whose tile has to go gets one that is new to the box, if there is any. An empty place is "", and
    is filled from the heap.
    """
    # A puzzle may have laid more of a kind than either box holds.
    beyond = Counter(names[:places]) - old
    allowed = new + Counter({name: beyond[name] for name in new if new[name] == old[name]})
    kept = []
    for name in names:
        kept.append(name if allowed[name] > 0 else "")
        allowed[name] -= 1
    unused = new - Counter(kept)
    gained = unused & (new - old)
    spare = [*gained.elements(), *(unused - gained).elements()]
    added = spare[: max(0, count - sum(map(bool, kept)))]
    heap = added + list(filter(None, kept[places:]))
    for index in range(places):
        if heap and not kept[index]:
            kept[index] = heap.pop(0 if names[index] else -1)
    fitted = kept[:places] + heap
    for index in [index for index, name in enumerate(fitted) if name][count:]:
        fitted[index] = ""
    return fitted[:places], sorted(filter(None, fitted[places:]))


def _start_tiles(box: Box) -> dict[str, str]:
    return {f"{x},{y}": tiles.JUNGLE_NAMES[tile] for (x, y), tile in box.start_tiles.items()}


def _counted(names: Sequence[str], counts: Sequence[int]) -> Counter[str]:
    return Counter(module_keys.listed(names, counts))


def _letters(gems: Counter[str]) -> str:
    return "".join(colour * gems[colour] for colour in COLOURS)


def _listed(field: Field) -> list[str]:
    return [item.text() for item in field.items(0, _MAX_LISTED)]
