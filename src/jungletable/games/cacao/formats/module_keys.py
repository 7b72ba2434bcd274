"""The keys that the modules add to a position. Reading checks all that the kernel relies on."""

import re
from collections.abc import Sequence

from jungletable.games.cacao.formats.notation import read_point, tile_name
from jungletable.games.cacao.modules import gems
from jungletable.games.cacao.modules.gems import COLOURS, IN_SUPPLY, MASKS, MINE_SIZE, NOT_IN_PLAY
from jungletable.games.cacao.modules.hut_tiles import FACES, HUT_NAMES, can_show
from jungletable.games.cacao.modules.jungle_map import MAP_TOKENS
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.support.fields import Field, Json
from jungletable.support.text import plain

SEAT_KEYS = {"map": ("maps",), "chocolate": ("bars",), "huts": ("huts",), "gems": ("gems", "masks")}


def start(kernel: ModuleKernel) -> None:
    modules, players = kernel.box.modules, kernel.players
    if "map" in modules:
        kernel.map.tokens = padded([MAP_TOKENS] * players, 4)
    if "huts" in modules:
        kernel.huts.dealt, kernel.phase = 0, codes.DEALING_HUTS
    if "gems" in modules:
        kernel.gems.cart = [gems.gems_in_box(players)] * len(COLOURS)
        in_play = gems.masks_in_box(players)
        kernel.gems.mask_owners = [IN_SUPPLY if mask in in_play else NOT_IN_PLAY for mask in MASKS]
    if "emperor" in modules:
        kernel.emperor.square = codes.square_at(1, 1)


def write(kernel: ModuleKernel, position: Json) -> None:
    """Adds the keys to a position that has the base game's."""
    modules, seats = kernel.box.modules, list(enumerate(position["seats"]))
    if "map" in modules:
        position["map"] = [tile_name(tile) for tile in kernel.map.tiles[: kernel.map.size]]
        for number, seat in seats:
            seat["maps"] = kernel.map.tokens[number]
    if "chocolate" in modules:
        for number, seat in seats:
            seat["bars"] = kernel.bars[number]
    if "huts" in modules:
        position["huts"] = listed(HUT_NAMES, kernel.huts.supply)
        for number, seat in seats:
            seat["huts"] = sorted(HUT_NAMES[hut] for hut in kernel.huts.of_seat(number))
    if "gems" in modules:
        position["cart"] = _letters(kernel.gems.cart)
        position["masks"] = kernel.gems.masks_of(IN_SUPPLY)
        for square, handful in kernel.gems.mines().items():
            position["jungle"][codes.square_name(square)] = tile_name(tiles.GEMMINE + handful)
        for number, seat in seats:
            seat["gems"] = _letters(kernel.gems.held_by(number))
            seat["masks"] = kernel.gems.masks_of(number)
    if "emperor" in modules:
        position["emperor"] = codes.square_name(kernel.emperor.square)


def read(kernel: ModuleKernel, position: Field) -> None:
    """Reads the keys into a kernel whose jungle tiles and seats are in place."""
    modules, seats = kernel.box.modules, position["seats"].items(0, 4)
    if "map" in modules:
        kernel.map.tokens = padded([seat["maps"].integer(0, MAP_TOKENS) for seat in seats], 4)
    if "chocolate" in modules:
        read_bars(kernel, seats)
    if "huts" in modules:
        read_huts(kernel, position["huts"], seats)
    if "gems" in modules:
        read_masks(kernel, position["masks"], seats)
        read_gems(kernel, position["cart"], seats)
    if "emperor" in modules:
        _read_emperor(kernel, position["emperor"])


def read_bars(kernel: ModuleKernel, seats: list[Field]) -> None:
    kernel.bars = padded([seat["bars"].integer(0, tiles.STORE_SIZE) for seat in seats], 4)
    for seat, cacao, bars in zip(seats, kernel.cacao, kernel.bars, strict=False):
        if cacao + bars > tiles.STORE_SIZE:
            raise seat["bars"].refuse("cacao.store_too_full", most=tiles.STORE_SIZE)


