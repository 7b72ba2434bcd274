"""Remembers which keys and tokens are signed in, so that a move needs no query for that.

Whatever stops a key changes a mark in the database. A process trusts its memory only for a moment
after it has last read that mark, and a sign-out is not answered until that moment has passed. So
from the answer on, the key works in no process.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from time import monotonic
from typing import Any, TypeVar

from jungletable.server.storage import devices
from jungletable.server.storage.devices import Caller
from jungletable.server.storage.store import Store
from jungletable.tables.tokens import Issuer

T = TypeVar("T")
_LEASE = 1.0  # seconds
_MAX_KEPT = 50_000


class KeyCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str | Issuer, Any] = {}
        self._mark: str | None = None
        self._read_at = -math.inf  # when the last reading of the mark began
        self._reading = asyncio.Lock()

    async def find(self, key: str) -> Caller | None:
        """Its name and its `seen_at` may be out of date."""
        return await self._get(key, lambda: self._store.read(devices.find_key, key))

    async def is_signed_in(self, issuer: Issuer) -> bool:
        return await self._get(issuer, lambda: self._store.read(devices.is_signed_in, issuer))

    async def _get(self, asked: str | Issuer, look_up: Callable[[], Awaitable[T]]) -> T:
        if asked in self._known and monotonic() > self._read_at + _LEASE:
            await self._catch_up()
        known = self._known  # if it is replaced meanwhile, the answer goes into the old one
        found: T | None = known.get(asked)
        if found:
            return found
        if (found := await look_up()) and len(known) < _MAX_KEPT:
            known[asked] = found
        return found

    async def _catch_up(self) -> None:
        """One reading serves all who wait. A query for each would sink a server that is late."""
        needed_from = monotonic() - _LEASE
        async with self._reading:
            if self._read_at < needed_from:
                await self._read_mark()

    async def renew(self) -> None:
        async with self._reading:
            await self._read_mark()

    async def _read_mark(self) -> None:
        began, mark = monotonic(), await self._store.read(devices.sign_out_mark)
        if mark != self._mark or len(self._known) >= _MAX_KEPT:
            self._known = {}
        self._mark, self._read_at = mark, began

    @asynccontextmanager
    async def revoking(self) -> AsyncIterator[None]:
        """Goes round a write that may stop a key."""
        try:
            yield
        finally:
            self._known = {}
        if self._store.is_shared:
            await asyncio.sleep(_LEASE)
