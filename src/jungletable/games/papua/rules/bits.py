"""Sets of spaces as the bits of a 128-bit integer: room for the pot, 120 spaces and the canoe."""


def bit(space: int) -> int:
    return 1 << space


def lowest(spaces: int) -> int:
    return (spaces & -spaces).bit_length() - 1


def highest(spaces: int) -> int:
    return spaces.bit_length() - 1


def window(spaces: int, first: int) -> int:
    """Eight spaces from the first on, as a small number."""
    return spaces >> first & 255
