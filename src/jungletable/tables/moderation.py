"""What the host can do at a table. Each action returns an entry, or None if it is done already."""

from jungletable.support.errors import NotFound
from jungletable.tables.checks import seat_at
from jungletable.tables.entries import REMOVED, ChatRemoved, Closed, Entry, NameRemoved
from jungletable.tables.errors import Conflict
from jungletable.tables.table import Table


def close(table: Table) -> Entry | None:
    if table.status == "over":
        raise Conflict("move.over")
    return None if table.is_closed else Closed()


def remove_line(table: Table, line: int) -> Entry | None:
    if not 0 <= line < len(table.chat.lines):
        raise NotFound("server.no_line")
    return None if line in table.chat.removed else ChatRemoved(line=line)


def name_at(table: Table, seat: int | None) -> str:
    """A seat's name, or with None the table's own."""
    if name := table.opening.name if seat is None else seat_at(table, seat).name:
        return name
    raise NotFound("server.no_name")


def remove_name(table: Table, seat: int | None) -> Entry | None:
    """A seat's name, or with None the table's own."""
    if (table.opening.name if seat is None else table.seats[seat].name) in (None, REMOVED):
        return None
    return NameRemoved(seats=[] if seat is None else [seat], of_table=seat is None)


def remove_players_name(table: Table, player: str) -> Entry | None:
    seat = table.seats.of_player(player)
    return None if seat is None else remove_name(table, seat)
