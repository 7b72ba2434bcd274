# The constants and functions of `bits.py`, for compiled code.
cdef enum:
    TILE_CODES = 16, BASE_TILE_CODES = 11, SHAPES = 8, BASE_SHAPES = 4, WAYS = 28, BASE_WAYS = 14
    SEAT_TILES = 15
    Y_SHIFT = 7, CENTRE = 48, ROW = 128, SQUARES = 12288, X_MASK = 127, SQUARE_MASK = 16383
    WHAT_SHIFT = 14, VERB_SHIFT = 27, WHAT_MASK = 8191
    SIDE_SHIFT = 14, WORKERS_SHIFT = 16, TILE_SHIFT = 19
    SIDE_MASK = 3, WORKERS_MASK = 7, SIDE_AND_SQUARE_MASK = 65535
    OWNER_SHIFT = 5, OVERBUILT_SHIFT = 7
    CELL_MASK = 31, OWNER_MASK = 3, OVERBUILT = 128, FREE = 128

cdef inline int move_of(int verb, int what) noexcept nogil:
    return (verb << VERB_SHIFT) | (what << WHAT_SHIFT)
cdef inline int verb_of(int move) noexcept nogil:
    return move >> VERB_SHIFT
cdef inline int what_of(int move) noexcept nogil:
    return (move >> WHAT_SHIFT) & WHAT_MASK
cdef inline int tile_of(int edge) noexcept nogil:
    return edge >> TILE_SHIFT
cdef inline int workers_of(int edge) noexcept nogil:
    return (edge >> WORKERS_SHIFT) & WORKERS_MASK
cdef inline int side_of(int edge) noexcept nogil:
    return (edge >> SIDE_SHIFT) & SIDE_MASK
cdef inline int owner_of(int cell) noexcept nogil:
    return (cell >> OWNER_SHIFT) & OWNER_MASK
