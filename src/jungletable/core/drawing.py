"""A position for a terminal, for `print` and for a notebook."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE
from jungletable.support.fields import Json
from jungletable.support.svg import Sketch

if TYPE_CHECKING:  # a game holds its `Drawing`
    from jungletable.core.game import AnyGame

Picture = list[list[tuple[str, str]]]  # lines of (text, Rich style)
SEAT_STYLES = ("red", "blue", "magenta", "white", "green", "yellow")


class Drawing(NamedTuple):
    """Each is given a position and its `Game.details`."""

    draw: Callable[[Json, Json, Sequence[str], str], Picture]  # with the names and a language
    sketch: Callable[[Json, Json], Sketch]


def seat_letter(seat: int) -> str:
    return "ABCDEF"[seat]


def styled_lines(
    game: "AnyGame", kernel: Kernel, seats: Collection[int], names: Sequence[str], language: str
) -> Picture:
    """With the secrets of these seats only, as in the two below."""
    return game.drawing.draw(game.position(kernel, seats), game.details(kernel), names, language)


def plain_text(game: "AnyGame", kernel: Kernel, seats: Collection[int]) -> str:
    lines = styled_lines(game, kernel, seats, [""] * kernel.players, "en")
    texts = ("".join(text for text, _ in line).rstrip() for line in lines)
    return "\n".join([*texts, _standing(kernel)])


def sketch_of(game: "AnyGame", kernel: Kernel, seats: Collection[int]) -> Sketch:
    drawn = game.drawing.sketch(game.position(kernel, seats), game.details(kernel))
    drawn.add_line(_standing(kernel))
    return drawn


def _standing(kernel: Kernel) -> str:
    turn = "chance" if kernel.actor == CHANCE else seat_letter(max(0, kernel.actor))
    winners = " ".join(map(seat_letter, kernel.winners() or []))
    return f"Won by {winners}" if winners else f"To move: {turn}"
