"""The weights of the move rating: each name, and how many numbers it has."""

from jungletable.bots.nn.weights import offset
from jungletable.games.cacao.rules import tiles

LAYOUT = {
    "cacao": 5,  # the worth of the first to the fifth in store
    "cacao_late": 3,  # the share of that with 0, 1 and 2 tiles left to play
    "water": 3,  # a step early on; how fast that gives way to the track; a bonus for the last steps
    "sun": 4,  # the first to the third, beyond their point; and how that grows towards the end
    "saving": 4,  # the cost of spending each shape, per tile left up to five
    "empty": 4,  # 1 to 3 workers that face an empty square; and more for each side free to open it
    "rival": 2,  # a rival's gain from a fill: the next seat's, and any other's
    "denial": 1,  # what the next seat could have had on the square
    "blocking": len(tiles.JUNGLE_TILES),  # taking a square beside each jungle tile
    "laying": len(tiles.JUNGLE_TILES),  # laying each jungle tile, for each square that it frees
    "temple": 6,  # prizes when it is closed, half open, open; workers likewise
    "overbuilding": 2,  # with tiles left to play, and for each of them
    "filling": 2,  # each fill: with three or more jungle tiles left, and with fewer
}
CACAO, CACAO_LATE, WATER_STEP, SUN_TOKEN, SAVING, EMPTY, RIVAL, DENIAL = (
    offset(LAYOUT, name) for name in list(LAYOUT)[:8]
)
BLOCKING, LAYING, TEMPLE_LEAD, OVERBUILDING, EACH_FILL = (
    offset(LAYOUT, name) for name in list(LAYOUT)[8:]
)

# Gains are packed into one integer, so that they add up as plain numbers. From the lowest bits,
# four bits each: cacao, sellers at prices 2, 3 and 4, water steps and suns. The rest is gold.
GAIN_SHIFTS = (16, 20, 24)
_SHIFT = dict(zip(("water", "sun", "mine"), GAIN_SHIFTS, strict=True))
GAINS = tuple(  # of one worker, by jungle tile
    1 << 4 * (tile.yields - 1) if tile.kind == "market" else tile.yields << _SHIFT.get(tile.kind, 0)
    for tile in tiles.JUNGLE
)
