"""Splits a round's entrants into tables. Here an entrant is their index in the standings.

The aims, in order: as few repeated meetings as possible, turns at a table that is larger than
planned, and then like scores together.
"""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

Tables = list[list[int]]

_SEARCH_STEPS = 60_000
_ROUNDS_AHEAD = 6
_SWAPS = 60_000
_NEARBY = 8  # tables, among which two entrants swap
_MAX_LOOK_AHEAD = 32  # entrants; a larger field seldom runs out of new rivals


def table_sizes(entrants: int, wanted: int, allowed: Collection[int]) -> list[int] | None:
    """Sizes that differ by at most one. A table is larger than wanted only if it has to be."""
    for count in range(math.ceil(entrants / wanted), 0, -1):
        size, larger = divmod(entrants, count)
        sizes = [size + 1] * larger + [size] * (count - larger)
        if set(sizes) <= set(allowed):
            return sizes
    return None


def pair(
    meetings: Sequence[Counter[int]],
    points: Sequence[float],
    sizes: list[int],
    later_rounds: int,
    turns: Sequence[int] = (),
) -> Tables:
    """Returns the tables, the leaders' first. `meetings` counts each entrant's past rivals.

    With `turns`, each one's past rounds at a larger table, those tables go by turn as byes do:
    to whoever has had the fewest, the lowest-ranked first.
    """
    queue = sorted(range(len(turns)), key=lambda entrant: (turns[entrant], -entrant))
    met = [sum(1 << rival for rival in rivals) for rivals in meetings]
    if len(met) > _MAX_LOOK_AHEAD:
        later_rounds = 0
    strangers = min(len(met) - 1 - len(rivals) for rivals in meetings)
    later_rounds = min(later_rounds, strangers // (min(sizes) - 1) - 1)
    # A round with no repeats can still leave no such round to follow it.
    for rounds in range(1 + max(0, min(later_rounds, _ROUNDS_AHEAD)), 0, -1):
        if found := _Backtracking(sizes).first_of(rounds, met, queue):
            return sorted(map(sorted, found))
    return sorted(map(sorted, _anneal(meetings, points, sizes[::-1] if turns else sizes, turns)))


class _Backtracking:
    """Lists the rounds with no repeated meeting. Each table takes the best-ranked that fit."""

    def __init__(self, sizes: list[int]) -> None:
        self._sizes, self._steps = sizes, 0

    def first_of(self, rounds: int, met: list[int], queue: Sequence[int] = ()) -> Tables | None:
        """Returns the first of so many rounds without a repeat, or None if none are found."""
        for tables in self._by_turn((1 << len(met)) - 1, self._sizes, met, queue):
            after = met.copy()
            for table in tables:
                for entrant in table:
                    after[entrant] |= sum(1 << rival for rival in table)
            if rounds == 1 or self.first_of(rounds - 1, after):
                return tables
        return None

    def _by_turn(
        self, left: int, sizes: list[int], met: list[int], queue: Sequence[int]
    ) -> Iterator[Tables]:
        """Fills the larger tables, which come first, from the front of the queue."""
        if not queue or sizes[0] == sizes[-1]:
            yield from self._rounds(left, sizes, met)
            return
        waiting = [entrant for entrant in queue if (left >> entrant) & 1]
        for table in self._from_queue(waiting, sizes[0], met):
            rest = left - sum(1 << entrant for entrant in table)
            for others in self._by_turn(rest, sizes[1:], met, queue):
                yield [table, *others]

    def _from_queue(self, queue: list[int], size: int, met: list[int]) -> Iterator[list[int]]:
        """Each table comes before any with someone from further back."""
        if not size:
            yield []
            return
        for at, last in enumerate(queue):
            if self._steps >= _SEARCH_STEPS:
                return
            self._steps += 1
            strangers = [other for other in queue[:at] if not (met[last] >> other) & 1]
            for others in self._from_queue(strangers, size - 1, met):
                yield [*others, last]

    def _rounds(self, left: int, sizes: list[int], met: list[int]) -> Iterator[Tables]:
        if not left:
            yield []
        for size in sorted(set(sizes), reverse=True):
            at, leader = sizes.index(size), _first(left)
            for table in self._tables([leader], left & ~met[leader] & ~(1 << leader), size, met):
                rest = left - sum(1 << entrant for entrant in table)
                for others in self._rounds(rest, sizes[:at] + sizes[at + 1 :], met):
                    yield [table, *others]

    def _tables(
        self, seated: list[int], candidates: int, size: int, met: list[int]
    ) -> Iterator[list[int]]:
        if len(seated) == size:
            yield seated
            return
        while candidates.bit_count() >= size - len(seated) and self._steps < _SEARCH_STEPS:
            self._steps += 1
            entrant = _first(candidates)
            candidates ^= 1 << entrant
            yield from self._tables([*seated, entrant], candidates & ~met[entrant], size, met)


def _first(entrants: int) -> int:
    return (entrants & -entrants).bit_length() - 1


def _anneal(
    meetings: Sequence[Counter[int]],
    points: Sequence[float],
    sizes: list[int],
    turns: Sequence[int],
) -> Tables:
    """Simulated annealing by swaps. All other costs together are less than that of a repeat."""
    rng, entrants = random.Random(0), iter(range(len(points)))
    tables = [[next(entrants) for _ in range(size)] for size in sizes]
    scale = 1 / (1 + (max(points) - min(points)) ** 2) / sum(size * size for size in sizes)
    smallest, per_turn = min(sizes), 1 / (1 + 2 * sum(turns))
    scale *= per_turn if turns else 1

    def cost(entrant: int, others: list[int]) -> float:
        own, met = points[entrant], meetings[entrant]
        apart = sum(met.get(other, 0) + scale * (own - points[other]) ** 2 for other in others)
        return apart + (per_turn * turns[entrant] if turns and len(others) >= smallest else 0)

    best, excess = [table.copy() for table in tables], 0.0
    for step in range(_SWAPS if len(tables) > 1 else 0):
        start = rng.randrange(max(1, len(tables) - _NEARBY + 1))
        first, second = rng.sample(tables[start : start + _NEARBY], 2)
        one, other = first.pop(rng.randrange(len(first))), second.pop(rng.randrange(len(second)))
        change = cost(other, first) + cost(one, second) - cost(one, first) - cost(other, second)
        temperature = 0.3 * (scale if step > 0.7 * _SWAPS else 1 - step / _SWAPS)
        if change <= 0 or rng.random() < math.exp(-change / temperature):
            one, other, excess = other, one, excess + change
        first.append(one)
        second.append(other)
        if excess < -1e-12:
            best, excess = [table.copy() for table in tables], 0.0
    return best


def seat_order(past: Sequence[Sequence[tuple[int, int]]], rng: random.Random) -> list[int]:
    """Returns who takes each seat of a table, given each one's past seats and table sizes.

    Nobody repeats a seat if that can be helped, and early seats make up for late ones.
    """
    size = len(past)

    def lateness(seat: int, seats: int) -> float:
        return seat / (seats - 1) - 0.5

    def cost(own: Sequence[tuple[int, int]], seat: int) -> float:
        balance = sum(lateness(*old) for old in own) + lateness(seat, size)
        return 2 * sum(old == seat for old, _ in own) + balance**2 + rng.random() * 1e-6

    costs = [[cost(own, seat) for own in past] for seat in range(size)]
    orders = permutations(range(size))
    return list(min(orders, key=lambda order: sum(map(list.__getitem__, costs, order))))
