"""Names the kind of a mistake, and says what it misses or gives away.

A kind is the id of the tactics lesson about it, and `GAME.mistake.KIND` is its name in words.
"""

from collections.abc import Sequence

from jungletable.core.coaching import Difference
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.view import View


def difference(view: View, worse: Sequence[int], better: Sequence[int]) -> Difference:
    """Both are legal lines of the seat to move, as in `Estimate.line`."""
    return game_of(view).coach.difference(kernel_of(view), worse, better)


def kind_of(view: View, worse: Sequence[int], better: Sequence[int]) -> str:
    return difference(view, worse, better).kind
