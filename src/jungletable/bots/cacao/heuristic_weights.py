"""The layout of the heuristic's weights: the name and length of each group."""

from jungletable.games.cacao.rules import tiles

LAYOUT = {
    "cacao": 5,  # the value of the first to the fifth cacao in store
    "cacao_late": 3,  # the factor on those values with 0, 1 and 2 tiles left to play
    "water": 3,  # an early step; how fast that gives way to the printed values; a late bonus
    "sun": 4,  # the first to third sun, beyond its point; a penalty per tile left
    "saving": 4,  # the cost of spending each shape, per tile left up to five
    "empty": 4,  # 1 to 3 workers facing an empty square; a bonus per free square beside it
    "rival": 2,  # a rival's gain from a fill: the next seat's, and any other's
    "denial": 1,  # what the next seat could have gained on the square
    "blocking": tiles.TEMPLE,  # taking a square beside each jungle tile
    "laying": tiles.TEMPLE,  # laying each jungle tile, for each square that it frees
    "temple": 6,  # a prize at a temple with 0, 1 and 2 sides still free; a worker, likewise
    "overbuilding": 2,  # overbuilding with tiles left to play; the same per tile left
    "filling": 2,  # each fill: with three or more jungle tiles left, and with fewer
}

# Gains are packed into one integer, so that they add up as plain numbers. From the lowest bits,
# four bits each: cacao, sellers at prices 2, 3 and 4, water steps and suns. The rest is gold.
GAIN_SHIFTS = (16, 20, 24)
_SHIFT = dict(zip(("water", "sun", "mine"), GAIN_SHIFTS, strict=True))
GAINS = tuple(  # of one worker, by jungle tile
    1 << (4 * (tile.yields - 1))
    if tile.kind == "market"
    else tile.yields << _SHIFT.get(tile.kind, 0)
    for tile in tiles.JUNGLE
)
