"""The bit fields of squares, moves, edges and board cells, and the sizes of the kernel's lists.

`c_bits.pxd` repeats this module in C, so that it costs nothing. A test compares the two.
"""

from jungletable.games.cacao.rules import tiles

# The base game's jungle tiles, shapes and ways have the lowest codes.
TILE_CODES, BASE_TILE_CODES = len(tiles.JUNGLE), tiles.TEMPLE + 1
SHAPES, BASE_SHAPES = len(tiles.SHAPE_NAMES), len(tiles.BASE_SHAPE_NAMES)
WAYS, BASE_WAYS = len(tiles.WAY_NAMES), tiles.SHAPE_OF_WAY.index(BASE_SHAPES)
SEAT_TILES = 15  # the most worker tiles that one seat has

# A square is (y << Y_SHIFT) | x, an index into a grid that no game can leave.
Y_SHIFT, CENTRE = 7, 48
ROW = 1 << Y_SHIFT
SQUARES = 2 * CENTRE * ROW
X_MASK, SQUARE_MASK = ROW - 1, ROW * ROW - 1
# A move is a square, then `what`, then its verb. `what` is a shape, a jungle tile, a way or the
# cacao to keep. A USE move has an edge's side and workers there instead.
WHAT_SHIFT, WHAT_MASK = 2 * Y_SHIFT, (1 << 13) - 1
VERB_SHIFT = WHAT_SHIFT + WHAT_MASK.bit_length()
# An edge is a square, then a side, its workers, and the jungle tile that they face.
SIDE_SHIFT, SIDE_MASK = 2 * Y_SHIFT, 0b11
WORKERS_SHIFT, WORKERS_MASK = SIDE_SHIFT + SIDE_MASK.bit_length(), 0b111
TILE_SHIFT = WORKERS_SHIFT + WORKERS_MASK.bit_length()
SIDE_AND_SQUARE_MASK = (1 << WORKERS_SHIFT) - 1
# A cell holds a jungle tile or a way, then a worker tile's owner, then a flag.
# With no way under it, the flag marks a free square: an empty worker square beside the jungle.
CELL_MASK = 0b11111
OWNER_SHIFT, OWNER_MASK = CELL_MASK.bit_length(), 0b11
OVERBUILT_SHIFT = OWNER_SHIFT + OWNER_MASK.bit_length()
OVERBUILT = FREE = 1 << OVERBUILT_SHIFT


def move_of(verb: int, what: int) -> int:
    return (verb << VERB_SHIFT) | (what << WHAT_SHIFT)


def verb_of(move: int) -> int:
    return move >> VERB_SHIFT


def what_of(move: int) -> int:
    return (move >> WHAT_SHIFT) & WHAT_MASK


def tile_of(edge: int) -> int:
    return edge >> TILE_SHIFT


def workers_of(edge: int) -> int:
    return (edge >> WORKERS_SHIFT) & WORKERS_MASK


def side_of(edge: int) -> int:
    return (edge >> SIDE_SHIFT) & SIDE_MASK


def owner_of(cell: int) -> int:
    return (cell >> OWNER_SHIFT) & OWNER_MASK
