"""Cacao and Papua: rules, bots and records.

The names in `__all__` are the public interface. The packages beside this file are private.
"""

from jungletable.arena.library import match
from jungletable.bots.levels import new_bot
from jungletable.bots.rivals import RIVALS
from jungletable.core.errors import IllegalMove
from jungletable.core.kernel import COMPILED
from jungletable.core.move import CHANCE, Move
from jungletable.core.state import State
from jungletable.core.turns import Turn
from jungletable.core.view import View
from jungletable.games import load_position, load_view, new_game
from jungletable.records.reader import parse_record, read_record
from jungletable.records.record import Record
from jungletable.study.results import analyse, review
from jungletable.support import version as _version
from jungletable.support.errors import Refusal

__version__ = _version.VERSION

__all__ = [
    "CHANCE",
    "COMPILED",
    "RIVALS",
    "IllegalMove",
    "Move",
    "Record",
    "Refusal",
    "State",
    "Turn",
    "View",
    "analyse",
    "load_position",
    "load_view",
    "match",
    "new_bot",
    "new_game",
    "parse_record",
    "read_record",
    "review",
]
