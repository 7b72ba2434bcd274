"""Loads and changes tournaments, and keeps their tables in step with them."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

import sqlalchemy as sa

from jungletable.club.tournaments import actions, exports, following, rounds
from jungletable.club.tournaments.entries import Actor, Entered, Entry, Opened
from jungletable.club.tournaments.tournament import Tournament
from jungletable.server.errors import Damaged
from jungletable.server.runtime.table_cache import TableCache
from jungletable.server.storage import tables as stored_tables
from jungletable.server.storage import tournaments as stored
from jungletable.server.storage.store import Store
from jungletable.support.errors import NotFound
from jungletable.tables.errors import Conflict, LimitReached, UnknownEntry
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text
from jungletable.tables.tokens import TABLE_ID, new_table_id, new_token

_MAX_CACHED = 64
_POLLS_SHARE = 0.1  # seconds
Action = Callable[[Tournament], Entry | None]


@dataclass
class _Cached:
    tournament: Tournament
    followed: int = -1  # the last entry that its tables are known to have followed
    read_at: float = 0.0  # for a poll
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # for changing it or its tables

    @property
    def behind(self) -> list[str]:
        return [one for one, number in self.tournament.touched.items() if number > self.followed]


class Tournaments:
    def __init__(
        self,
        store: Store,
        tables: TableCache,
        clock: Callable[[], float],
        rng: Random,
        start_table: Callable[[Table], None],
    ) -> None:
        self._store, self._tables, self._clock, self._rng = store, tables, clock, rng
        self._start_table = start_table
        self._cache: OrderedDict[str, _Cached] = OrderedDict()
        self._pairing = asyncio.Lock()

    async def open(self, opening: Opened) -> Tournament:
        new, now = Tournament(new_table_id(), opening), self._clock()

        def write(connection: sa.Connection) -> None:
            stored.append(connection, new.id, opening)
            if opening.organiser:
                stored.note_player(connection, new.id, opening.organiser, now)

        await self._store.write(write)
        return new

    async def load(self, tournament_id: str) -> Tournament:
        if not TABLE_ID.fullmatch(tournament_id):
            raise NotFound("club.no_tournament")
        known = cached.tournament if (cached := self._cache.get(tournament_id)) else None
        return self._keep(await self._store.read(stored.newest, tournament_id, known)).tournament

    async def get(self, tournament_id: str, *, is_poll: bool = False) -> Tournament:
        """Also lets its tables catch up, which a crash may have left behind.

        Polls that come together share one read, since each is soon repeated.
        """
        cached, asked_at = self._cache.get(tournament_id), time.monotonic()
        if not (is_poll and cached and asked_at < cached.read_at + _POLLS_SHARE):
            cached = self._keep(await self.load(tournament_id))
            cached.read_at = asked_at if is_poll else cached.read_at
        if cached.followed < 0 or cached.behind:
            async with cached.lock:
                await self._follow(cached)
        return cached.tournament

    async def change(self, known: Tournament, action: Action) -> Tournament:
        """Stores the action's entry, and returns once the tables have followed it."""
        async with (cached := self._keep(known)).lock:
            await self._write(cached, action)
            await self._follow(cached)
        return cached.tournament

    async def pair(self, tournament_id: str, number: int, real_tables: bool) -> Tournament:
        """One at a time, so that other tables are not delayed."""
        cached = self._keep(await self.load(tournament_id))
        async with self._pairing, cached.lock:
            while not await self._try_to_pair(cached, number, real_tables):
                pass
        return await self.load(tournament_id)

    async def _try_to_pair(self, cached: _Cached, number: int, real_tables: bool) -> bool:
        """Works outside the transaction. False if a table or another process came in between."""
        await self._reload(cached)
        before = await self._follow(cached)
        rounds.check_may_pair(before, number)
        now, rng = self._clock(), self._rng
        entry = await asyncio.to_thread(rounds.next_round, before, real_tables, now, rng)
        opened = await asyncio.to_thread(rounds.tables_of, before, entry, rng)
        rows = await asyncio.to_thread(stored_tables.NewTables, opened)

        def append(connection: sa.Connection) -> bool:
            if is_same := not stored.entries(connection, before.id, before.number + 1):
                stored.append(connection, before.id, entry)
                rows.add(connection)
            return is_same

        if is_stored := await self._store.write(append):
            for table in opened:
                self._start_table(table)
        return is_stored

    async def leave(self, known: Tournament, entrant: str, by: Actor = "entrant") -> Tournament:
        return await self.change(known, lambda newest: actions.leave(newest, entrant, by))

    async def rename_player(self, player: str, name: str) -> None:
        """In their unfinished tournaments, except those where they have used up their new names."""
        action = partial(actions.rename, entrant_id=player, name=name, by="entrant")
        for tournament_id in await self._store.read(stored.ids_of, player):
            with suppress(NotFound, Conflict, UnknownEntry):
                if action(known := await self.load(tournament_id)):
                    await self.change(known, action)

    async def resigned_at(self, table_id: str) -> tuple[int, ...]:
        """Nobody has at a real table, or at one that is gone."""
        with suppress(NotFound, Damaged):
            return (await self._tables.get(table_id)).table.turnout.resigned
        return ()

    async def new_organiser_token(self, tournament_id: str) -> str:
        """For the host. The token before it stops."""
        token = new_token()
        await self.change(
            await self.load(tournament_id), lambda _: actions.replace_organiser(token)
        )
        return token

    async def remove_names(
        self, tournament_id: str, entrants: list[str], of_tournament: bool
    ) -> None:
        """For the host. Its tables keep their own copies, which are not touched."""
        action = partial(actions.remove_names, entrants=entrants, of_tournament=of_tournament)
        await self.change(await self.load(tournament_id), action)

    async def records(self, tournament: Tournament, language: str) -> dict[str, str]:
        """Of the finished games that the host has not deleted, by their file names."""
        found = {}
        for table_id, name in exports.record_names(tournament).items():
            with suppress(NotFound, Damaged):
                table = await self._tables.load(table_id)
                if table.status == "over":
                    found[name] = await asyncio.to_thread(record_text, table, None, language)
        return found

    async def _write(self, cached: _Cached, action: Action) -> None:
        """Runs an action on the newest tournament, inside the transaction that stores its entry."""
        known, now = cached.tournament, self._clock()

        def write(connection: sa.Connection) -> Tournament:
            newest = stored.newest(connection, known.id, known)
            if (entry := action(newest)) is None:
                return newest
            stored.append(connection, known.id, entry)
            if isinstance(entry, Entered) and entry.kind == "player":
                stored.note_player(connection, known.id, entry.id, now)
            return newest.after(entry)

        _update(cached, await self._store.write(write))

    async def _follow(self, cached: _Cached) -> Tournament:
        """For a caller that holds the lock. Returns a tournament that its tables agree with."""
        # The first release kept no note of a table that was closed, deleted or never opened.
        running = cached.tournament.running_tables if cached.followed < 0 else []
        if running and (gone := await self._store.read(stored.stopped_among, running)):
            await self._write(cached, partial(actions.close, table_ids=gone))
        while behind := cached.behind:
            tournament = cached.tournament
            for table_id in behind:
                await self._follow_at(table_id, tournament)
            cached.followed = tournament.number
            await self._reload(cached)
        cached.followed = cached.tournament.number
        return cached.tournament

    async def _follow_at(self, table_id: str, tournament: Tournament) -> None:
        step = partial(following.next_step, tournament)
        with suppress(NotFound, Damaged, UnknownEntry, LimitReached):
            live = await self._tables.get(table_id)
            while step(await live.change(step)):
                pass

    async def _reload(self, cached: _Cached) -> None:
        known = cached.tournament
        _update(cached, await self._store.read(stored.newest, known.id, known))

    def _keep(self, tournament: Tournament) -> _Cached:
        cached = self._cache.setdefault(tournament.id, _Cached(tournament))
        _update(cached, tournament)
        self._cache.move_to_end(tournament.id)
        if len(self._cache) > _MAX_CACHED:
            self._cache.popitem(last=False)
        return cached


def _update(cached: _Cached, tournament: Tournament) -> None:
    """Reads may overtake each other."""
    if tournament.number > cached.tournament.number:
        cached.tournament = tournament
