"""A game drawn in the terminal."""

from collections.abc import Sequence
from itertools import zip_longest

from jungletable.bots.levels import LEVELS
from jungletable.cli.output.terminal import console, language, words
from jungletable.core.drawing import seat_letter, styled_lines
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.state import State
from jungletable.records.record import Record
from jungletable.support.text import printable


def seat_names(record: Record) -> list[str]:
    """A bot is named by its level and its letter, so that two alike can be told apart."""
    names = []
    for seat, name, kind in zip_longest(range(record.players), record.names, record.seats):
        if kind in LEVELS:
            names.append(words("cli.bot", level=kind, letter=seat_letter(seat)))
        else:
            own_bot = f"{kind} ({seat_letter(seat)})" if kind and ":" in kind else ""
            names.append(
                printable(name or own_bot) or words("cli.player", letter=seat_letter(seat))
            )
    return names


def show(
    state: State, seats: Sequence[int], names: Sequence[str], winners: list[int] | None
) -> None:
    """Draws the board with these seats' secrets, and the result if there is one."""
    from rich.text import Text

    kernel = kernel_of(state).seen_by(list(seats))
    picture = styled_lines(game_of(state), kernel, seats, names, language())
    console().print(Text("\n").join(Text.assemble(*line) for line in picture))
    if winners:
        listed = words("cli.and").join(names[seat] for seat in winners)
        print(words("cli.winners", names=listed, count=len(winners)))
