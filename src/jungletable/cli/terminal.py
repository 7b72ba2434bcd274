"""The terminal's language, and a game drawn in it."""

import locale
import os
import sys
from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from jungletable.bots.levels import LEVELS
from jungletable.core.errors import Refusal
from jungletable.core.game import seat_letter
from jungletable.core.kernel import COMPILED
from jungletable.core.messages import LANGUAGES, say
from jungletable.core.state import State
from jungletable.core.text import printable
from jungletable.records.record import Record

if TYPE_CHECKING:
    from rich.console import Console

_SETTINGS = ("JUNGLETABLE_LANG", "LC_ALL", "LC_MESSAGES", "LANG")


def language() -> str:
    setting = next(filter(None, map(os.environ.get, _SETTINGS)), None) or locale.getlocale()[0]
    wanted = (setting or "")[:2].lower()
    return wanted if wanted in LANGUAGES else LANGUAGES[0]


def words(key: str, /, **arguments: object) -> str:
    return say(language(), key, **arguments)


def tell(refusal: Refusal) -> str:
    return refusal.say(language())


def warn_if_uncompiled() -> None:
    if not COMPILED:
        print(words("cli.uncompiled"), file=sys.stderr)


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console  # here, because `serve` starts faster without it

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def seat_names(record: Record) -> list[str]:
    """A bot is named by its level and its letter, so that two alike can be told apart."""
    names = []
    for seat, name, kind in zip_longest(range(record.players), record.names, record.seats):
        if kind in LEVELS:
            names.append(words("cli.bot", level=kind, letter=seat_letter(seat)))
        else:
            names.append(printable(name or "") or words("cli.player", letter=seat_letter(seat)))
    return names


def show(state: State, seats: Sequence[int], names: Sequence[str]) -> None:
    """Draws the board with these seats' secrets, and the result if there is one."""
    from rich.text import Text

    game, kernel = state._game, state._kernel.seen_by(list(seats))
    picture = game.draw(game.position(kernel, seats), game.details(kernel), names, language())
    console().print(Text("\n").join(Text.assemble(*line) for line in picture))
    if state.winners is not None:
        winners = words("cli.and").join(names[seat] for seat in state.winners)
        print(words("cli.winners", names=winners, count=len(state.winners)))
