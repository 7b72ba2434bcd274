"""The inputs of Papua's network: each group's name, and its rows as a product of its fields.

None names a space of a board, so one network serves every board.
"""

from jungletable.bots.nn.network_file import Layout

BAGS = {
    "none": 1,
    # The table.
    "players": 5 * 2,  # and whether it is the family game
    "rounds": 30,  # how many round spaces, in fours
    "opening": 16,  # how many square spaces before them
    "closing": 16,  # and after them
    "leader": 64,  # the distance home of the leading islander
    # A seat. `place` is how many turns come before its own.
    "turn": 5 * 6,  # players, place
    "pot": 5 * 5,  # islanders in the pot, islanders that can move
    "gap": 33,  # how far its leader is ahead of the rivals' leader
}
# An islander's `status`: on an opening square, alone, in a group, or on a closing square.
ITEMS = {
    "none": 1,
    "home": 4 * 64,  # status, distance
    "rank": 4 * 4 * 6,  # status, rank among its seat's, place
    "ahead": 3 * 6 * 6 * 4,  # alone or in a group or neither; distance; ground; who is there
    "behind": 4 * 2 * 64,  # status; 1 to 3 or 4 to 6 behind; who is on each of those spaces
    "hazards": 2 * 10 * 6,  # in a group; cannibals and god spaces still to pass
    "shore": 4 * 48,  # status, distance to the closing squares
    "group": 5 * 5 * 4,  # members ahead, members behind, rival seats in it
    "partners": 4 * 3 * 4,  # its rivals that move before it; that have their leader in it; its own
    "followers": 4 * 4 * 4 * 4,  # status; those that can move 7 to 12 behind, further behind; ahead
    "progress": 4 * 16,  # status, sixteenths of the way
}
LAYOUT = Layout("papua", BAGS, ITEMS, item_size=16)
