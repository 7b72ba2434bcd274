"""How squares, moves and the steps of a turn are numbered in the kernel."""

from functools import cache
from typing import Final

# A square is an index into a 64 x 64 grid, which no game can leave.
SIDES: Final = "NESW"
STEP: Final = (-64, 1, 64, -1)  # to the neighbour on each side
JUNGLE_REACH: Final = 27
WORKER_REACH: Final = 28


def square_at(x: int, y: int) -> int:
    return (y + 32) * 64 + x + 32


def point_of(square: int) -> tuple[int, int]:
    return square % 64 - 32, square // 64 - 32


@cache
def square_name(square: int) -> str:
    return "{},{}".format(*point_of(square))


@cache
def is_jungle(square: int) -> bool:
    return sum(point_of(square)) % 2 == 0


# A move is verb << 16 | what << 12 | square. `what` is a shape, a jungle tile, a way, the cacao
# to keep, or for USE workers << 2 | side.
DRAW, REVEAL, PLACE, OVERBUILD, FILL, KEEP, USE = range(7)


def pack(verb: int, what: int, square: int = 0) -> int:
    return verb << 16 | what << 12 | square


def unpack(move: int) -> tuple[int, int, int]:
    return move >> 16, move >> 12 & 15, move & 4095


DEALING, PLACING, FILLING, WORKING, DRAWING, REFILLING, FINISHED = range(7)
PHASE_NAMES: Final = ("deal", "place", "fill", "work", "draw", "refill", "over")


# An active edge is tile << 16 | workers << 14 | side << 12 | square.
def unpack_edge(edge: int) -> tuple[int, int, int, int]:
    """The square, the side, the workers and the jungle tile that they face."""
    return edge & 4095, edge >> 12 & 3, edge >> 14 & 3, edge >> 16
