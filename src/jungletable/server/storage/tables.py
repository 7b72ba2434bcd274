"""Tables and their entries: what is asked about them, and the rows of new ones."""

from collections.abc import Sequence

import sqlalchemy as sa

from jungletable.club.notifications import seat_to_tell
from jungletable.server.storage import players, pushes, results
from jungletable.server.storage.schema import entries, seats, tables
from jungletable.support.fields import Json
from jungletable.tables import views
from jungletable.tables.entries import Entry, read_entry
from jungletable.tables.schemas import Card
from jungletable.tables.table import Table

BOT_GRACE = 5.0  # seconds that a bot's move is left to the process whose change made it due
_LOBBY_SIZE = 50
_IDS_AT_ONCE = 500
_NUMBERS = sa.select(tables.c.id, tables.c.number).where(tables.c.id.in_(sa.bindparam("ids")))
_DUE = sa.select(tables.c.id).where(tables.c.due_at <= sa.bindparam("moment"))


def entries_of(connection: sa.Connection, table_id: str, first: int = 0) -> list[Entry]:
    wanted = (entries.c.table_id == table_id) & (entries.c.number >= first)
    query = sa.select(entries.c.body).where(wanted).order_by(entries.c.number)
    return [read_entry(body) for body in connection.scalars(query).all()]


def numbers(connection: sa.Connection, ids: list[str]) -> dict[str, int]:
    """The number of the last entry, for each of these tables that still exists."""
    found: dict[str, int] = {}
    for start in range(0, len(ids), _IDS_AT_ONCE):
        rows = connection.execute(_NUMBERS, {"ids": ids[start : start + _IDS_AT_ONCE]})
        found |= {row.id: row.number for row in rows.all()}
    return found


def due_by(connection: sa.Connection, moment: float) -> list[str]:
    return list(connection.scalars(_DUE, {"moment": moment}))


def bots_ahead_of(connection: sa.Connection, moment: float) -> list[str]:
    """The tables where a bot became due in the future, because the clock was set back."""
    # The other tables with a `due_at` wait for a person. The second allows for rounding.
    for_a_bot = tables.c.due_at < tables.c.updated_at + BOT_GRACE + 1
    ahead = (tables.c.due_at > moment) & (tables.c.updated_at > moment)
    return list(connection.scalars(sa.select(tables.c.id).where(ahead & for_a_bot)))


def lobby(connection: sa.Connection) -> list[Card]:
    query = sa.select(tables.c.card).where(tables.c.listed_at.is_not(None))
    return list(connection.scalars(query.order_by(tables.c.listed_at.desc()).limit(_LOBBY_SIZE)))


class NewTables:
    """A round's tables. Their rows are made first, so that the transaction is short."""

    def __init__(self, opened: Sequence[Table]) -> None:
        self._tables = [{"id": one.id, **row_of(one, one.opening.at)} for one in opened]
        self._entries = [entry_row(one.id, 0, one.opening) for one in opened]
        self._seats = results.seat_rows(opened)
        self._turns: dict[str, Json] = {
            str(one.seats[n].player): {"table_id": one.id, "seat": n, "made_at": one.opening.at}
            for one in opened
            if (n := seat_to_tell(None, one)) is not None
        }

    def add(self, connection: sa.Connection) -> None:
        living = players.living(connection, [row["player_id"] for row in self._seats])
        own = [row for row in self._seats if row["player_id"] in living]
        for table, rows in ((tables, self._tables), (entries, self._entries), (seats, own)):
            if rows:
                connection.execute(table.insert(), rows)
        pushes.add_first_turns(connection, self._turns)


def add_finished(connection: sa.Connection, table: Table, made: list[Entry], now: float) -> None:
    """Stores a whole table with its result, unless it is stored or its player is deleted."""
    seated = {seat.player for seat in table.seats if seat.player}
    if numbers(connection, [table.id]) or players.living(connection, seated) != seated:
        return
    connection.execute(tables.insert(), {"id": table.id, **row_of(table, now)})
    connection.execute(entries.insert(), [entry_row(table.id, *one) for one in enumerate(made)])
    results.store_seats_and_result(connection, None, table)


def entry_row(table_id: str, number: int, entry: Entry) -> Json:
    return {"table_id": table_id, "number": number, "body": entry.to_json()}


def row_of(table: Table, now: float) -> Json:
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
