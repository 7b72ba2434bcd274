"""Makes entrants from the bots, budgets and timeouts that a user gives."""

from collections.abc import Sequence
from typing import TypeVar

from jungletable.arena.entrants import BotClass, Entrant
from jungletable.arena.time_limits import read_limits
from jungletable.bots.budget import Budget
from jungletable.bots.levels import read_budget
from jungletable.support.errors import Refusal, locate

T = TypeVar("T")
_USUAL_SECONDS = 0.1


def lineup(
    bots: Sequence[object],
    seconds: float | Sequence[float] | None,
    iterations: int | Sequence[int] | None,
    timeout: float | None,
    start_timeout: float | None = None,
) -> list[Entrant]:
    """A budget is one number for all bots, or one for each. No bot's code is loaded yet."""
    limits = read_limits(timeout, start_timeout)
    if seconds is iterations is None:
        seconds = _USUAL_SECONDS
    times, counts = _each(seconds, len(bots), "seconds"), _each(iterations, len(bots), "iterations")
    pairs = list(zip(bots, map(read_budget, times, counts), strict=True))
    entrants = []
    for bot, budget in pairs:
        name, kind = (bot, None) if isinstance(bot, str) else _named_class(bot)
        is_ambiguous = any(other == bot and theirs != budget for other, theirs in pairs)
        note = _described(budget) if is_ambiguous else ""
        entrants.append(Entrant(name, budget, limits=limits, kind=kind, note=note))
    return entrants


def _each(given: T | Sequence[T] | None, count: int, field: str) -> Sequence[T | None]:
    values = list(given) if isinstance(given, list | tuple) else [given]
    if len(values) not in (1, count) or (given is not None and None in values):
        raise locate(Refusal("arena.budget_count", count=count), field=field)
    return values * (count // len(values))  # type: ignore[return-value]


def _named_class(bot: object) -> tuple[str, BotClass]:
    if not isinstance(bot, type):
        raise Refusal("arena.not_a_class", kind=type(bot).__name__)
    return bot.__name__, BotClass(bot)


def _described(budget: Budget) -> str:
    return f"{budget.seconds:g} s" if budget.seconds else f"{budget.iterations} it."
