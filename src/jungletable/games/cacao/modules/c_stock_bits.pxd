# The constants of `stock_bits.py`, for compiled code.
cdef enum:
    CACAO = 0, BARS = 4, WATER = 8, HARVESTED = 12, GOLD = 16
    FIELD_MASK = 15
    SOLD_BARS_SHIFT = 3, USED_MASK = 7, USE_MASK = 2047
