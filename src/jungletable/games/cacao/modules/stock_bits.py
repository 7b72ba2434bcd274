"""A seat's cacao, bars, water step and new gold as one number, so that a search can copy it."""

# The shift of each field. HARVESTED is the cacao that entered the store in this turn, up to five.
CACAO, BARS, WATER, HARVESTED, GOLD = range(0, 20, 4)
FIELD_MASK = 0b1111
# A use of an edge is how many workers act. At a chocolate market the bars sold are added to it.
USED_MASK = 0b111
SOLD_BARS_SHIFT = USED_MASK.bit_length()
USE_MASK = (1 << 11) - 1  # the widest use is a handful of gems


def cacao_of(stock: int) -> int:
    return stock & FIELD_MASK


def bars_of(stock: int) -> int:
    return (stock >> BARS) & FIELD_MASK


def water_of(stock: int) -> int:
    return (stock >> WATER) & FIELD_MASK


def harvested_of(stock: int) -> int:
    return (stock >> HARVESTED) & FIELD_MASK
