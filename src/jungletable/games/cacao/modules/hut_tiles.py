"""The fourteen huts, and the twelve two-sided tiles that show them."""

from collections.abc import Sequence
from typing import Final, NamedTuple


class Hut(NamedTuple):
    name: str
    cost: int
    bonus: int = 0  # at the end, whatever else happened


# A hut's code is its index.
HUTS: Final = (
    Hut("crier", 4),
    Hut("hermit", 6),
    Hut("roadworker", 6),
    Hut("trader", 6),
    Hut("farmer", 8),
    Hut("shaman", 8),
    Hut("monk", 10),
    Hut("builder", 10),
    Hut("foreman", 12),
    Hut("fountain", 12),
    Hut("daughter", 14, 4),
    Hut("son", 16, 4),
    Hut("wife", 20, 5),
    Hut("chief", 24, 6),
)
CRIER, HERMIT, ROADWORKER, TRADER, FARMER, SHAMAN, MONK, BUILDER, FOREMAN, FOUNTAIN = range(10)
NO_HUT: Final = len(HUTS)  # in the move `build none`
HUT_NAMES: Final = tuple(hut.name for hut in HUTS)

FACES: Final = (
    ("crier", "hermit"),
    ("hermit", "crier"),
    ("trader", "farmer"),
    ("roadworker", "shaman"),
    ("shaman", "builder"),
    ("farmer", "monk"),
    ("monk", "daughter"),
    ("builder", "son"),
    ("fountain", "trader"),
    ("foreman", "roadworker"),
    ("wife", "fountain"),
    ("chief", "foreman"),
)


def can_show(huts: Sequence[str], faces: Sequence[tuple[str, str]] = FACES) -> bool:
    """Returns whether each of the huts can come from a different one of the tiles."""
    return not huts or any(
        can_show(huts[1:], [*faces[:index], *faces[index + 1 :]])
        for index, tile in enumerate(faces)
        if huts[0] in tile
    )
