# The constants of `widths.py`, for compiled code.
cdef enum:
    ROW = 64, BAG = 192, POOLED = 128, JOINED = 256, SUMMARY = 32, PEERS = 96, CREWS = 5
