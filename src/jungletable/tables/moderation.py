"""What the host can do at a table. Each action returns an entry, or None if it is done already."""

import re

from jungletable.support.errors import NotFound
from jungletable.tables.entries import REMOVED, ChatRemoved, Closed, Entry, NameRemoved
from jungletable.tables.errors import Conflict
from jungletable.tables.table import Table

_NUMBER = re.compile(r" \([0-9]{1,3}\)$")  # by which a tournament tells namesakes apart


def unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


def is_name(shown: str | None, name: str) -> bool:
    return shown is not None and name != REMOVED and name in (shown, unnumbered(shown))


def close(table: Table) -> Entry | None:
    if table.status == "over":
        raise Conflict("move.over")
    return None if table.is_closed else Closed()


def remove_line(table: Table, line: int) -> Entry | None:
    if not 0 <= line < len(table.chat.lines):
        raise NotFound("server.no_line")
    return None if line in table.chat.removed else ChatRemoved(line=line)


def remove_name(table: Table, name: str) -> Entry | None:
    seats = [number for number, seat in enumerate(table.seats) if is_name(seat.name, name)]
    of_table = is_name(table.opening.name, name)
    return NameRemoved(seats=seats, of_table=of_table) if seats or of_table else None
