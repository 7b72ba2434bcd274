"""Reads and appends entries, off the event loop."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from jungletable.club.notifications import seat_to_tell
from jungletable.server.errors import Unavailable
from jungletable.server.storage import players, pushes, results
from jungletable.server.storage.database import first_line, lock_players
from jungletable.server.storage.pubsub import notify
from jungletable.server.storage.schema import entries, seats, tables
from jungletable.server.storage.timed_calls import DatabaseThreads
from jungletable.support.fields import Json
from jungletable.tables import views
from jungletable.tables.entries import Entry, read_entry
from jungletable.tables.schemas import Card
from jungletable.tables.table import Table

T = TypeVar("T")
P = ParamSpec("P")
_Rows = Sequence[sa.Row[*tuple[Any, ...]]]
log = logging.getLogger("jungletable")
BOT_GRACE = 5.0  # seconds that a bot's move is left to the process whose change made it due
_LOG_INTERVAL = 10.0  # seconds between two lines in the log about a database that is down
_LOBBY_SIZE = 50
_COMMIT_DELAY = 0.01  # seconds
_MAX_PAUSE = 0.01  # seconds for which the event loop waits for the writing thread
_IDS_AT_ONCE = 500
_OPEN = tables.insert()
_UPDATE = tables.update().where(tables.c.id == sa.bindparam("table"))
_APPEND = entries.insert()
# As one row of text, because SQLite's driver gives up the GIL for every row.
_NUMBERS = sa.select(
    sa.func.aggregate_strings(tables.c.id + "=" + sa.cast(tables.c.number, sa.Text), " ")
).where(tables.c.id.in_(sa.bindparam("ids")))
_DUE = sa.select(tables.c.id).where(tables.c.due_at <= sa.bindparam("moment"))


@dataclass
class _Write:
    table: str
    summary: Json
    entry: Json
    done: asyncio.Future[bool]
    # The table before and after it, if its seats or its result have to be stored.
    for_players: tuple[Table | None, Table] | None
    turn: tuple[str, int] | None  # the player and the seat whose turn it begins

    @property
    def number(self) -> int:
        return int(self.summary["number"])


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.name == "postgresql"  # with other server processes
        self._writing = engine.execution_options(writes=True)
        self._next_log = 0.0
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._threads = DatabaseThreads(readers=4)

    async def check(self) -> None:
        """Raises `Unavailable` unless the database answers."""
        await self._read(sa.select(tables.c.id).limit(1))

    async def entries(self, table_id: str, first: int = 0) -> list[Entry]:
        wanted = (entries.c.table_id == table_id) & (entries.c.number >= first)
        query = sa.select(entries.c.body).where(wanted).order_by(entries.c.number)
        return await self._run(
            lambda: [read_entry(row.body) for row in self._rows(query)], writes=False
        )

    async def numbers(self, ids: list[str]) -> dict[str, int]:
        """The number of the last entry, for each of these tables that still exists."""
        found: dict[str, int] = {}
        for start in range(0, len(ids), _IDS_AT_ONCE):
            [(pairs,)] = await self._read(_NUMBERS, ids=ids[start : start + _IDS_AT_ONCE])
            for table_id, number in (pair.split("=") for pair in (pairs or "").split()):
                found[table_id] = int(number)
        return found

    async def due_by(self, moment: float) -> list[str]:
        return [table_id for (table_id,) in await self._read(_DUE, moment=moment)]

    async def bots_ahead_of(self, moment: float) -> list[str]:
        """The tables where a bot became due in the future, because the clock was set back."""
        # The other tables with a `due_at` wait for a person. The second allows for rounding.
        for_a_bot = tables.c.due_at < tables.c.updated_at + BOT_GRACE + 1
        ahead = (tables.c.due_at > moment) & (tables.c.updated_at > moment)
        query = sa.select(tables.c.id).where(ahead & for_a_bot)
        return [table_id for (table_id,) in await self._read(query)]

    async def lobby(self) -> list[Card]:
        query = sa.select(tables.c.card).where(tables.c.listed_at.is_not(None))
        newest = query.order_by(tables.c.listed_at.desc()).limit(_LOBBY_SIZE)
        return [card for (card,) in await self._read(newest)]

    async def append(self, after: Table, entry: Entry, before: Table | None = None) -> bool:
        """Commits the entry that led to a table. False if its number is taken already."""
        done = asyncio.get_running_loop().create_future()
        for_players = (before, after) if results.concerns_players(before, after, entry) else None
        seat = seat_to_tell(before, after)
        turn = None if seat is None else (str(after.seats[seat].player), seat)
        summary = _summary(after, entry.at)
        write = _Write(after.id, summary, entry.to_json(), done, for_players, turn)
        self._waiting.append(write)
        if not self._flushing:
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(write.done)

    async def open_all(
        self, opened: Sequence[Table], first: Callable[[sa.Connection], bool]
    ) -> bool:
        """Stores a round's tables in the transaction of `first`, unless that returns False."""
        summaries, bodies, seated, turns = await asyncio.to_thread(_rows_of, opened)

        def write(connection: sa.Connection) -> bool:
            if not first(connection):
                return False
            living = players.living(connection, [row["player_id"] for row in seated])
            own = [row for row in seated if row["player_id"] in living]
            for statement, rows in ((_OPEN, summaries), (_APPEND, bodies), (seats.insert(), own)):
                if rows:
                    connection.execute(statement, rows)
            pushes.add_first_turns(connection, turns)
            return True

        return await self.write(write)

    async def add_finished(self, table: Table, made: Sequence[Entry], now: float) -> None:
        """Stores a whole table with its result, unless it is stored or its player is deleted."""
        seated = {seat.player for seat in table.seats if seat.player}

        def write(connection: sa.Connection) -> None:
            is_stored = connection.scalar(sa.select(tables.c.id).filter_by(id=table.id))
            if is_stored or players.living(connection, seated) != seated:
                return
            bodies = [
                {"table_id": table.id, "number": number, "body": entry.to_json()}
                for number, entry in enumerate(made)
            ]
            connection.execute(_OPEN, {"id": table.id, **_summary(table, now)})
            connection.execute(_APPEND, bodies)
            results.store_seats_and_result(connection, None, table)

        await self.write(write)

    async def _flush(self) -> None:
        """Group commit: entries that arrive during one commit share the next, and its fsync."""
        while self._waiting:
            # In order, so that two processes never wait for each other's rows.
            writes, self._waiting = sorted(self._waiting, key=lambda write: write.table), []
            await self._write(writes)
            if len(writes) > 1:  # a busy server saves much work with fewer and larger commits
                await asyncio.sleep(_COMMIT_DELAY)
        self._flushing = None

    async def _write(self, writes: list[_Write]) -> None:
        written = threading.Event()
        if not self.is_shared:
            # The loop stands back until the rows are written, but not while they are synced.
            # Otherwise the two threads would fight for the GIL over every row.
            asyncio.get_running_loop().call_soon(written.wait, _MAX_PAUSE)
        try:
            is_stored = await self._run(partial(self._commit, writes, written), writes=True)
        except Exception as error:
            for write in writes:
                write.done.set_exception(error)
            return
        for write in writes:
            if is_stored or len(writes) == 1:
                write.done.set_result(is_stored)
            else:  # to find whose number was taken
                await self._write([write])

    def _commit(self, writes: list[_Write], written: threading.Event) -> bool:
        opened = [{"id": w.table, **w.summary} for w in writes if w.number == 0]
        changed = [{"table": w.table, **w.summary} for w in writes if w.number]
        bodies = [{"table_id": w.table, "number": w.number, "body": w.entry} for w in writes]
        try:
            with self._writing.begin() as connection:
                if any(write.for_players for write in writes):
                    lock_players(connection)  # before any row, in the same order as `write`
                for statement, rows in ((_OPEN, opened), (_UPDATE, changed), (_APPEND, bodies)):
                    if rows:
                        connection.execute(statement, rows)
                for write in writes:
                    if write.for_players:
                        results.store_seats_and_result(connection, *write.for_players)
                    if write.turn:
                        (player, seat), at = write.turn, write.summary["updated_at"]
                        pushes.add(connection, player, write.table, seat, write.number, at)
                for write in writes if self.is_shared else []:
                    notify(connection, {"table": write.table, "number": write.number})
                # A caller that got 503 long ago does not expect its move now. If the COMMIT itself
                # is late, the sweep finds the entry, and its number keeps it from counting twice.
                if writes[0].done.done():
                    connection.rollback()
                written.set()
        except sa.exc.IntegrityError:
            return False
        return True

    async def read(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.transact(lambda to: work(to, *args, **kwargs), writes=False)

    async def write(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction about players. Tables change only through `append`."""

        def run(connection: sa.Connection) -> T:
            lock_players(connection)
            return work(connection, *args, **kwargs)

        return await self.transact(run, writes=True)

    async def publish(self, notices: list[Json]) -> None:
        """Sends notices to the other server processes. Nothing is stored."""

        def write() -> None:
            with self.engine.begin() as connection:
                for notice in notices:
                    notify(connection, notice)

        await self._run(write, writes=True)

    async def transact(self, work: Callable[[sa.Connection], T], *, writes: bool) -> T:
        """Runs one transaction that is not about entries."""

        def run() -> T:
            with (self._writing if writes else self.engine).begin() as connection:
                return work(connection)

        return await self._run(run, writes=writes)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._threads.close()
        self.engine.dispose()

    async def _read(self, query: sa.Executable, **values: object) -> _Rows:
        return await self._run(partial(self._rows, query, **values), writes=False)

    def _rows(self, query: sa.Executable, **values: object) -> _Rows:
        with self.engine.connect() as connection:
            return connection.execute(query, values).all()

    async def _run(self, work: Callable[[], T], *, writes: bool) -> T:
        try:
            return await self._threads.run(work, writes=writes)
        except (sa.exc.SQLAlchemyError, TimeoutError) as error:
            if time.monotonic() > self._next_log:
                why = "it does not answer" if isinstance(error, TimeoutError) else first_line(error)
                log.error("The database failed: %s", why)
                self._next_log = time.monotonic() + _LOG_INTERVAL
            raise Unavailable("server.database_away") from None


def _rows_of(opened: Sequence[Table]) -> tuple[list[Json], list[Json], list[Json], dict[str, Json]]:
    summaries = [{"id": one.id, **_summary(one, one.opening.at)} for one in opened]
    bodies = [{"table_id": one.id, "number": 0, "body": one.opening.to_json()} for one in opened]
    turns: dict[str, Json] = {
        str(one.seats[seat].player): {"table_id": one.id, "seat": seat, "made_at": one.opening.at}
        for one in opened
        if (seat := seat_to_tell(None, one)) is not None
    }
    return summaries, bodies, results.seat_rows(opened), turns


def _summary(table: Table, now: float) -> Json:
    listed = table.opening.public and table.status != "over" and not table.is_closed
    has_players = any(seat.player for seat in table.seats) and not table.is_closed
    return {
        "number": table.number,
        "names": "\n".join(filter(None, [*(one.name for one in table.seats), table.opening.name])),
        "status": table.status,
        "updated_at": now,
        "due_at": now + BOT_GRACE if table.bot_due else table.clock.deadline,
        "listed_at": table.opening.at if listed else None,
        "card": views.card(table) if listed or has_players else None,
        "to_move": None if table.bot_due else table.to_move,
    }
