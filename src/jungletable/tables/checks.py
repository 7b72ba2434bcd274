"""The checks that several actions share. Each raises, or does nothing."""

from jungletable.support.errors import NotFound
from jungletable.tables.entries import Seat
from jungletable.tables.errors import Conflict
from jungletable.tables.table import Table


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise NotFound("server.no_seat")
    return table.seats[number]


def check_playing(table: Table, version: int | None = None) -> None:
    if table.status != "playing" and not table.is_closed:
        raise Conflict("server.waiting" if table.status == "waiting" else "move.over")
    check_version(table, version)


def check_version(table: Table, version: int | None) -> None:
    if table.is_closed:
        raise NotFound("server.closed")
    if version not in (None, table.version):
        raise Conflict("server.old_version", version=table.version)


def check_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Conflict("server.started")


def check_not_resigned(table: Table, seat: int) -> None:
    if seat in table.turnout.resigned:
        raise Conflict("server.resigned")


def check_unused(table: Table, token: str) -> None:
    if table.seats.holder(token) is not None:
        raise Conflict("server.token_in_use")
