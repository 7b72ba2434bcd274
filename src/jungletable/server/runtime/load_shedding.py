"""Turns new tables away while the running ones fill the process, so that those stay quick."""

from collections import deque

from jungletable.server.errors import Unavailable

SAMPLE_EVERY = 0.1  # seconds
_SAMPLES = 30
_MAX_LAG = 0.015  # seconds that the event loop may be late, in half of the samples
_MIN_TABLES = 100  # with fewer in play, a lag has another cause, which refusing would not mend
_RETRY_AFTER = 30


class LoadShedder:
    def __init__(self) -> None:
        self._lags = deque([0.0] * _SAMPLES, _SAMPLES)
        self._moved: deque[set[str]] = deque([set()], _SAMPLES)  # the tables, for each sample

    def count_move(self, table_id: str) -> None:
        self._moved[-1].add(table_id)

    def add_sample(self, lag: float) -> None:
        self._lags.append(lag)
        self._moved.append(set())

    @property
    def is_full(self) -> bool:
        is_late = 2 * sum(lag > _MAX_LAG for lag in self._lags) >= _SAMPLES
        return is_late and len(set[str]().union(*self._moved)) >= _MIN_TABLES

    def check_room(self) -> None:
        if self.is_full:
            raise Unavailable("server.busy", retry_after=_RETRY_AFTER)
