"""Reviews a record: compares each move with the best one, given what its player could know."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass

from jungletable.core.internals import code_of, game_of
from jungletable.core.move import CHANCE
from jungletable.core.view import View
from jungletable.records.record import Record
from jungletable.study.compare import Budget, compare
from jungletable.study.hints import advice, is_rough
from jungletable.study.verdicts import estimate_of, loss_of
from jungletable.study.win_chances import WinChances
from jungletable.support.fields import Json

USUAL_SECONDS = 12.0
_MAX_SHARES = 2.5  # most choices stop early, so each may take this many shares of the time left


@dataclass(frozen=True)
class Choice:
    index: int  # among the record's moves
    view: View
    played: int

    def reviewed(self, budget: Budget, cancelled: threading.Event | None = None) -> Json:
        stop = (cancelled or threading.Event()).is_set
        estimates = compare(
            self.view, budget, played=[self.played], seed=self.index, cancelled=stop
        )
        own = estimate_of(estimates, [self.played])
        best = estimates[0] if loss_of(own, estimates[0]).size > 0 else own
        loss, game = loss_of(own, best), game_of(self.view)
        return {
            "index": self.index,
            "seat": own.seat,
            "played": game.move(own.move),
            "best": game.move(best.move),
            "loss": round(loss.size, 4),
            "error": round(loss.error, 4),
            "verdict": loss.verdict,
            "chances": [round(own.chance(seat), 4) for seat in range(self.view.players)],
            "advice": [advice(self.view, one) for one in (best, own)] if loss.verdict else [],
        }


class Review:
    """A review takes about `seconds` when this many `threads` call `judge_next`."""

    def __init__(self, record: Record, seconds: float, threads: int = 1) -> None:
        self.cancelled = threading.Event()
        self._record = record
        self._choices = list(_choices(record))[::-1]
        self._seconds_left = seconds * threads
        self._threads = threads
        self._lock = threading.Lock()
        self.count = len(self._choices)

    def outline(self) -> Json:
        """Returns the parts of the review that need no search."""
        started = time.perf_counter()
        start = self._record.start()
        notes = {"guessed": self._record.guessed, "rough": is_rough(start.view(None))}
        found = WinChances(self._record).json() | notes | {"count": self.count}
        self._spend((time.perf_counter() - started) * self._threads)
        return found

    def judge_next(self) -> Json | None:
        with self._lock:
            if not self._choices or self.cancelled.is_set():
                return None
            share = self._seconds_left / max(self._threads, len(self._choices) / _MAX_SHARES + 0.6)
            choice, seconds = self._choices.pop(), max(1e-4, share)
            self._seconds_left -= seconds
        started = time.perf_counter()
        decision = choice.reviewed(Budget(seconds), self.cancelled)
        self._spend(time.perf_counter() - started - seconds)
        return None if self.cancelled.is_set() else decision

    def _spend(self, seconds: float) -> None:
        with self._lock:
            self._seconds_left -= seconds


def given_away(decisions: list[Json], players: int) -> list[float]:
    """Returns the sum of each seat's significant losses of win chance."""
    real = [decision for decision in decisions if decision["verdict"]]
    return [round(sum(d["loss"] for d in real if d["seat"] == seat), 4) for seat in range(players)]


def _choices(record: Record) -> Iterator[Choice]:
    state = record.start()
    for index, move in enumerate(record.moves):
        if state.to_move != CHANCE and len(state.legal_moves()) > 1:
            yield Choice(index, state.view(state.to_move), code_of(state, move))
        state.play(move)
