"""Numbers the moves of a game with modules, in one action space for every mix.

An action names a square by its column in `module_encoding.py`. The free squares come first, and
then the tiles that the seat to move could overbuild.
"""

from itertools import combinations_with_replacement

import cython

from jungletable.games.cacao.modules.gems import COLOURS, MINE_SIZE, handful_of
from jungletable.games.cacao.modules.hut_tiles import NO_HUT
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes
from jungletable.games.cacao.rules.codes import (
    BUILD,
    DRAW,
    FILL,
    GEM,
    HUT,
    KEEP,
    MAP,
    REVEAL,
    TAKE,
    USE_BARS,
    USE_GEMS,
)
from jungletable.games.cacao.rules.tiles import GEMMINE

if not cython.compiled:
    from jungletable.games.cacao.formats.encoding import side_towards
    from jungletable.games.cacao.modules import stock_bits as field
    from jungletable.games.cacao.rules import bits

STEP = codes.STEP
# Every handful that can be a choice, the smallest first. The first 70 have up to four gems.
_HANDFULS = [
    handful_of("".join(colours))
    for size in range(MINE_SIZE)
    for colours in combinations_with_replacement(COLOURS, size)
]
HANDFUL_NUMBER = tuple([_HANDFULS.index(n) if n in _HANDFULS else 0 for n in range(7**4)])

# The start tiles touch 6 worker squares. Each of up to 43 fills touches two that hold tiles, so it
# adds two at the most. Placing a tile adds none.
SQUARES = 6 + 2 * 43
WAYS, FILL_TILES, EDGE_USES, TAKE_HANDFULS = 27, 16, 70, len(_HANDFULS)
FILLS = SQUARES * WAYS
KEEPS = FILLS + 2 * FILL_TILES * 4
TAKES = KEEPS + 9 * 6 * 6
BUILDS = TAKES + 4 * TAKE_HANDFULS
USES = BUILDS + NO_HUT + 1
ACTIONS = USES + 5 * 4 * EDGE_USES
# Chance outcomes, after the eight draws.
REVEALS = 8
HUTS = REVEALS + GEMMINE
GEMS = HUTS + NO_HUT
OUTCOMES = GEMS + len(COLOURS)


def action_number(kernel: ModuleKernel, move: int) -> int:
    """Returns the number of a legal move or chance outcome."""
    verb, what = bits.verb_of(move), bits.what_of(move)
    square = move & bits.SQUARE_MASK
    if verb == DRAW:
        return what
    if verb == REVEAL:
        return REVEALS + what - 1
    if verb < FILL:
        return column_of(kernel, square) * WAYS + what - 1
    if verb in (HUT, GEM, BUILD):
        return what + (HUTS if verb == HUT else GEMS if verb == GEM else BUILDS)
    if verb in (FILL, MAP):
        return FILLS + fill_number(kernel, verb, what) * 4 + side_towards(square - kernel.placed)
    if verb == KEEP:
        return KEEPS + keep_number(what)
    if verb == TAKE:
        return TAKES + side_towards(square - kernel.placed) * TAKE_HANDFULS + HANDFUL_NUMBER[what]
    return USES + use_number(kernel, move)


def column_of(kernel: ModuleKernel, square: int) -> int:
    """Returns the column of a free square, or of a tile that the player could overbuild."""
    low, high = 0, kernel.board.free_count
    if kernel.board.cells[square] != bits.FREE:
        while kernel.board.coverable[kernel.turn * bits.SEAT_TILES + low] != square:
            low += 1
        return high + low
    while low < high:  # the list is sorted
        middle = (low + high) // 2
        if kernel.board.free[middle] < square:
            low = middle + 1
        else:
            high = middle
    return low


def fill_number(kernel: ModuleKernel, verb: int, tile: int) -> int:
    """Two gem mines side by side can hold different gems, so the second has its own number."""
    first = kernel.map.tiles[0] if verb == MAP else kernel.display[0]
    number = min(tile, GEMMINE) - 1
    if tile >= GEMMINE and first >= GEMMINE and tile != first:
        number += 1
    return number + FILL_TILES if verb == MAP else number


def keep_number(what: int) -> int:
    """A number that the `keep` does not name counts as 0."""
    bars = max(0, field.bars_of(what) - 1)
    water = max(0, field.water_of(what) - 1)
    return (water * 6 + bars) * 6 + field.cacao_of(what)


def use_number(kernel: ModuleKernel, move: int) -> int:
    square, side = move & bits.SQUARE_MASK, bits.side_of(move)
    use = (move >> bits.WORKERS_SHIFT) & field.USE_MASK
    if bits.verb_of(move) == USE_GEMS:
        use = HANDFUL_NUMBER[use]
    elif bits.verb_of(move) == USE_BARS:
        use = (use >> field.SOLD_BARS_SHIFT) * 5 + (use & field.USED_MASK)
    # An edge is the new tile's own, or faces the jungle on one of the new tile's sides.
    group = 0 if square == kernel.placed else 1 + side_towards(square + STEP[side] - kernel.placed)
    return (group * 4 + side) * EDGE_USES + use
