"""The network's inputs for a position between turns. Seats count from the next to play."""

import cython

from jungletable.bots.nn.network import MAX_FEATURES
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

STEP = codes.STEP
WORKERS = tiles.WORKERS

# The first index of each group of inputs. The comments give the offset within the group.
PILE = 0  # tile * 4 + how many are left, up to three
DISPLAY = PILE + 44  # tile
SUPPLY = DISPLAY + 11  # jungle tiles left
FREE_BESIDE = SUPPLY + 29  # tile beside a free square * 3 + squares it would open, up to two
FREE_BETWEEN = FREE_BESIDE + 33  # two tiles beside a free square: (tile * 11 + tile) * 2 + opposite
SEATS = FREE_BETWEEN + 242  # the groups below are repeated for each seat
CACAO = 0  # cacao * 4 + tiles left, up to three
SUN = CACAO + 24  # suns * 4 + tiles left, up to three
WATER = SUN + 16  # step * 3 + stage
LEFT = WATER + 27  # tiles left
HAND = LEFT + 12  # shape * 2 + whether there are two or more
STRONG = HAND + 8  # a 3001 or a 3100 that is not yet played
WAITING = STRONG + 2  # workers before an empty square * 2 + whether it can be opened now
TEMPLE = WAITING + 8  # (lead over the best rival + 4) * 6 + free sides up to two * 2 + any worker
COVER = TEMPLE + 54  # the jungle tile beside a tile that the seat could overbuild
COVER_BETWEEN = COVER + 11  # two jungle tiles beside such a tile: kind * 6 + kind
SEAT_INPUTS = COVER_BETWEEN + 36
_KINDS = {"plantation": 1, "market": 2, "mine": 3, "water": 4, "temple": 5}
KIND = tuple([_KINDS.get(tile.kind, 0) for tile in tiles.JUNGLE])
LATE = 6  # overbuilding counts once this few jungle tiles are left


def input_count(players: int) -> int:
    return SEATS + SEAT_INPUTS * players


def list_inputs(kernel: CacaoKernel, first: int, out: list[int]) -> int:
    count = 0
    for tile in range(1, bits.BASE_TILE_CODES):
        if kernel.pile[tile]:
            count = add(out, count, PILE + tile * 4 + min(kernel.pile[tile], 3))
    for index in range(kernel.display_size):
        count = add(out, count, DISPLAY + kernel.display[index])
    count = add(out, count, SUPPLY + kernel.pile_size + kernel.display_size)
    for seat in range(kernel.players):
        count = list_village(kernel, seat, seat_base(kernel, first, seat), out, count)
    count = list_temples(kernel, first, out, count)
    for index in range(kernel.board.free_count):
        count = list_free(kernel, kernel.board.free[index], out, count)
    for seat in range(kernel.players):
        for index in range(kernel.board.coverable_count[seat]):
            square = kernel.board.coverable[seat * bits.SEAT_TILES + index]
            count = list_laid(kernel, square, seat, seat_base(kernel, first, seat), out, count)
    return count


def add(out: list[int], count: int, feature: int) -> int:
    """Appends a feature and returns the new count. Features that do not fit are dropped."""
    out[count] = feature
    return min(count + 1, MAX_FEATURES - 1)


def seat_base(kernel: CacaoKernel, first: int, seat: int) -> int:
    return SEATS + SEAT_INPUTS * (seat - first if seat >= first else seat - first + kernel.players)


def list_village(kernel: CacaoKernel, seat: int, base: int, out: list[int], count: int) -> int:
    left = kernel.hand_size[seat] + kernel.deck_size[seat]
    count = add(out, count, base + CACAO + kernel.cacao[seat] * 4 + min(left, 3))
    count = add(out, count, base + SUN + kernel.sun[seat] * 4 + min(left, 3))
    count = add(out, count, base + WATER + kernel.water[seat] * 3 + min((left + 1) // 3, 2))
    count = add(out, count, base + LEFT + left)
    for shape in range(4):
        held = kernel.hand[seat * bits.SHAPES + shape]
        if held:
            count = add(out, count, base + HAND + shape * 2 + min(held - 1, 1))
        if shape >= 2 and kernel.unplayed[seat * bits.SHAPES + shape]:
            count = add(out, count, base + STRONG + shape - 2)
    return count


def list_temples(kernel: CacaoKernel, first: int, out: list[int], count: int) -> int:
    if not cython.compiled:
        facing = [0] * 4
    for index in range(kernel.board.temple_count):
        temple = kernel.board.temples[index]
        kernel.board.count_facing(temple, facing)
        free = kernel.board.count_free(temple)
        for seat in range(kernel.players):
            best = 0
            for rival in range(kernel.players):
                if rival != seat:
                    best = max(best, facing[rival])
            lead = max(-4, min(facing[seat] - best, 4))
            standing = (lead + 4) * 6 + min(free, 2) * 2 + min(facing[seat], 1)
            count = add(out, count, seat_base(kernel, first, seat) + TEMPLE + standing)
    return count


def list_free(kernel: CacaoKernel, square: int, out: list[int], count: int) -> int:
    opened = kernel.board.open_sides(square) if kernel.pile_size + kernel.display_size else 0
    opens = 2 if opened & (opened - 1) else min(opened, 1)
    for side in range(4):
        tile = kernel.board.cells[square + STEP[side]]
        if tile == 0:
            continue
        count = add(out, count, FREE_BESIDE + tile * 3 + opens)
        for later in range(side + 1, 4):
            other = kernel.board.cells[square + STEP[later]]
            if other:
                pair = min(tile, other) * 11 + max(tile, other)
                count = add(out, count, FREE_BETWEEN + pair * 2 + (1 - (later - side) % 2))
    return count


def list_laid(
    kernel: CacaoKernel, square: int, seat: int, base: int, out: list[int], count: int
) -> int:
    supply = kernel.pile_size + kernel.display_size
    covers = supply <= LATE and kernel.sun[seat] > 0 and kernel.hand_size[seat] > 0
    way = kernel.board.cells[square] & bits.CELL_MASK
    for side in range(4):
        jungle = square + STEP[side]
        tile, workers = kernel.board.cells[jungle], WORKERS[way * 4 + side]
        if tile == 0 and workers and supply:
            openable = min(kernel.board.count_free(jungle), 1)
            count = add(out, count, base + WAITING + workers * 2 + openable)
        elif tile and covers:
            count = add(out, count, base + COVER + tile)
            other = kernel.board.cells[square + STEP[(side + 1) & 3]]
            if KIND[tile] and KIND[other]:
                pair = min(KIND[tile], KIND[other]) * 6 + max(KIND[tile], KIND[other])
                count = add(out, count, base + COVER_BETWEEN + pair)
    return count
