"""Loads and changes tournaments, and keeps their tables in step with them."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import sqlalchemy as sa

from jungletable.club.tournaments import actions, exports, rounds
from jungletable.club.tournaments.entries import Entry, Opened
from jungletable.club.tournaments.tournament import Tournament
from jungletable.server.errors import Damaged
from jungletable.server.storage import tournaments as stored
from jungletable.support.errors import NotFound
from jungletable.tables import actions as table_actions
from jungletable.tables.table_record import record_text
from jungletable.tables.tokens import TABLE_ID, new_table_id, new_token

if TYPE_CHECKING:
    from jungletable.server.runtime.services import Services

_MAX_CACHED = 64


class Tournaments:
    def __init__(self, services: "Services") -> None:
        self._services, self._store = services, services.store
        self._cache: OrderedDict[str, Tournament] = OrderedDict()
        self._opened: dict[str, int] = {}  # the last round whose tables are known to exist
        self._pairing = asyncio.Lock()

    async def open(self, opening: Opened) -> Tournament:
        new, now = Tournament(new_table_id(), opening), self._services.clock()

        def write(connection: sa.Connection) -> None:
            stored.append(connection, new.id, opening)
            if opening["organiser"]:
                stored.note_player(connection, new.id, opening["organiser"], now)

        await self._store.write(write)
        return new

    async def load(self, tournament_id: str) -> Tournament:
        if not TABLE_ID.fullmatch(tournament_id):
            raise NotFound("club.no_tournament")
        known = self._cache.get(tournament_id)
        return self._keep(await self._store.read(_newest, tournament_id, known))

    async def get(self, tournament_id: str) -> Tournament:
        """Also opens the round's tables that a crash has left unopened."""
        tournament = await self.load(tournament_id)
        await self._open_tables(tournament)
        return tournament

    async def change(
        self, known: Tournament, action: Callable[[Tournament], Entry | None]
    ) -> Tournament:
        """Runs an action on the newest tournament, inside the transaction that stores its entry."""
        now = self._services.clock()

        def write(connection: sa.Connection) -> Tournament:
            newest = _newest(connection, known.id, known)
            if (entry := action(newest)) is None:
                return newest
            stored.append(connection, known.id, entry)
            if entry["type"] == "enter" and entry["kind"] == "player":
                stored.note_player(connection, known.id, entry["id"], now)
            return newest.after(entry)

        return self._keep(await self._store.write(write))

    async def pair(self, tournament_id: str, number: int, real_tables: bool) -> Tournament:
        """Pairs outside the transaction, and again if something has changed meanwhile."""
        async with self._pairing:  # one at a time, so that other tables are not delayed
            while True:
                before = await self.load(tournament_id)
                rounds.check_may_pair(before, number)
                now, rng = self._services.clock(), self._services.rng
                entry = await asyncio.to_thread(rounds.next_round, before, real_tables, now, rng)
                after = await self.change(before, partial(_if_unchanged, before, entry))
                if after.rounds[-1:] == [entry]:
                    break
        await self._open_tables(after)
        return after

    async def leave(self, known: Tournament, entrant: str) -> Tournament:
        """Resigns the entrant's game too, so that the round does not wait for it."""
        after = await self.change(known, lambda newest: actions.leave(newest, entrant))
        if running := after.running_seat(entrant):
            table_id, seat = running
            with suppress(NotFound, Damaged):
                live = await self._services.tables.get(table_id)
                await live.change(
                    partial(table_actions.leave_tournament, seat=seat, is_removed=False)
                )
        return await self.load(known.id)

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
                table = await self._services.tables.load(table_id)
                if table.status == "over":
                    found[name] = await asyncio.to_thread(record_text, table, None, language)
        return found

    async def _open_tables(self, tournament: Tournament) -> None:
        count, services = len(tournament.rounds), self._services
        if self._opened.get(tournament.id, 0) >= count or tournament.rounds[-1]["real_tables"]:
            return
        wanted = tournament.open_tables
        existing = await self._store.numbers(wanted)
        for table_id in wanted:  # a commit each, so that other tables' moves come in between
            if table_id not in existing:
                opening = rounds.opening_of(tournament, table_id, services.clock(), services.rng)
                await services.open_table(table_id, opening)
        self._opened[tournament.id] = count

    def _keep(self, tournament: Tournament) -> Tournament:
        known = self._cache.pop(tournament.id, None)
        newest = known if known and known.number >= tournament.number else tournament
        self._cache[tournament.id] = newest
        if len(self._cache) > _MAX_CACHED:
            self._opened.pop(self._cache.popitem(last=False)[0], None)
        return newest


def _if_unchanged(before: Tournament, entry: Entry, newest: Tournament) -> Entry | None:
    return entry if newest.number == before.number else None


def _newest(connection: sa.Connection, tournament_id: str, known: Tournament | None) -> Tournament:
    added = stored.entries(connection, tournament_id, known.number + 1 if known else 0)
    if known:
        return known.after(*added) if added else known
    if not added or added[0]["type"] != "open":
        raise NotFound("club.no_tournament")
    return Tournament(tournament_id, added[0]).after(*added[1:])
