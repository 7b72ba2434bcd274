"""A small neural network: binary inputs, ReLU layers of 128 and 32 units, and 8 outputs."""

from collections.abc import Sequence

import cython

MAX_INPUTS = 1280
MAX_FEATURES = 192  # the most inputs that are on at once
TAIL = 128 + 128 * 32 + 32 + 32 * 8 + 8  # the number of weights after the first matrix


class Network:
    """A network is immutable, so threads can share one."""

    def __init__(self, weights: Sequence[float]) -> None:
        # The order is, for each layer, its weights by input and then its biases.
        inputs, rest = divmod(len(weights) - TAIL, 128)
        if rest or not 0 < inputs <= MAX_INPUTS:
            raise ValueError(f"{len(weights)} weights are no network")
        self.inputs = inputs
        cut = inputs * 128
        self.first = [*weights[:cut], *[0.0] * (MAX_INPUTS * 128 - cut)]
        self.first_bias = list(weights[cut : cut + 128])
        self.second = list(weights[cut + 128 : cut + 4224])
        self.second_bias = list(weights[cut + 4224 : cut + 4256])
        self.third = list(weights[cut + 4256 : cut + 4512])
        self.third_bias = list(weights[cut + 4512 :])

    def run(self, features: list[int], count: int, out: list[float]) -> None:
        if not cython.compiled:
            wide, narrow, last, alive = [0.0] * 128, [0.0] * 32, [0.0] * 8, [0] * 129
        # The first layer is summed in two halves, because 64 sums fit in the registers.
        for half in range(0, 128, 64):
            self.sum_half(features, count, half, wide)
        live = 0
        for unit in range(128):
            alive[live] = unit
            live += wide[unit] > 0
        for unit in range(32):
            narrow[unit] = self.second_bias[unit]
        for index in range(live):
            level, row = wide[alive[index]], alive[index] * 32
            for unit in range(32):
                narrow[unit] += level * self.second[row + unit]
        for unit in range(8):
            last[unit] = self.third_bias[unit]
        for index in range(32):
            level = (narrow[index] + abs(narrow[index])) / 2
            for unit in range(8):
                last[unit] += level * self.third[index * 8 + unit]
        for unit in range(8):
            out[unit] = last[unit]

    def sum_half(self, features: list[int], count: int, half: int, wide: list[float]) -> None:
        if not cython.compiled:
            sums = [0.0] * 64
        for unit in range(64):
            sums[unit] = self.first_bias[half + unit]
        for index in range(count):
            row = features[index] * 128 + half
            for unit in range(64):
                sums[unit] += self.first[row + unit]
        for unit in range(64):
            wide[half + unit] = sums[unit]
