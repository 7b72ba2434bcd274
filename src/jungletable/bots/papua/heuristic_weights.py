"""The weights of the baseline's evaluation: each name, and how many numbers it has."""

from jungletable.bots.nn.weights import offset

ZONES = 6  # equal stretches of the round spaces
LAYOUT = {
    "progress": ZONES + 1,  # standing at the start of each zone, and at the end of the last
    "grouped": ZONES,  # being in a group
    "company": ZONES,  # alone, for each islander within a roll behind that can move
    "threat": ZONES,  # in a group, likewise for those that are not its neighbour
    "target": ZONES,  # in a group, with someone who is in none within a roll ahead
    "opening": 2,  # on an opening square; and more for each space
    "closing": 4,  # on a closing square; out of a roll's reach; each threat; a further islander
    "rank": 3,  # the share that the second, third and fourth islander count
    "tempo": 1,  # the share that is lost for each seat that moves earlier
    "ground": 2,  # in a group, by zone: a god space within a roll ahead; each cannibal space there
}
PROGRESS, GROUPED, COMPANY, THREAT, TARGET, OPENING, CLOSING, RANK, TEMPO, GROUND = (
    offset(LAYOUT, name) for name in LAYOUT
)
