"""The bit fields of squares, moves, edges and board cells.

`c_bits.pxd` repeats these as C constants, so that they cost nothing. A test compares the two.
"""

from jungletable.games.cacao.rules import tiles

TILE_CODES = len(tiles.JUNGLE)
# A square is y << Y_SHIFT | x, an index into a grid that no game can leave.
Y_SHIFT = 6
ROW, SQUARES = 1 << Y_SHIFT, 1 << 2 * Y_SHIFT
X_MASK, SQUARE_MASK = ROW - 1, SQUARES - 1
# A move is verb << VERB_SHIFT | what << WHAT_SHIFT | square. `what` is a shape, a jungle tile,
# a way or the cacao to keep. A USE move has an edge's workers and side there instead.
WHAT_SHIFT, VERB_SHIFT, WHAT_MASK = 12, 16, 0b1111
# An edge is tile << TILE_SHIFT | workers << WORKERS_SHIFT | side << SIDE_SHIFT | square.
SIDE_SHIFT, WORKERS_SHIFT, TILE_SHIFT = 12, 14, 16
SIDE_MASK, WORKERS_MASK, SIDE_AND_SQUARE_MASK = 0b11, 0b11, (1 << WORKERS_SHIFT) - 1
# A cell holds a jungle tile or a way under CELL_MASK, then a worker tile's owner, then two flags.
# A free square is an empty worker square beside the jungle.
OWNER_SHIFT, OVERBUILT_SHIFT, FREE_SHIFT = 4, 6, 7
CELL_MASK, OWNER_MASK, OVERBUILT, FREE = 0b1111, 0b11, 1 << OVERBUILT_SHIFT, 1 << FREE_SHIFT
