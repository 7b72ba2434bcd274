"""Estimates the win chances and final scores after a few plans for a turn.

A search first finds the good moves, but looks deepest at its favourite. So each plan is then
searched again on its own, with an equal share of the budget.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jungletable.bots.budget import Budget, Clock
from jungletable.bots.expert import Expert, Line
from jungletable.bots.ranking import Prospect
from jungletable.bots.registry import ai_of
from jungletable.core.internals import kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.view import View

# Shares of the budget.
_RANKING, _COMPLETING, _MEASURING = 0.4, 0.1, 0.5
_THOROUGH_WIDTH = 32  # moves


@dataclass(frozen=True)
class Estimate:
    """What a plan leads to. `line` runs up to the first chance move or other seat's choice."""

    seat: int
    line: tuple[int, ...]
    prospect: Prospect  # by which plans are ranked, and which a player is shown
    error: float  # how far the seat's own chance moved in the second half of the search
    chances: tuple[float, ...]

    @property
    def move(self) -> int:
        return self.line[0]

    def chance(self, seat: int) -> float:
        return self.chances[seat]


def compare(
    view: View,
    budget: Budget,
    *,
    finalists: int = 1,
    played: Sequence[int] | None = None,
    seed: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
    thorough: bool = False,
    among: Sequence[int] | None = None,
) -> list[Estimate]:
    """Returns estimates of the best plans, best first. The finalists differ in their first move.

    `played` is a whole line, or its first moves, which the search completes. Its estimate is
    always in the result. With `thorough`, moves that the policy rates low are tried too.
    `among` limits the first moves.
    """
    kernel = kernel_of(view)
    search = _Search(kernel, seed, max(finalists, _THOROUGH_WIDTH * thorough), cancelled)
    allowed = [*(among or kernel.moves())]
    sensible = [move for move in ai_of(kernel).sensible_moves(kernel) if move in allowed] or allowed
    plans = search.rank(kernel, sensible, budget.times(_RANKING))[:finalists]
    if len(plans) < finalists and (others := [m for m in allowed if m not in sensible]):
        plans = [*plans, *search.rank(kernel, others, budget.times(_COMPLETING))][:finalists]
    # The first search has seen further, but may have dropped a plan's best end. So both are tried.
    starts = [start for plan in plans for start in (plan[:1], search.playable(plan))]
    starts = list(dict.fromkeys([*starts, *([(*played,)] if played else [])]))
    unfinished = max(1, sum(not search.is_whole(start) for start in starts))
    lines = dict.fromkeys(
        search.complete(one, budget.times(_COMPLETING / unfinished)) for one in starts
    )
    estimates = [search.measure(line, budget.times(_MEASURING / len(lines))) for line in lines]
    estimates.sort(key=lambda one: (one.move in sensible, one.prospect), reverse=True)
    kept = {one.move: one for one in reversed(estimates)}.values()
    own = estimate_of(estimates, played) if played else None
    return [one for one in estimates if one in kept or one is own]


def estimate_of(estimates: list[Estimate], played: Sequence[int]) -> Estimate:
    """Returns the best of the estimates whose line starts with these moves."""
    return next(one for one in estimates if one.line[: len(played)] == tuple(played))


def best_plans(
    view: View, budget: Budget, count: int, seed: int, cancelled: Callable[[], bool] = lambda: False
) -> list[Estimate]:
    """For a player to see, so their figures are in order.

    A move that wastes a free gain is listed last. If only the search's noise lifts its figures
    above a sound move's, it is left out.
    """
    shown = list[Estimate]()
    for one in compare(view, budget, finalists=count, seed=seed, cancelled=cancelled):
        if not shown or one.prospect <= shown[-1].prospect:
            shown.append(one)
    return shown


class _Search:
    def __init__(
        self, kernel: Kernel, seed: int, width: int, cancelled: Callable[[], bool]
    ) -> None:
        self._ai, self._expert = ai_of(kernel), Expert(kernel, seed, root_width=width)
        self._kernel, self._cancelled = kernel, cancelled

    def rank(self, kernel: Kernel, moves: list[int], budget: Budget) -> list[Line]:
        if len(moves) == 1:
            return [(moves[0],)]
        return self._expert.rank(kernel, moves, Clock(budget, self._cancelled))

    def playable(self, plan: Line) -> Line:
        """The start of a search's plan that a player can follow, and that wastes nothing."""
        count, after = 1, self._after(plan[:1])
        while count < len(plan) and after.actor == self._kernel.actor:
            if plan[count] not in self._ai.sensible_moves(after):
                break
            after.play(plan[count])
            count += 1
        return plan[:count]

    def is_whole(self, line: Line) -> bool:
        return self._after(line).actor != self._kernel.actor

    def complete(self, start: Sequence[int], budget: Budget) -> tuple[int, ...]:
        line, after = [*start], self._after(start)
        while after.actor == self._kernel.actor:
            moves = self._ai.sensible_moves(after)
            budget = budget.times(0.5 if len(moves) > 1 else 1)
            line.append(self.rank(after, moves, budget)[0][0])
            after.play(line[-1])
        return tuple(line)

    def measure(self, line: tuple[int, ...], budget: Budget) -> Estimate:
        seat, players = self._kernel.actor, self._kernel.players
        clock = Clock(budget, self._cancelled)
        found = self._expert.evaluate(self._after(line).simplified(), seat, clock)
        chances = tuple(min(max(chance, 0.0), 1.0) for chance in found.values[:players])
        return Estimate(seat, line, found.prospect, found.error, chances)

    def _after(self, moves: Sequence[int]) -> Kernel:
        after = self._kernel.clone()
        for move in moves:
            after.play(move)
        return after
