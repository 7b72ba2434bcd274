"""What is in the box, and the numbers that stand for it in the kernel."""

from typing import Final

# Jungle tiles. Plantations and markets come first, as the two kinds that trade in cacao.
NO_TILE, PLANTATION1, PLANTATION2, MARKET2, MARKET3, MARKET4 = range(6)
MINE1, MINE2, WATER, SUN, TEMPLE = range(6, 11)
JUNGLE_NAMES: Final = (
    *("", "plantation1", "plantation2", "market2", "market3", "market4"),
    *("mine1", "mine2", "water", "sun", "temple"),
)
JUNGLE_TILES: Final = {name: tile for tile, name in enumerate(JUNGLE_NAMES) if name}
YIELD: Final = (0, 1, 2, 2, 3, 4, 1, 2, 1, 1, 0)  # for each worker; at a market, the price
_FULL_JUNGLE = (0, 6, 2, 2, 4, 1, 2, 1, 3, 2, 5)
JUNGLE_BOX: Final = {2: (0, 4, 2, 2, 3, 1, 1, 1, 2, 1, 4), 3: _FULL_JUNGLE, 4: _FULL_JUNGLE}

# A worker tile has a shape, and lies in one of 13 ways. Way 0 is an empty square.
SHAPE_NAMES: Final = ("1111", "2101", "3001", "3100")
WORKER_BOX: Final = {2: (4, 5, 1, 1), 3: (3, 5, 1, 1), 4: (3, 4, 1, 1)}
WAY_NAMES: Final = (
    *("0000", "1111"),
    *(name[4 - turns :] + name[: 4 - turns] for name in SHAPE_NAMES[1:] for turns in range(4)),
)
WAYS: Final = {name: way for way, name in enumerate(WAY_NAMES) if way}
SHAPE_OF_WAY: Final = (0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
WORKERS: Final = tuple(int(digit) for name in WAY_NAMES for digit in name)  # by way * 4 + side

HAND_SIZE: Final = 3
DISPLAY_SIZE: Final = 2
STORE_SIZE: Final = 5
MAX_SUNS: Final = 3
LAST_WATER_STEP: Final = 8
WATER_VALUES: Final = (-10, -4, -1, 0, 2, 4, 7, 11, 16)
