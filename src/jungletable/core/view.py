"""One seat's knowledge of a game."""

import operator
from typing import TYPE_CHECKING, Any

from jungletable.core.drawing import plain_text, sketch_of
from jungletable.core.game import AnyGame
from jungletable.core.kernel import Kernel
from jungletable.core.keys import position_key
from jungletable.core.move import OVER, Move
from jungletable.support.fields import Field, Json

if TYPE_CHECKING:
    from jungletable.core.state import State


class View:
    """What a seat or a spectator may know. It holds no secret of another seat."""

    def __init__(self, game: AnyGame, kernel: Kernel, seat: int | None) -> None:
        self._game = game
        self._kernel = kernel
        self._seat = seat
        self._known = [] if seat is None else [seat]  # whose secrets it holds

    @property
    def game(self) -> str:
        """The game's name."""
        return self._game.name

    @property
    def seat(self) -> int | None:
        """Whose view this is; `None` is a spectator."""
        return self._seat

    @property
    def players(self) -> int:
        return self._kernel.players

    @property
    def to_move(self) -> int | None:
        """A seat, `CHANCE`, or `None` when the game is over."""
        return None if self._kernel.actor == OVER else self._kernel.actor

    @property
    def options(self) -> Json:
        return self._game.options(self._kernel)

    @property
    def winners(self) -> list[int] | None:
        return self._kernel.winners()

    @property
    def scores(self) -> list[int]:
        return self._kernel.scores()

    def legal_moves(self) -> list[Move]:
        """This seat's moves; empty unless it is to move."""
        if self._kernel.actor != self._seat:
            return []
        return [self._game.move(code) for code in self._kernel.moves()]

    def position(self) -> Json:
        """The view as JSON, which `load_view` reads back."""
        return self._game.position(self._kernel, self._known)

    def key(self) -> bytes:
        """Equal for the states that this seat cannot tell apart. For a set or a dictionary."""
        return position_key(self.position() | {"viewer": self._seat}, self._game.unordered)

    def sample(self, seed: int) -> "State":
        """A whole state that fits this view, with the secrets made up by their true odds."""
        from jungletable.core.state import State  # a state makes views, and a view states

        return State(self._game, self._kernel.sample(operator.index(seed)))

    def __str__(self) -> str:
        return plain_text(self._game, self._kernel, self._known)

    def _repr_svg_(self) -> str:
        return sketch_of(self._game, self._kernel, self._known).svg()

    def __reduce__(self) -> tuple[Any, ...]:
        return read_view, (self._game, self.position(), self._seat)

    def __repr__(self) -> str:
        return f"<View {self.game} seat={self._seat} to_move={self.to_move}>"


def read_view(game: AnyGame, position: object, seat: int | None) -> View:
    field = Field(position)
    kernel = game.setup_of(field)
    seats = [] if seat is None else [Field(seat, "seat").integer(0, kernel.players - 1)]
    return View(
        game, game.read_position(kernel, field, seats).seen_by(seats), seats[0] if seats else None
    )
