"""A seat's cacao, bars, water step and new gold as one number, so that a search can copy it."""

# The shift of each field. HARVESTED is the cacao that entered the store in this turn, up to five.
CACAO, BARS, WATER, HARVESTED, GOLD = 0, 4, 8, 12, 16
FIELD_MASK = 0b1111
# A use of an edge is how many workers act. At a chocolate market the bars sold are added to it.
SOLD_BARS_SHIFT, USED_MASK, USE_MASK = 3, 0b111, (1 << 11) - 1
