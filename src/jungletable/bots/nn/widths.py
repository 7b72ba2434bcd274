"""The widths of the network's layers. `c_widths.pxd` repeats them, and a test compares the two."""

ROW = 64  # of an item, and of a seat's context; `vectors.py` adds this many at a time
BAG = 3 * ROW  # the context, and the rest of a bag's sum
POOLED = 2 * ROW  # the items' sums and maxima
JOINED = BAG - ROW + POOLED  # what a summary is made from
SUMMARY = 32  # also of the hidden layer and the outputs; `vectors.dense` writes this many
PEERS = 3 * SUMMARY  # a seat's own summary, the next seat's, and the rivals' mean
CREWS = 5  # Cacao's policy rates 0 to 4 workers on a side
