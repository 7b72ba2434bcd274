"""Per-IP rate limits on new tables, new players, wrong codes and WebSocket connections."""

import math
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from jungletable.server.settings import Limits
from jungletable.tables.errors import LimitReached

_HOUR = 3600
_WRONG_HOST_PASSWORDS = 60  # one person types that one, and a whole hall the club's


class HourlyLimit:
    def __init__(self, most: int, code: str) -> None:
        self._most, self._code = most, code
        self._times: dict[str, deque[float]] = {}  # by address, the oldest first

    def count(self, address: str) -> None:
        times = self._times.setdefault(address, deque())
        if len(times) >= self._most:
            wait = max(1, math.ceil(times[0] + _HOUR - time.monotonic()))
            raise LimitReached(self._code, most=self._most, retry_after=wait)
        times.append(time.monotonic())

    def uncount(self, address: str) -> None:
        if times := self._times.get(address):
            times.pop()

    def forget_old(self) -> None:
        for address, times in list(self._times.items()):
            while times and times[0] < time.monotonic() - _HOUR:
                times.popleft()
            if not times:
                del self._times[address]


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self.sockets: Counter[str] = Counter()
        self.tables = HourlyLimit(limits.tables_per_hour, "server.too_many_tables")
        self.players = HourlyLimit(limits.players_per_hour, "club.too_many_players")
        self.wrong_codes = HourlyLimit(limits.wrong_codes_per_hour, "club.too_many_codes")
        self.invitations = HourlyLimit(limits.invitations_per_hour, "club.too_many_invitations")
        self.sent_games = HourlyLimit(limits.sent_games_per_hour, "club.too_many_sent_games")
        passwords = limits.wrong_passwords_per_hour
        self.wrong_club_passwords, self.wrong_host_passwords = (
            HourlyLimit(most, "server.too_many_passwords")
            for most in (passwords, min(passwords, _WRONG_HOST_PASSWORDS))
        )
        self._limits = limits

    def forget_old(self) -> None:
        for limit in vars(self).values():
            if isinstance(limit, HourlyLimit):
                limit.forget_old()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets[address] >= self._limits.connections:
            raise LimitReached("server.too_many_sockets", most=self._limits.connections)
        self.sockets[address] += 1
        try:
            yield
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]
