"""How many tables and sockets each address has had."""

import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from jungletable.server.settings import Limits
from jungletable.tables.errors import TooMany

_HOUR = 3600


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self.sockets: Counter[str] = Counter()
        self._limits = limits
        self._tables: Counter[str] = Counter()
        self._opened: deque[tuple[float, str]] = deque()

    def take_table(self, address: str) -> None:
        if self._tables[address] >= self._limits.tables_per_hour:
            raise TooMany("server.too_many_tables", most=self._limits.tables_per_hour)
        self._tables[address] += 1
        self._opened.append((time.monotonic(), address))

    def forget_old(self) -> None:
        while self._opened and self._opened[0][0] < time.monotonic() - _HOUR:
            _give_back(self._tables, self._opened.popleft()[1])

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets[address] >= self._limits.connections:
            raise TooMany("server.too_many_sockets", most=self._limits.connections)
        self.sockets[address] += 1
        try:
            yield
        finally:
            _give_back(self.sockets, address)


def _give_back(counts: Counter[str], address: str) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]