def read_huts(kernel: ModuleKernel, supply: Field, seats: list[Field]) -> None:
    shown: list[str] = []
    by_holder = []
    for holder in (supply, *(seat["huts"] for seat in seats)):
        huts: list[int] = []
        for name in holder.items(0, len(FACES)):
            hut = HUT_NAMES.index(name.choice(HUT_NAMES))
            if hut in huts and holder is not supply:
                raise name.refuse("cacao.hut_twice")
            shown.append(name.value)
            if not can_show(shown):
                raise name.refuse("cacao.no_tile_for_hut")
            huts.append(hut)
        by_holder.append(huts)
    kernel.huts.supply = [by_holder[0].count(hut) for hut in range(len(HUT_NAMES))]
    kernel.huts.owned = padded([sum(1 << hut for hut in huts) for huts in by_holder[1:]], 4)


def read_masks(kernel: ModuleKernel, supply: Field, seats: list[Field]) -> None:
    in_box = gems.masks_in_box(kernel.players)
    owners = [NOT_IN_PLAY] * len(MASKS)
    holders = {IN_SUPPLY: supply} | {number: seat["masks"] for number, seat in enumerate(seats)}
    for owner, holder in holders.items():
        for worth in holder.items(0, len(in_box)):
            wanted = worth.integer(min(MASKS), max(MASKS))
            spare = [
                n for n, mask in enumerate(in_box) if (mask, owners[n]) == (wanted, NOT_IN_PLAY)
            ]
            if not spare:
                raise worth.refuse("cacao.no_such_mask", masks=", ".join(map(str, in_box)))
            owners[spare[0]] = owner
    kernel.gems.mask_owners = owners


def read_gems(kernel: ModuleKernel, cart: Field, seats: list[Field]) -> None:
    """Reads the cart and the loose gems. The mines and the masks must be in place."""
    held = [_counts(seat["gems"]) for seat in seats]
    for seat, counts in zip(seats, held, strict=True):
        if all(counts) and kernel.gems.masks_of(IN_SUPPLY):
            raise seat["gems"].refuse("cacao.set_not_exchanged")
    face_up = [*kernel.display[: kernel.display_size], *kernel.map.tiles[: kernel.map.size]]
    mines = [
        tile - tiles.GEMMINE for tile in (*face_up, kernel.gems.loading) if tile > tiles.GEMMINE
    ]
    on_mines = "".join(map(gems.letters_of, [*mines, *kernel.gems.mines().values()]))
    spent = sum(owner >= 0 for owner in kernel.gems.mask_owners)
    most = gems.gems_in_box(kernel.players)
    for colour, loose in zip(COLOURS, zip(_counts(cart), *held, strict=True), strict=True):
        if sum(loose) + on_mines.count(colour) + spent > most:
            raise cart.refuse("cacao.too_many_gems", colour=colour, most=most)
    kernel.gems.cart = _counts(cart)
    kernel.gems.held = padded([count for counts in held for count in counts], 16)


def split_mine(name: Field) -> tuple[Field, int]:
    """Returns a face-up tile's name without its gems, and their handful."""
    if not (isinstance(name.value, str) and name.value.startswith("gemmine-")):
        return name, 0
    letters = Field(name.value.removeprefix("gemmine-"), name.path)
    if sum(_counts(letters)) > MINE_SIZE:
        raise name.refuse("cacao.mine_too_full", most=MINE_SIZE)
    return Field("gemmine", name.path), gems.handful_of(letters.value)


def _read_emperor(kernel: ModuleKernel, where: Field) -> None:
    point = read_point(plain(where.value)) if len(where.text()) <= 40 else None
    if point is None:
        raise where.refuse("cacao.not_a_square")
    if max(map(abs, point)) > kernel.box.reach:
        raise where.refuse("cacao.far_away", square="{},{}".format(*point))
    kernel.emperor.square = codes.square_at(*point)


def _counts(letters: Field) -> list[int]:
    if not re.fullmatch(f"[{COLOURS}]*", letters.text()):
        raise letters.refuse("cacao.not_gems")
    return [letters.value.count(colour) for colour in COLOURS]


def _letters(counts: Sequence[int]) -> str:
    return "".join(colour * count for colour, count in zip(COLOURS, counts, strict=True))


def listed(names: Sequence[str], counts: Sequence[int]) -> list[str]:
    found: list[str] = []
    for name, count in zip(names, counts, strict=True):
        if count:
            found += [name] * count
    return sorted(found)


def padded(values: Sequence[int], length: int) -> list[int]:
    """Returns the values with zeros after them, since a kernel's arrays have fixed lengths."""
    return [*values, *[0] * (length - len(values))]
