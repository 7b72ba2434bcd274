"""Per-IP rate limits on new tables and WebSocket connections."""

import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from jungletable.server.settings import Limits
from jungletable.tables.errors import LimitReached

_HOUR = 3600


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self.sockets: Counter[str] = Counter()
        self._limits = limits
        self._tables: Counter[str] = Counter()
        self._opened: deque[tuple[float, str]] = deque()

    def count_table(self, address: str) -> None:
        if self._tables[address] >= self._limits.tables_per_hour:
            raise LimitReached("server.too_many_tables", most=self._limits.tables_per_hour)
        self._tables[address] += 1
        self._opened.append((time.monotonic(), address))

    def forget_old(self) -> None:
        while self._opened and self._opened[0][0] < time.monotonic() - _HOUR:
            _decrement(self._tables, self._opened.popleft()[1])

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets[address] >= self._limits.connections:
            raise LimitReached("server.too_many_sockets", most=self._limits.connections)
        self.sockets[address] += 1
        try:
            yield
        finally:
            _decrement(self.sockets, address)


def _decrement(counts: Counter[str], address: str) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]
