"""The layout of the heuristic's weights: the name and length of each group."""

ZONES = 6  # the round spaces are divided into this many equal zones
LAYOUT = {
    "progress": ZONES + 1,  # standing at the start of each zone, and at the end of the last
    "grouped": ZONES,  # being in a group
    "company": ZONES,  # alone, for each islander within a roll behind that can move
    "threat": ZONES,  # in a group, for each such islander that is not its neighbour
    "target": ZONES,  # in a group, with a lone islander within a roll ahead
    "opening": 2,  # standing on an opening square; a bonus per space
    "closing": 4,  # on a closing square; over 6 from the canoe; per threat; a factor if not first
    "rank": 3,  # the factors on a seat's second, third and fourth islander
    "tempo": 1,  # the share lost for each seat that moves earlier
    "ground": 2,  # in a group, by zone: a god space within a roll ahead; each cannibal space there
}
