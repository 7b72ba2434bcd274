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

if not cython.compiled:
    from jungletable.bots.nn.vectors import add_rows, as_floats, dense, dots, pool

BAG = input_lists.BAG_SIZE
# Where each vector starts in `work`.
ZERO, TABLE, ITEM, SIDE, HIDDEN, PEERS, SIDES, SEATS = 0, 64, 256, 320, 384, 416, 512, 608
SEAT = 384  # for each seat: context 64, bag 128, sums 64, maxima 64, summary 32, outputs 32
SUMMARY, OUTPUT = 320, 352


class Network:
    """Not thread-safe, but cheap to make: many can share one `Weights`."""

    def __init__(self, weights: Weights) -> None:
        if not cython.compiled:
            self.work = [0.0] * (SEATS + 6 * SEAT)
        self.buffer = weights.floats
        self.weights = as_floats(self.buffer)
        self.bags, self.items, self.summary, self.peers, self.output, self.sides = weights.starts

    def run(self, inputs: Inputs, players: int) -> None:
        stop = 6 * BAG + inputs.bag_sizes[6]
        for column in range(0, 192, 64):
            table = self.bags + column
            add_rows(
                self.work,
                TABLE + column,
                ZERO,
                self.weights,
                table,
                192,
                inputs.bags,
                6 * BAG,
                stop,
            )
        for seat in range(players):
            at, first = SEATS + seat * SEAT, seat * BAG
            stop = first + inputs.bag_sizes[seat]
            for column in range(0, 192, 64):
                out, start, table = at + column, TABLE + column, self.bags + column
                add_rows(self.work, out, start, self.weights, table, 192, inputs.bags, first, stop)
            for unit in range(128):
                self.work[at + 192 + unit] = 0.0
            first = inputs.item_ends[seat]
            while first < inputs.item_ends[seat + 1]:
                stop = first + inputs.item_size
                add_rows(
                    self.work, ITEM, at, self.weights, self.items, 64, inputs.items, first, stop
                )
                pool(self.work, at + 192, ITEM)
                first = stop
            dense(self.work, at + SUMMARY, at + 64, 256, self.weights, self.summary)
            for unit in range(32):
                self.work[at + SUMMARY + unit] = max(self.work[at + SUMMARY + unit], 0)
        for seat in range(players):
            self.compare(seat, players)

    def compare(self, seat: int, players: int) -> None:
        own, following = SEATS + seat * SEAT, SEATS + (seat + 1) % players * SEAT
        for unit in range(32):
            self.work[PEERS + unit] = self.work[own + SUMMARY + unit]
            self.work[PEERS + 32 + unit] = self.work[following + SUMMARY + unit]
            self.work[PEERS + 64 + unit] = 0.0
        level = 1.0 / (players - 1)
        for rival in range(players):
            if rival != seat:
                at = SEATS + rival * SEAT + SUMMARY
                for unit in range(32):
                    self.work[PEERS + 64 + unit] += level * self.work[at + unit]
        dense(self.work, HIDDEN, PEERS, 96, self.weights, self.peers)
        dense(self.work, own + OUTPUT, HIDDEN, 32, self.weights, self.output)

    def read(self, seat: int, output: int) -> float:
        return self.work[SEATS + seat * SEAT + OUTPUT + output]

    def rate_sides(self, inputs: Inputs, seat: int, first: int) -> None:
        """Cacao's policy. Rates 0 to 4 workers on each side of the square whose rows start here.

        The square's first eight rows are two for each side.
        """
        context, stop = SEATS + seat * SEAT, first + inputs.item_size
        add_rows(self.work, ITEM, context, self.weights, self.items, 64, inputs.items, first, stop)
        for side in range(4):
            at = first + 2 * side
            add_rows(self.work, SIDE, ITEM, self.weights, self.items, 64, inputs.items, at, at + 2)
            dots(self.work, SIDES + side * 5, SIDE, 5, self.weights, self.sides)

    def side_rating(self, side: int, workers: int) -> float:
        return self.work[SIDES + side * 5 + workers]


def exp(x: float) -> float:
    """Good to six digits. The C library's differs in the last bit from one system to another."""
    small = min(max(x, -30.0), 30.0) / 256
    power = 1 + small * (1 + small * (1 / 2.0 + small * (1 / 6.0 + small * (1 / 24.0))))
    for _ in range(8):
        power *= power
    return power
