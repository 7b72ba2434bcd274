"""Estimates the win chances and final scores after a few plans for a turn.

A search first finds the good moves, but looks deepest at its favourite. So each plan is then
searched again on its own, with an equal share of the budget.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jungletable.bots.expectimax.clock import Clock
from jungletable.bots.expectimax.model import SCORES
from jungletable.bots.expert import Expert
from jungletable.bots.registry import ai_of
from jungletable.bots.search import Budget
from jungletable.core.internals import kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.view import View

__all__ = ["Budget", "Estimate", "compare"]

# Shares of the budget.
_RANKING, _COMPLETING, _MEASURING = 0.4, 0.1, 0.5
_THOROUGH_WIDTH = 32  # moves


@dataclass(frozen=True)
class Estimate:
    """What a plan leads to. `line` runs up to the first chance move or other seat's choice."""

    seat: int
    line: tuple[int, ...]
    reward: float  # what the search maximises: in Cacao points, in Papua the win chance
    error: float  # how far the seat's own chance moved in the second half of the search
    chances: tuple[float, ...]
    scores: tuple[float, ...]

    @property
    def move(self) -> int:
        return self.line[0]

    def chance(self, seat: int) -> float:
        return self.chances[seat]

    def score(self, seat: int) -> float:
        """The expected final score, or 0 in a game without points."""
        return self.scores[seat]


def compare(
    view: View,
    budget: Budget,
    *,
    finalists: int = 1,
    played: Sequence[int] | None = None,
    seed: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
    thorough: bool = False,
) -> list[Estimate]:
    """Returns estimates of the best plans, best first. The finalists differ in their first move.

    `played` is a whole line, or its first moves, which the search completes. Its estimate is
    always in the result. With `thorough`, moves that the policy rates low are tried too.
    """
    kernel = kernel_of(view)
    search = _Search(kernel, seed, max(finalists, _THOROUGH_WIDTH * thorough), cancelled)
    sensible = ai_of(kernel).sensible_moves(kernel)
    moves = search.rank(kernel, sensible, budget.times(_RANKING))[:finalists]
    if len(moves) < finalists and (others := [m for m in kernel.moves() if m not in sensible]):
        moves = [*moves, *search.rank(kernel, others, budget.times(_COMPLETING))][:finalists]
    starts = list(dict.fromkeys([*((move,) for move in moves), *([(*played,)] if played else [])]))
    lines = dict.fromkeys(
        search.complete(start, budget.times(_COMPLETING / len(starts))) for start in starts
    )
    estimates = [search.measure(line, budget.times(_MEASURING / len(lines))) for line in lines]
    return sorted(estimates, key=lambda one: (one.move not in sensible, -one.reward))


class _Search:
    def __init__(
        self, kernel: Kernel, seed: int, width: int, cancelled: Callable[[], bool]
    ) -> None:
        self._ai, self._expert = ai_of(kernel), Expert(kernel, seed, root_width=width)
        self._kernel, self._cancelled = kernel, cancelled

    def rank(self, kernel: Kernel, moves: list[int], budget: Budget) -> list[int]:
        if len(moves) == 1:
            return moves
        return self._expert.rank(kernel, moves, Clock(budget, self._cancelled))

    def complete(self, start: Sequence[int], budget: Budget) -> tuple[int, ...]:
        line, after = [*start], self._after(start)
        while after.actor == self._kernel.actor:
            moves = self._ai.sensible_moves(after)
            budget = budget.times(0.5 if len(moves) > 1 else 1)
            line.append(self.rank(after, moves, budget)[0])
            after.play(line[-1])
        return tuple(line)

    def measure(self, line: tuple[int, ...], budget: Budget) -> Estimate:
        seat, players = self._kernel.actor, self._kernel.players
        clock = Clock(budget, self._cancelled)
        found = self._expert.evaluate(self._after(line).simplified(), seat, clock)
        chances = tuple(min(max(chance, 0.0), 1.0) for chance in found.values[:players])
        has_points = self._expert.model.point_reward > 0
        scores = found.values[SCORES : SCORES + players] if has_points else [0.0] * players
        return Estimate(seat, line, found.reward, found.error, chances, tuple(scores))

    def _after(self, moves: Sequence[int]) -> Kernel:
        after = self._kernel.clone()
        for move in moves:
            after.play(move)
        return after
