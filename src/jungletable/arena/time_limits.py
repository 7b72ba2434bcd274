"""How long a user's bot may take."""

from dataclasses import dataclass

from jungletable.bots.levels import read_budget
from jungletable.support.errors import located

_USUAL_START_SECONDS = 30.0


@dataclass(frozen=True)
class TimeLimits:
    """In seconds, or None for no limit."""

    move: float | None = None
    start: float | None = None  # for importing its module, making its object or a first answer


NO_LIMITS = TimeLimits()


def read_limits(timeout: float | None, start_timeout: float | None) -> TimeLimits:
    with located(field="timeout"):
        move = read_budget(timeout, None).seconds
    with located(field="start_timeout"):
        start = read_budget(start_timeout, None).seconds
    return TimeLimits(move, start or (move and max(move, _USUAL_START_SECONDS)))
