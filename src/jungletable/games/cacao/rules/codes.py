"""How the kernel numbers squares, moves and the phases of a turn. See also `bits.py`."""

from functools import cache
from typing import Final

from jungletable.games.cacao.rules import bits

SIDES: Final = "NESW"
STEP: Final = (-bits.ROW, 1, bits.ROW, -1)  # to the neighbour on each side
JUNGLE_REACH: Final = 27
WORKER_REACH: Final = 28
_CENTRE = bits.ROW // 2


def square_at(x: int, y: int) -> int:
    return (y + _CENTRE) * bits.ROW + x + _CENTRE


def point_of(square: int) -> tuple[int, int]:
    return square % bits.ROW - _CENTRE, square // bits.ROW - _CENTRE


@cache
def square_name(square: int) -> str:
    return "{},{}".format(*point_of(square))


@cache
def is_jungle(square: int) -> bool:
    return sum(point_of(square)) % 2 == 0


DRAW, REVEAL, PLACE, OVERBUILD, FILL, KEEP, USE = range(7)


def pack(verb: int, what: int, square: int = 0) -> int:
    return verb << bits.VERB_SHIFT | what << bits.WHAT_SHIFT | square


def pack_use(square: int, side: int, workers: int) -> int:
    return pack(USE, 0, square) | workers << bits.WORKERS_SHIFT | side << bits.SIDE_SHIFT


def unpack(move: int) -> tuple[int, int, int]:
    what = move >> bits.WHAT_SHIFT & bits.WHAT_MASK
    return move >> bits.VERB_SHIFT, what, move & bits.SQUARE_MASK


DEALING, PLACING, FILLING, WORKING, DRAWING, REFILLING, FINISHED = range(7)
PHASE_NAMES: Final = ("deal", "place", "fill", "work", "draw", "refill", "over")


def unpack_edge(edge: int) -> tuple[int, int, int, int]:
    """Returns an edge's square, side, workers and jungle tile. Also reads a USE move."""
    side = edge >> bits.SIDE_SHIFT & bits.SIDE_MASK
    workers = edge >> bits.WORKERS_SHIFT & bits.WORKERS_MASK
    return edge & bits.SQUARE_MASK, side, workers, edge >> bits.TILE_SHIFT
