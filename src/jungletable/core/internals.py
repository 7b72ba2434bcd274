"""What the other packages may use of a `State` or `View`, beyond its public interface."""

from jungletable.core.game import AnyGame
from jungletable.core.kernel import Kernel
from jungletable.core.move import Move
from jungletable.core.state import State
from jungletable.core.view import View


def game_of(source: State | View) -> AnyGame:
    return source._game


def kernel_of(source: State | View) -> Kernel:
    """The kernel itself, not a copy. A view's kernel holds no secret of another seat."""
    return source._kernel


def code_of(state: State, move: object) -> int:
    """The kernel's number for a move, legal or not. Raises `IllegalMove` if it is no move."""
    return state._code(move)


def play_typed(state: State, text: str) -> Move:
    """Plays a move however it was typed, and returns it in the standard notation."""
    state.play(text)
    return state._game.move(state._code(text))
