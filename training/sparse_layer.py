"""The network's first layer and its gradient, in Numba. PyTorch takes five times as long."""

from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from jungletable.games.cacao.rules.tiles import WORKERS
from training.dataset import Dataset

Array = NDArray[Any]
_WORKERS = np.array(WORKERS)
F = TypeVar("F")


def _compiled(function: F) -> F:
    return cast(F, njit(fastmath=True, cache=True)(cast(Any, function)))


@_compiled
def _add_rows(out: Array, table: Array, rows: Array) -> None:
    for row in rows:
        source = table[row]
        for unit in range(len(out)):
            out[unit] += source[unit]


@_compiled
def _spread(gradient: Array, table: Array, rows: Array) -> None:
    for row in rows:
        target = table[row]
        for unit in range(len(gradient)):
            target[unit] += gradient[unit]


@_compiled
def _sum(out: Array, start: Array, table: Array, rows: Array) -> None:
    for unit in range(len(out)):
        out[unit] = start[unit]
    _add_rows(out, table, rows)


@_compiled
def forward(
    data: Dataset, batch: Array, players: int, size: int, bags: Array, items: Array, sides: Array
) -> tuple[Array, Array, Array]:
    """Returns each seat's 320 values, the sides' rating of each choice, and each item's values."""
    seats = np.zeros((len(batch), players, 320), np.float32)
    ratings = np.zeros((len(batch), data.choices.shape[1]), np.float32)
    count = (data.item_ends[batch, players] - data.item_ends[batch, 0]).sum() // size
    values, side_values, done = np.empty((count, 64), np.float32), np.empty(64, np.float32), 0
    for index, example in enumerate(batch):
        table, ends, first = np.zeros(192, np.float32), data.item_ends[example], done
        _add_rows(table, bags, data.bags[example, 6, : data.bag_sizes[example, 6]])
        for seat in range(players):
            out = seats[index, seat]
            _sum(out[:192], table, bags, data.bags[example, seat, : data.bag_sizes[example, seat]])
            sums, maxima = out[192:256], out[256:]
            for at in range(ends[seat], ends[seat + 1], size):
                item = values[done]
                _sum(item, out, items, data.items[at : at + size])
                for unit in range(64):
                    sums[unit] += max(item[unit], np.float32(0))
                    maxima[unit] = max(maxima[unit], item[unit])
                done += 1
        for choice in range(data.choices.shape[1] if len(data.choices) else 0):
            square, way = (
                int(data.choices[example, choice, 0]),
                int(data.choices[example, choice, 1]),
            )
            at = ends[data.movers[example]] + square * size
            for side in range(4 if square >= 0 else 0):
                rows = data.items[at + 2 * side : at + 2 * side + 2]
                _sum(side_values, values[first + (at - ends[0]) // size], items, rows)
                weights, rating = sides[_WORKERS[way * 4 + side]], np.float32(0)
                for unit in range(64):
                    rating += max(side_values[unit], np.float32(0)) * weights[unit]
                ratings[index, choice] += rating
    return seats, ratings, values


@_compiled
def backward(
    data: Dataset,
    batch: Array,
    size: int,
    weights: tuple[Array, Array, Array],
    results: tuple[Array, Array],
    gradients: tuple[Array, Array],
) -> tuple[Array, Array, Array]:
    """Returns the gradients of the three weights, from those of the seats and the ratings."""
    (bags, items, sides), (seats, values), (by_seats, by_ratings) = weights, results, gradients
    by_bags, by_items, by_sides = np.zeros_like(bags), np.zeros_like(items), np.zeros_like(sides)
    players, side_values, zero, done = seats.shape[1], np.empty(64, np.float32), np.float32(0), 0
    for index, example in enumerate(batch):
        ends = data.item_ends[example]
        by_values = np.zeros(((ends[players] - ends[0]) // size, 64), np.float32)
        for choice in range(data.choices.shape[1] if len(data.choices) else 0):
            square, way = (
                int(data.choices[example, choice, 0]),
                int(data.choices[example, choice, 1]),
            )
            at, by_rating = ends[data.movers[example]] + square * size, by_ratings[index, choice]
            for side in range(4 if square >= 0 else 0):
                rows, number = data.items[at + 2 * side : at + 2 * side + 2], (at - ends[0]) // size
                _sum(side_values, values[done + number], items, rows)
                workers, by_item = _WORKERS[way * 4 + side], by_values[number]
                own, by_own = sides[workers], by_sides[workers]
                for unit in range(64):
                    by_own[unit] += by_rating * max(side_values[unit], zero)
                    side_values[unit] = by_rating * own[unit] * (side_values[unit] > 0)
                    by_item[unit] += side_values[unit]
                _spread(side_values, by_items, rows)
        by_table = np.zeros(192, np.float32)
        for seat in range(players):
            by_seat, maxima = by_seats[index, seat].copy(), seats[index, seat, 256:]
            by_sums, by_maxima = by_seats[index, seat, 192:256], by_seat[256:].copy()
            for at in range(ends[seat], ends[seat + 1], size):
                item, by_item = values[done], by_values[(at - ends[0]) // size]
                for unit in range(64):
                    by_maximum = by_maxima[unit] * (item[unit] == maxima[unit])
                    by_maxima[unit] -= by_maximum  # of equal items, only the first gets it
                    pooled = by_sums[unit] + by_maximum
                    by_item[unit] += pooled * (item[unit] > 0)
                for unit in range(64):
                    by_seat[unit] += by_item[unit]
                _spread(by_item, by_items, data.items[at : at + size])
                done += 1
            _spread(
                by_seat[:192], by_bags, data.bags[example, seat, : data.bag_sizes[example, seat]]
            )
            by_table += by_seat[:192]
        _spread(by_table, by_bags, data.bags[example, 6, : data.bag_sizes[example, 6]])
    by_items[0] = 0
    return by_bags, by_items, by_sides
