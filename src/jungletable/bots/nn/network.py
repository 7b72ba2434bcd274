"""The network of both games. `training/model.py` is the same network in PyTorch.

Every seat is judged by the same weights, so one network serves any number of players:

1. The seat's bag and the table's are summed to 192 values, of which 64 are the seat's context.
2. Each of its items is the context plus the item's rows. They are pooled, by sum and by maximum.
3. A layer turns those 256 values into a summary of 32.
4. Two layers turn its own summary, the next seat's and the rivals' mean into its outputs.
"""

import cython

from jungletable.bots.nn import inputs as input_lists
from jungletable.bots.nn.inputs import Inputs
from jungletable.bots.nn.network_file import Weights
from jungletable.core.move import MAX_SEATS

if not cython.compiled:
    from jungletable.bots.nn import widths
    from jungletable.bots.nn.vectors import add_rows, as_floats, dense, dots, pool

BAG_SIZE = input_lists.BAG_SIZE
TABLES_BAG = MAX_SEATS  # it comes after the seats' bags
# Where each vector starts in `work`.
ZEROS = 0
TABLE = ZEROS + widths.BAG
ITEM = TABLE + widths.BAG
SIDE = ITEM + widths.ROW
HIDDEN = SIDE + widths.ROW
PEERS = HIDDEN + widths.SUMMARY
SIDES = PEERS + widths.PEERS
SEATS = SIDES + widths.SUMMARY  # more than four sides need, to keep the seats aligned
# Likewise within each seat's part, which starts with its bag.
POOLED = widths.BAG
SUMMARY = POOLED + widths.POOLED
OUTPUT = SUMMARY + widths.SUMMARY
SEAT = OUTPUT + widths.SUMMARY


class Network:
    """Not thread-safe, but cheap to make: many can share one `Weights`."""

    def __init__(self, weights: Weights) -> None:
        if not cython.compiled:
            self.work = [0.0] * (SEATS + MAX_SEATS * SEAT)
        self.buffer = weights.floats
        self.weights = as_floats(self.buffer)
        self.bags, self.items, self.summary, self.peers, self.output, self.sides = weights.starts

    def run(self, inputs: Inputs, players: int) -> None:
        self.add_bag(inputs, TABLES_BAG, ZEROS, TABLE)
        for seat in range(players):
            at = SEATS + seat * SEAT
            self.add_bag(inputs, seat, TABLE, at)
            for unit in range(widths.POOLED):
                self.work[at + POOLED + unit] = 0.0
            first = inputs.item_ends[seat]
            while first < inputs.item_ends[seat + 1]:
                self.add_items(inputs, first, first + inputs.item_size, at, ITEM)
                pool(self.work, at + POOLED, ITEM)
                first += inputs.item_size
            rest = at + widths.ROW  # all but the context
            dense(self.work, at + SUMMARY, rest, widths.JOINED, self.weights, self.summary)
            for unit in range(widths.SUMMARY):
                self.work[at + SUMMARY + unit] = max(self.work[at + SUMMARY + unit], 0)
        for seat in range(players):
            self.compare(seat, players)

    def add_bag(self, inputs: Inputs, bag: int, start: int, out: int) -> None:
        """Writes the vector at `start` plus the rows of a bag."""
        first = bag * BAG_SIZE
        stop, rows = first + inputs.bag_sizes[bag], inputs.bags
        for part in range(widths.BAG // widths.ROW):
            column = part * widths.ROW
            to, base, table = out + column, start + column, self.bags + column
            add_rows(self.work, to, base, self.weights, table, widths.BAG, rows, first, stop)

    def add_items(self, inputs: Inputs, first: int, stop: int, start: int, out: int) -> None:
        """Likewise, for some rows of an item."""
        rows = inputs.items
        add_rows(self.work, out, start, self.weights, self.items, widths.ROW, rows, first, stop)

    def compare(self, seat: int, players: int) -> None:
        own, following = SEATS + seat * SEAT, SEATS + ((seat + 1) % players) * SEAT
        next_seat, rivals = PEERS + widths.SUMMARY, PEERS + 2 * widths.SUMMARY
        for unit in range(widths.SUMMARY):
            self.work[PEERS + unit] = self.work[own + SUMMARY + unit]
            self.work[next_seat + unit] = self.work[following + SUMMARY + unit]
            self.work[rivals + unit] = 0.0
        level = 1.0 / (players - 1)
        for rival in range(players):
            if rival != seat:
                at = SEATS + rival * SEAT + SUMMARY
                for unit in range(widths.SUMMARY):
                    self.work[rivals + unit] += level * self.work[at + unit]
        dense(self.work, HIDDEN, PEERS, widths.PEERS, self.weights, self.peers)
        dense(self.work, own + OUTPUT, HIDDEN, widths.SUMMARY, self.weights, self.output)

    def read(self, seat: int, output: int) -> float:
        return self.work[SEATS + seat * SEAT + OUTPUT + output]

    def rate_sides(self, inputs: Inputs, seat: int, first: int) -> None:
        """Cacao's policy. Rates 0 to 4 workers on each side of the square whose rows start here.

        The square's first eight rows are two for each side.
        """
        self.add_items(inputs, first, first + inputs.item_size, SEATS + seat * SEAT, ITEM)
        for side in range(4):
            self.add_items(inputs, first + 2 * side, first + 2 * side + 2, ITEM, SIDE)
            out = SIDES + side * widths.CREWS
            dots(self.work, out, SIDE, widths.CREWS, self.weights, self.sides)

    def side_rating(self, side: int, workers: int) -> float:
        return self.work[SIDES + side * widths.CREWS + workers]


def exp(x: float) -> float:
    """Good to six digits. The C library's differs in the last bit from one system to another."""
    small = min(max(x, -30.0), 30.0) / 256
    power = 1 + small * (1 + small * (1 / 2.0 + small * (1 / 6.0 + small * (1 / 24.0))))
    for _ in range(8):
        power *= power
    return power
