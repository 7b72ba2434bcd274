"""Papua's bit fields. `c_bits.pxd` repeats this module for compiled code.

A set of spaces is a 128-bit integer, with room for the pot, 120 spaces and the canoe.
"""

# A move of the spaces `first` to `last` is first << FIRST_SHIFT | last, so move 0 leaves the pot.
FIRST_SHIFT, LAST_MASK = 8, 0xFF
SINGLE = (1 << FIRST_SHIFT) | 1  # space * SINGLE is the move of that space alone


def bit(space: int) -> int:
    return 1 << space


def lowest(spaces: int) -> int:
    return (spaces & -spaces).bit_length() - 1


def highest(spaces: int) -> int:
    return spaces.bit_length() - 1


def window(spaces: int, first: int) -> int:
    """Returns the eight spaces from `first` on, as the bits of one byte."""
    return (spaces >> first) & 255
