"""The inputs of Cacao's network: each group's name, and its rows as a product of its fields."""

from jungletable.bots.nn.network_file import Layout

BAGS = {
    "none": 1,
    # The table.
    "players": 3 * 2,  # and whether the emperor is in play
    "jungle_left": 32,
    "pile": 16 * 8,  # tile, copies
    "map": 2 * 16,  # place, tile
    "supply": 14,  # hut
    "mask": 13,  # the worth of the next
    # A seat. `place` is how many turns come before its own, and `left` how many it has to play.
    "turns": 3 * 4 * 16,  # players, place, left
    "cacao": 6 * 8,  # how many, left
    "bars": 6 * 8,
    "water": 9 * 8,
    "suns": 4 * 12,  # how many, the jungle tiles left
    "unplayed": 8 * 6,  # shape, copies
    "hand": 8 * 3,  # shape, copies known to be in the hand
    "display": 2 * 16,  # whether the seat moves next, tile
    "tokens": 3,
    "temple": 7 * 7 * 3 * 3,  # own workers, most of a rival, second most, sides left
    "waiting": 3 * 12,  # free squares beside the empty square that they face, workers
    "hut": 14 * 3,  # hut, left
    "gold": 26,  # only while huts are for sale
    "line": 8,  # the longest, for the roadworker
    "gems": 4 * 8,  # colours, gems
    "host": 1,  # the emperor stands on its tile
}
ITEMS = {
    "none": 1,
    # Two rows for each side of a square.
    "laid": 16 * 24,  # tile, what the seat's village makes of it
    "temple": 5 * 5 * 3 * 4,  # own workers, most of a rival, second most, sides left
    "mine": 5 * 4,  # colours on it that the seat lacks, colours that it has
    "replaced": 17 * 5,  # tile, the workers on this side of the tile to overbuild
    "fill": 2 * 16 * 4 * 4,  # whether the seat moves next, display tile, own workers, rivals'
    "empty": 4 * 4,  # jungle tiles left, other free squares beside it
    # Four for the whole square.
    "opposite": 17 * 17,  # the tiles on two opposite sides; 16 is a square to fill
    "kind": 3 * 2 * 2,  # free, to overbuild now or later; in line with the emperor; in its line
    "fills": 5 * 5 * 4,  # squares to fill, jungle tiles left, place
}
LAYOUT = Layout("cacao", BAGS, ITEMS, item_size=12)
