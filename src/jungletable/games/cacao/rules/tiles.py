"""Cacao's components. `JUNGLE` describes each jungle tile once, and all other code reads it."""

from typing import Final, NamedTuple


class JungleTile(NamedTuple):
    name: str
    kind: str
    yields: int  # per worker; at a market, the price of one cacao
    copies: int  # in a base game of three or four players
    copies_for_two: int


# A tile's code is its index. Code 0 is an empty square.
JUNGLE: Final = (
    JungleTile("", "", 0, 0, 0),
    JungleTile("plantation1", "plantation", 1, 6, 4),
    JungleTile("plantation2", "plantation", 2, 2, 2),
    JungleTile("market2", "market", 2, 2, 2),
    JungleTile("market3", "market", 3, 4, 3),
    JungleTile("market4", "market", 4, 1, 1),
    JungleTile("mine1", "mine", 1, 2, 1),
    JungleTile("mine2", "mine", 2, 1, 1),
    JungleTile("water", "water", 1, 3, 2),
    JungleTile("sun", "sun", 1, 2, 1),
    JungleTile("temple", "temple", 0, 5, 4),
    JungleTile("watering", "watering", 4, 0, 0),
    JungleTile("kitchen", "kitchen", 1, 0, 0),
    JungleTile("chocmarket", "chocmarket", 3, 0, 0),
    JungleTile("tree", "tree", 1, 0, 0),
    JungleTile("gemmine", "gemmine", 1, 0, 0),  # the last, because its gems are added to its code
)


def codes_of(kind: str) -> list[int]:
    return [code for code, tile in enumerate(JUNGLE) if tile.kind == kind]


JUNGLE_NAMES: Final = tuple(tile.name for tile in JUNGLE)
JUNGLE_TILES: Final = {name: code for code, name in enumerate(JUNGLE_NAMES) if name}
KINDS: Final = tuple(dict.fromkeys(tile.kind for tile in JUNGLE[1:]))
YIELD: Final = tuple(tile.yields for tile in JUNGLE)
JUNGLE_BOX: Final = {
    players: tuple(tile.copies_for_two if players == 2 else tile.copies for tile in JUNGLE)
    for players in (2, 3, 4)
}
NO_TILE: Final = 0
PLANTATION1, PLANTATION2 = _PLANTATIONS = codes_of("plantation")
MARKET2, MARKET3, MARKET4 = _MARKETS = codes_of("market")
MINE1, MINE2 = codes_of("mine")
(WATER,), (SUN,), (TEMPLE,) = map(codes_of, ("water", "sun", "temple"))
WATERING, KITCHEN, CHOCMARKET, TREE, GEMMINE = range(TEMPLE + 1, len(JUNGLE))

# For speed, the kernel tells the tiles that trade in cacao apart by comparing codes with these two.
FIRST_MARKET, LAST_MARKET = _MARKETS[0], _MARKETS[-1]
if _PLANTATIONS + sorted(_MARKETS, key=YIELD.__getitem__) != list(range(1, LAST_MARKET + 1)):
    raise ValueError("JUNGLE must start with the plantations, then the markets by rising price")

# A worker tile's shape, turned to one side, is a "way". There are 27; way 0 is an empty square.
BASE_SHAPE_NAMES: Final = ("1111", "2101", "3001", "3100")
SHAPE_NAMES: Final = (*BASE_SHAPE_NAMES, "2200", "2020", "3010", "4000")
WORKER_BOX: Final = {2: (4, 5, 1, 1), 3: (3, 5, 1, 1), 4: (3, 4, 1, 1)}
_SHAPE_BY_WAY_NAME = {"0000": 0} | {
    name[4 - turns :] + name[: 4 - turns]: shape
    for shape, name in enumerate(SHAPE_NAMES)
    for turns in range(4)
}
WAY_NAMES: Final = tuple(_SHAPE_BY_WAY_NAME)
WAYS: Final = {name: way for way, name in enumerate(WAY_NAMES) if way}
SHAPE_OF_WAY: Final = tuple(_SHAPE_BY_WAY_NAME.values())
WORKERS: Final = tuple(int(digit) for name in WAY_NAMES for digit in name)  # by way * 4 + side
BASE_CREW: Final = 3  # the most workers on an edge in the base game

HAND_SIZE: Final = 3
DISPLAY_SIZE: Final = 2
STORE_SIZE: Final = 5
MAX_SUNS: Final = 3
LAST_WATER_STEP: Final = 8
WATER_VALUES: Final = (-10, -4, -1, 0, 2, 4, 7, 11, 16)
