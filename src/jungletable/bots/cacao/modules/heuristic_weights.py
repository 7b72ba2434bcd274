"""The layout of the weights of the heuristic for modules: the name and length of each group."""

from jungletable.bots.cacao import heuristic_weights as base
from jungletable.games.cacao.modules.hut_tiles import HUTS
from jungletable.games.cacao.rules import tiles

LAYOUT = base.LAYOUT | {
    "saving": len(tiles.SHAPE_NAMES),
    "empty": 6,  # 0 (for trees) to 4 workers at an empty square; a bonus per free square
    "blocking": len(tiles.JUNGLE_TILES),
    "laying": len(tiles.JUNGLE_TILES),
    "bar": 3,  # the first bar; how much less each further one is; the factor with no buyer
    "bar_late": 3,  # the factor on those values with 0, 1 and 2 tiles left to play
    "watering": 1,  # a water step, while a watering can still be used
    "gems": 4,  # the share of a mask that 1, 2 and 3 colours promise; a second set, likewise
    "token": 2,  # a map token; the same per tile left
    "emperor": 3,  # drawing him; the same if he may stay a round; taking him from a rival
    "hut": len(HUTS),  # what each hut will still add, per tile left
    "hut_cost": 1,  # a gold that is tied up in a hut, per tile left
    "hermit": 1,  # a worker who faces an empty square, to the hermit's owner
}

# Gains are packed into one integer, so that they add up as plain numbers. The fields count the
# cacao harvested, and the workers at each other kind of tile whose gains depend on each other.
FIELD_BITS = 6
FIELDS = (
    "plantation",
    "market2",
    "market3",
    "market4",
    "water",
    "sun",
    "watering",
    "kitchen",
    "chocmarket",
)
SHIFTS = {name: index * FIELD_BITS for index, name in enumerate(FIELDS)}
GAINS = tuple(  # of one worker, by jungle tile
    tile.yields if tile.kind == "plantation" else (tile.name in SHIFTS) << SHIFTS.get(tile.name, 0)
    for tile in tiles.JUNGLE
)
