"""How the kernel numbers squares, moves and the phases of a turn. See also `bits.py`."""

from functools import cache
from typing import Final

from jungletable.games.cacao.rules import bits

SIDES: Final = "NESW"
STEP: Final = (-bits.ROW, 1, bits.ROW, -1)  # to the neighbour on each side
BASE_REACH: Final = 28  # how far from the start a worker tile can lie
MAX_REACH: Final = 45  # likewise, in the Big Game


def square_at(x: int, y: int) -> int:
    return (y + bits.CENTRE) * bits.ROW + x + bits.CENTRE


def point_of(square: int) -> tuple[int, int]:
    return square % bits.ROW - bits.CENTRE, square // bits.ROW - bits.CENTRE


@cache
def square_name(square: int) -> str:
    return "{},{}".format(*point_of(square))


@cache
def is_jungle(square: int) -> bool:
    return sum(point_of(square)) % 2 == 0


DRAW, REVEAL, PLACE, OVERBUILD, FILL, KEEP, USE = range(7)
# The modules' verbs. The last two are a `use` that also names bars, or that names gems.
HUT, GEM, MAP, BUILD, TAKE, USE_BARS, USE_GEMS = range(7, 14)
# What a journal notes, beside USE and TAKE.
MASK, FARMER, FAVOUR, EMPEROR = range(14, 18)


def pack(verb: int, what: int, square: int = 0) -> int:
    return bits.move_of(verb, what) | square


def pack_use(square: int, side: int, use: int, verb: int = USE) -> int:
    return pack(verb, 0, square) | (use << bits.WORKERS_SHIFT) | (side << bits.SIDE_SHIFT)


def unpack(move: int) -> tuple[int, int, int]:
    return bits.verb_of(move), bits.what_of(move), move & bits.SQUARE_MASK


DEALING, PLACING, FILLING, WORKING, DRAWING, REFILLING, FINISHED = range(7)
DEALING_HUTS, TAKING, BUILDING = range(7, 10)
PHASE_NAMES: Final = (
    "deal",
    "place",
    "fill",
    "work",
    "draw",
    "refill",
    "over",
    "huts",
    "take",
    "build",
)
MID_TURN: Final = (FILLING, WORKING, TAKING, BUILDING)


def unpack_edge(edge: int) -> tuple[int, int, int, int]:
    """Returns an edge's square, side, workers and jungle tile. Also reads a `use` move."""
    return edge & bits.SQUARE_MASK, bits.side_of(edge), bits.workers_of(edge), bits.tile_of(edge)
