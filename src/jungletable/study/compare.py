"""The win chances of a few moves, and whether one is really worse than another.

A search first finds the good moves. Its figures flatter the winner, so the finalists are then
measured afresh, side by side on the same draws and rolls.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle
from statistics import fmean, stdev

from jungletable.bots.guide import Guide
from jungletable.bots.registry import ai_of
from jungletable.bots.search.sequential_halving import (
    Budget,
    Candidate,
    Search,
    own_tree,
    shortlist,
)
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.view import View

VERDICTS = {"blunder": 0.15, "mistake": 0.06, "inaccuracy": 0.02}  # from this loss on
UNKNOWN_ERROR = 1.0  # of a loss that there was no time to measure
_SURE = 2.5  # standard errors by which a loss is more than noise
_BATCH = 8  # simulations
_LEAST_BATCHES = 4
# Late in Cacao no luck is left, and a long look is one line of fallible play that says 0 or 1.
_HORIZONS = (8, 2, 6, 4)  # turns, batch by batch
_SEARCH_SHARE = 0.45


@dataclass
class Weighed:
    """A move's means over batches of simulations. Equal indexes had equal luck."""

    move: int
    seat: int
    batches: list[Candidate] = field(default_factory=list)

    @property
    def reward(self) -> float:
        return fmean(batch.reward for batch in self.batches)

    def chance(self, seat: int) -> float:
        return fmean(batch.chance(seat) for batch in self.batches)

    def score(self, seat: int) -> float:
        return fmean(batch.score(seat) for batch in self.batches)

    def loss_to(self, other: "Weighed") -> "Loss":
        pairs = zip(other.batches, self.batches, strict=False)
        gaps = [theirs.chance(self.seat) - own.chance(self.seat) for theirs, own in pairs]
        error = stdev(gaps) / len(gaps) ** 0.5 if len(gaps) >= _LEAST_BATCHES else UNKNOWN_ERROR
        return Loss(fmean(gaps), error if other is not self else 0.0)


@dataclass(frozen=True)
class Loss:
    """In win chance, with its standard error."""

    size: float
    error: float

    @property
    def verdict(self) -> str | None:
        if self.size <= _SURE * self.error:
            return None
        return next((name for name, least in VERDICTS.items() if self.size >= least), None)

    @property
    def is_settled(self) -> bool:
        harmless = self.size + _SURE * self.error < min(VERDICTS.values())
        return harmless or self.error < self.size / 10


def weigh(
    view: View,
    budget: Budget,
    *,
    finalists: int = 1,
    played: int | None = None,
    seed: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
    thorough: bool = False,
) -> list[Weighed]:
    """The best moves of the view's seat, best first, and `played` among them if it is given.

    It ends early once the verdict on `played` is settled, unless it is to be `thorough`, which
    also looks at moves that the quick rating thinks little of.
    """
    started, kernel, ai = time.perf_counter(), kernel_of(view), ai_of(game_of(view))
    guide = ai.guide(kernel, learned=True)
    guide.take_care()
    if thorough:
        guide.candidates, guide.window = guide.candidates * 2, guide.window * 2
    ratings, sensible = guide.rated(kernel), ai.sensible_moves(kernel)
    ranked = shortlist(guide, {move: ratings[move] for move in sensible})
    if len(ranked) > finalists:
        Search(budget.times(_SEARCH_SHARE), cancelled).run(kernel, guide, ranked, seed)
    others = sorted(ratings, key=lambda move: -ratings[move])
    moves = list(dict.fromkeys([*(candidate.move for candidate in ranked), *others]))[:finalists]
    if played is not None and played not in moves:
        moves.append(played)

    def is_done(weighed: list[Weighed]) -> bool:
        count = len(weighed[0].batches)
        if count == 0:
            return False
        if cancelled() or (budget.seconds and time.perf_counter() - started > budget.seconds):
            return True
        spent = count * _BATCH * len(moves)
        if budget.iterations and spent >= budget.iterations * (1 - _SEARCH_SHARE):
            return True
        if played is None or thorough or count % _LEAST_BATCHES:
            return False
        best = max(weighed, key=lambda one: one.reward)
        return len(moves) == 1 or weighed[moves.index(played)].loss_to(best).is_settled

    weighed = _measure(view, guide, moves, seed + 1, is_done)
    return sorted(weighed, key=lambda one: (one.move not in sensible, -one.reward))


def _measure(
    view: View, guide: Guide, moves: list[int], seed: int, is_done: Callable[[list[Weighed]], bool]
) -> list[Weighed]:
    horizons = cycle(_HORIZONS if guide.ramp else [guide.horizon])
    guide.ramp = 0
    tree = own_tree()
    tree.plant(kernel_of(view), moves, guide, seed)
    weighed = [Weighed(move, kernel_of(view).actor) for move in moves]
    while not is_done(weighed):
        guide.horizon = next(horizons)
        for edge, one in enumerate(weighed):
            one.batches.append(Candidate(one.move, 0, edge, _BATCH, tree.sample(edge, _BATCH)))
    return weighed
