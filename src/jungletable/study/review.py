"""Reviews a record: compares each turn with the best one, given what its player could know."""

import hashlib
import json
import math
import threading
import time
from collections import defaultdict
from collections.abc import Iterable

from jungletable.bots.budget import Budget
from jungletable.records.record import Record
from jungletable.study.schemas import Decision, Outline, ReviewedTurn
from jungletable.study.turns import turns_of
from jungletable.study.win_chances import WinChances
from jungletable.support.fields import Json

_USUAL_SECONDS = 12.0
_USUAL_TURN_SECONDS = 0.4  # at the most, so that a short record is soon done
BRIEF_TURN, _BRIEF_WHOLE = 10_000, 1_500_000  # iterations
MAX_DEPTH = 2
_DEEPER = 3  # times the budget, for each further depth
_MAX_SHARES = 1.2  # most turns need only a first look, so each may take this many even shares


class Review:
    """A review takes about the budget's seconds when this many `threads` call `judge_next`.

    A budget in iterations is for each turn. A `depth` above 0 multiplies either, or the usual one.
    One that `is_brief` also stops at the iterations that help, as the page's do.
    """

    def __init__(
        self,
        record: Record,
        budget: Budget | None = None,
        *,
        threads: int = 1,
        seed: int = 0,
        depth: int = 0,
        is_brief: bool = False,
    ) -> None:
        self.cancelled = threading.Event()
        self.record = record
        self._turns = list(turns_of(record))[::-1]
        self._budget = (budget or Budget(_USUAL_SECONDS)).times(_DEEPER**depth)
        self._turn_seconds = math.inf if budget else _USUAL_TURN_SECONDS * _DEEPER**depth
        self._seconds_left = (self._budget.seconds or 0) * threads
        self._threads, self._seed, self._depth = threads, seed + depth, depth
        self._kept: dict[int, list[Decision]] = {}
        self._lock = threading.Lock()
        self.count = sum(len(turn.choices) for turn in self._turns)
        self.turn_count = len(self._turns)
        enough = min(BRIEF_TURN, _BRIEF_WHOLE // max(1, self.turn_count)) * _DEEPER**depth
        self._enough = enough if is_brief else None

    @property
    def digest(self) -> str:
        """Tells whether stored turns are about this very record."""
        played: list[object] = [self.record.start().position(), self.record.moves]
        played += self.record.stand_ins
        return hashlib.sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()

    def keep(self, stored: Iterable[list[Decision]]) -> None:
        """Takes over the turns of an earlier review of this record that went as deep."""
        self._kept = {turn[0]["index"]: turn for turn in stored if depth_of(turn) >= self._depth}
        self._seconds_left *= 1 - len(self._kept) / max(1, self.turn_count)

    @property
    def needs_search(self) -> bool:
        return any(turn.index not in self._kept for turn in self._turns)

    def outline(self) -> Outline:
        """Returns the parts of the review that need no search."""
        started = time.perf_counter()
        graph, luck = WinChances(self.record).graph_and_luck()
        self._spend((time.perf_counter() - started) * self._threads)
        guessed, count = self.record.guessed, self.count
        return {"graph": graph, "luck": luck, "guessed": guessed, "rough": False, "count": count}

    def judge_next(self) -> list[Decision]:
        """Returns the decisions of the next turn, or none at the end."""
        with self._lock:
            if not self._turns or self.cancelled.is_set():
                return []
            turn = self._turns.pop()
            if turn.index in self._kept:
                return self._kept.pop(turn.index)
            shares = max(self._threads, (len(self._turns) - len(self._kept)) / _MAX_SHARES + 1.5)
            seconds = min(max(1e-4, self._seconds_left / shares), self._turn_seconds)
            self._seconds_left -= seconds
        started = time.perf_counter()
        budget = self._budget if self._budget.iterations else Budget(seconds, self._enough)
        decisions = turn.decisions(budget, self._seed, self._depth, self.cancelled.is_set)
        self._spend(time.perf_counter() - started - seconds)
        return [] if self.cancelled.is_set() else decisions

    def _spend(self, seconds: float) -> None:
        with self._lock:
            self._seconds_left -= seconds


def depth_of(decisions: list[Decision]) -> int:
    """Returns how deep the review looked at the turn that these decisions make up."""
    turn = decisions[0]["turn"]
    assert turn
    return turn["depth"]


def sums(decisions: list[Decision], players: int) -> Json:
    """Returns what each seat has `given_away`, its `accuracy`, and its `weakness`."""
    seats = [
        [one["turn"] for one in decisions if one["turn"] and one["seat"] == seat]
        for seat in range(players)
    ]
    return {
        "given_away": [round(sum(t["loss"] for t in own if t["verdict"]), 4) for own in seats],
        "accuracy": [mean_accuracy(own) if own else None for own in seats],
        "weakness": [costliest_kind(own) for own in seats],
    }


def mean_accuracy(turns: list[ReviewedTurn]) -> float:
    """To a tenth. It counts in whole tenths and rounds a half up, so the page gets the same."""
    tenths = sum(round(10 * turn["accuracy"]) for turn in turns)
    return math.floor(tenths / len(turns) + 0.5) / 10


def costliest_kind(turns: list[ReviewedTurn]) -> str | None:
    costs = defaultdict[str, float](float)
    for turn in turns:
        if turn["kind"]:
            costs[turn["kind"]] += turn["cost"]
    return max(costs, key=costs.__getitem__, default=None)
