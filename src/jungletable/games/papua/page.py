"""What only the page asks of Papua, so that it restates no rule, limit or notation."""

from typing import Annotated

from jungletable.games.papua.formats.notation import write_move
from jungletable.games.papua.rules.bits import FIRST_SHIFT
from jungletable.games.papua.rules.boards import BOARDS, LONGEST, SHORTEST
from jungletable.games.papua.rules.codes import POT
from jungletable.support.fields import Field
from jungletable.support.json_schema import Description, Extensible


class PapuaFacts(Extensible):
    boards: Annotated[dict[str, str], Description("The named ones, with their letters")]
    shortest: int
    longest: int
    spaces: Annotated[str, Description("A letter for each kind")]
    safe_spaces: Annotated[str, Description("The kinds on which an islander can stay")]
    die_faces: int


def facts() -> PapuaFacts:
    return {
        "boards": dict(BOARDS),
        "shortest": SHORTEST,
        "longest": LONGEST,
        "spaces": "socg",
        "safe_spaces": "sog",
        "die_faces": 6,
    }


def write_fields(fields: Field) -> str:
    if "first" not in fields:
        return "pass"
    first, last = (fields[key].integer(POT, LONGEST) for key in ("first", "last"))
    return write_move((first << FIRST_SHIFT) | last)
