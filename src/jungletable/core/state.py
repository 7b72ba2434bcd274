# cython: binding=False, nonecheck=True, embedsignature=True, embedsignature.format=clinic
"""A game in progress. Compiled, because programs call it in their inner loops.

The first line makes its methods plain C ones, which are quicker to call, and makes a state
that was never initialised raise an error.
"""

import operator
import random
from collections.abc import Iterator
from typing import Any

import cython

from jungletable.core.drawing import plain_text, sketch_of
from jungletable.core.errors import IllegalMove
from jungletable.core.game import AnyGame
from jungletable.core.kernel import Kernel
from jungletable.core.keys import position_key
from jungletable.core.move import CHANCE, MAX_MOVES, OVER, Event, Move
from jungletable.core.move_cache import MoveCache
from jungletable.core.turns import Turn, turns_from
from jungletable.core.view import View
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field, Json
from jungletable.support.text import plain, quoted

if not cython.compiled:
    from jungletable.core.kernel import list_codes, play_code

_MAX_MOVE_LENGTH = 200  # letters


class State:
    """The whole truth about one game. `new_game` and `load_position` make one."""

    def __init__(self, game: AnyGame, kernel: Kernel) -> None:
        if kernel is None:
            raise TypeError("a State is made by new_game or load_position")
        self._game = game
        self._kernel = kernel
        self._cache = game.cache
        self._codes = game.codes

    @property
    def game(self) -> str:
        """The game's name."""
        return self._game.name

    @property
    def players(self) -> int:
        return self._kernel.players

    @property
    def options(self) -> Json:
        """Every option of the game, also those left at their default."""
        return self._game.options(self._kernel)

    @property
    def to_move(self) -> int | None:
        """A seat, `CHANCE`, or `None` when the game is over."""
        return None if self._kernel.actor == OVER else self._kernel.actor

    @property
    def winners(self) -> list[int] | None:
        """The seats that won, or `None` until the game is over."""
        return self._kernel.winners()

    @property
    def scores(self) -> list[int]:
        """Each seat's score if the game ended now; in Papua its furthest space."""
        return self._kernel.scores()

    def legal_moves(self) -> list[Move]:
        """Every legal move, chance outcomes too."""
        return listed(self._kernel, self._cache)

    def play(self, move: Move | str) -> None:
        """Plays a move or its text, or raises `IllegalMove` and changes nothing."""
        code = self._code(move)
        if not play_code(self._kernel, code):
            raise self._why_not(code)

    def events(self, move: Move | str) -> list[Event]:
        """What a move would cause, up to the next chance or choice. Nothing is played."""
        code = self._code(move)
        if code not in list_codes(self._kernel):
            raise self._why_not(code)
        return self._game.events(self._kernel, code)

    def turns(self) -> Iterator[Turn]:
        """Each distinct result of the mover's choices, up to chance or another seat's choice."""
        return turns_from(self.copy())

    def chances(self) -> dict[Move, float]:
        """The probability of each outcome; empty unless chance is to move."""
        if self._kernel.actor != CHANCE:
            return {}
        weights = self._kernel.weights()
        total = sum(weights.values())
        return {self._game.move(code): weight / total for code, weight in weights.items()}

    def play_chance(self, rng: random.Random | None = None) -> Move:
        """Plays and returns one draw or roll, from `rng` or else the operating system."""
        odds = self.chances()
        if not odds:
            raise IllegalMove("move.no_chance")
        source = random.SystemRandom() if rng is None else rng
        if not hasattr(source, "random"):  # all that is used of it, so NumPy's will do too
            raise Field(rng, "rng").refuse("field.not_rng")
        move = random.Random.choices(source, list(odds), list(odds.values()))[0]
        self.play(move)
        return move

    def playouts(self, n: int, seed: int) -> list[float]:
        """Each seat's share of the wins in `n` uniformly random games from here."""
        return self._kernel.playouts(Field(n, "n").integer(1, 10**12), operator.index(seed))

    def view(self, seat: int | None) -> View:
        """What that seat may know; `None` is a spectator."""
        if seat is None:
            return View(self._game, self._kernel.seen_by([]), None)
        known = Field(seat, "seat").integer(0, self.players - 1)
        return View(self._game, self._kernel.seen_by([known]), known)

    def position(self) -> Json:
        """The state as JSON, which `load_position` reads back."""
        return self._game.position(self._kernel, range(self.players))

    def key(self) -> bytes:
        """Equal for equal positions, however they were reached. For a set or a dictionary."""
        return position_key(self.position(), self._game.unordered)

    def copy(self) -> "State":
        return State(self._game, self._kernel.clone())

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return read_state, (self._game, self.position())

    def __repr__(self) -> str:
        return f"<State {self.game} players={self.players} to_move={self.to_move}>"

    def __str__(self) -> str:
        return plain_text(self._game, self._kernel, range(self.players))

    def _repr_svg_(self) -> str:
        return sketch_of(self._game, self._kernel, range(self.players)).svg()

    def _code(self, move: object) -> int:
        if not isinstance(move, str):
            raise IllegalMove("move.not_text", got=quoted(move))
        code = self._codes.get(move)
        if code is not None:
            return code
        if len(move) > _MAX_MOVE_LENGTH:
            raise IllegalMove("move.too_long", most=_MAX_MOVE_LENGTH)
        return self._game.notation.read(plain(move))

    def _why_not(self, code: int) -> Refusal:
        if self._kernel.actor == OVER:
            return IllegalMove("move.over")
        return self._game.why_not(self._kernel, code)


def listed(kernel: Kernel, cache: MoveCache) -> list[Move]:
    if not cython.compiled:
        codes = [0] * MAX_MOVES
    return [cache.move(codes[index]) for index in range(kernel.list_moves(codes))]


def read_state(game: AnyGame, position: object) -> State:
    field = Field(position)
    kernel = game.setup_of(field)
    return State(game, game.read_position(kernel, field, range(kernel.players)))
