"""The bit fields of squares, moves, edges and board cells, and the sizes of the kernel's lists.

`c_bits.pxd` repeats these as C constants, so that they cost nothing. A test compares the two.
"""

from jungletable.games.cacao.rules import tiles

# The base game's jungle tiles, shapes and ways have the lowest codes.
TILE_CODES, BASE_TILE_CODES = len(tiles.JUNGLE), tiles.TEMPLE + 1
SHAPES, BASE_SHAPES = len(tiles.SHAPE_NAMES), len(tiles.BASE_SHAPE_NAMES)
WAYS, BASE_WAYS = len(tiles.WAY_NAMES), tiles.SHAPE_OF_WAY.index(BASE_SHAPES)
SEAT_TILES = 15  # the most worker tiles that one seat has
# A square is y << Y_SHIFT | x, an index into a grid that no game can leave.
Y_SHIFT, CENTRE = 7, 48
ROW = 1 << Y_SHIFT
SQUARES, X_MASK, SQUARE_MASK = 2 * CENTRE * ROW, ROW - 1, ROW * ROW - 1
# A move is verb << VERB_SHIFT | what << WHAT_SHIFT | square. `what` is a shape, a jungle tile,
# a way or the cacao to keep. A USE move has an edge's side and workers there instead.
WHAT_SHIFT, VERB_SHIFT, WHAT_MASK = 14, 27, (1 << 13) - 1
# An edge is tile << TILE_SHIFT | workers << WORKERS_SHIFT | side << SIDE_SHIFT | square.
SIDE_SHIFT, WORKERS_SHIFT, TILE_SHIFT = 14, 16, 19
SIDE_MASK, WORKERS_MASK, SIDE_AND_SQUARE_MASK = 0b11, 0b111, (1 << WORKERS_SHIFT) - 1
# A cell holds a jungle tile or a way under CELL_MASK, then a worker tile's owner, then a flag.
# With no way under it, the flag marks a free square: an empty worker square beside the jungle.
OWNER_SHIFT, OVERBUILT_SHIFT = 5, 7
CELL_MASK, OWNER_MASK, OVERBUILT, FREE = 0b11111, 0b11, 1 << OVERBUILT_SHIFT, 1 << OVERBUILT_SHIFT
