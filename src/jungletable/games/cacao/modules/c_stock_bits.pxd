# The constants and functions of `stock_bits.py`, for compiled code.
cdef enum:
    CACAO = 0, BARS = 4, WATER = 8, HARVESTED = 12, GOLD = 16
    FIELD_MASK = 15
    SOLD_BARS_SHIFT = 3, USED_MASK = 7, USE_MASK = 2047

cdef inline int cacao_of(int stock) noexcept nogil:
    return stock & FIELD_MASK
cdef inline int bars_of(int stock) noexcept nogil:
    return (stock >> BARS) & FIELD_MASK
cdef inline int water_of(int stock) noexcept nogil:
    return (stock >> WATER) & FIELD_MASK
cdef inline int harvested_of(int stock) noexcept nogil:
    return (stock >> HARVESTED) & FIELD_MASK
