"""A position as a network sees it: lists of the rows of its tables that are to be summed.

Each seat has a *bag* of facts, and there is one more for the facts of the whole table. Each seat
also has *items* of equal size: a square that it could play on, or one of its islanders.
"""

import cython

if not cython.compiled:
    from jungletable.bots.nn.vectors import as_ints

BAG_SIZE = 48  # each game's inputs show that they need no more
TABLE_BAG = 6  # follows the seats' bags
MAX_ITEM_ROWS = 4 * (180 + 15) * 12  # Cacao's: four seats, with every free square and own tile
BAG = BAG_SIZE  # for compiled code, whose variables Python cannot read


class Inputs:
    def __init__(self, item_size: int) -> None:
        if not cython.compiled:
            self.bag_sizes = [0] * 7
            self.item_ends = [0] * 7  # a seat's rows run from [seat] to [seat + 1]
        self.item_size = item_size
        self.bag_buffer, self.item_buffer = bytearray(4 * 7 * BAG), bytearray(4 * MAX_ITEM_ROWS)
        self.bags = as_ints(self.bag_buffer)
        self.items = as_ints(self.item_buffer)

    def clear(self) -> None:
        for bag in range(7):
            self.bag_sizes[bag] = 0

    def add(self, bag: int, row: int) -> None:
        self.bags[bag * BAG + self.bag_sizes[bag]] = row
        self.bag_sizes[bag] += 1

    def packed(self) -> tuple[bytearray, list[int], bytearray, list[int]]:
        """Returns the bags, their sizes, the items and their ends, for training."""
        items = self.item_buffer[: 4 * max(self.item_ends)]
        return self.bag_buffer[:], list(self.bag_sizes), items, list(self.item_ends)
