"""How many entries of each kind a table takes, so that nobody can make one grow without end.

The kinds that are not named here have a bound of their own. Chat has the host's. Resigning,
claiming, arriving and closing happen once. An answer needs a request, and a pause an outage.
"""

from typing import NamedTuple

from jungletable.tables.entries import Entered, Entry, Moved, RequestChanged, SeatChanged, TakenBack
from jungletable.tables.seats import Seats


class Limit(NamedTuple):
    most: int
    code: str  # of the refusal
    seat: int | None = None  # whose own limit it is


MOVES = Limit(50_000, "server.too_many_moves")  # with those that were taken back
TAKE_BACKS = Limit(2000, "server.too_many_take_backs")
SEAT_CHANGES = Limit(100, "server.too_many_seat_changes")
REQUESTS = Limit(200, "server.too_many_requests")


def limit_of(entry: Entry, seats: Seats, number: int) -> Limit | None:
    """The limit that the entry counts towards, if it is stored under this number."""
    if isinstance(entry, Moved | Entered):
        return MOVES
    if isinstance(entry, TakenBack):
        return TAKE_BACKS
    if isinstance(entry, SeatChanged) and not _gives_seat_back(entry, seats):
        return SEAT_CHANGES._replace(seat=entry.seat)
    request = entry.request_change and entry.request_change.request
    if isinstance(entry, RequestChanged) and request and request.number == number:
        return REQUESTS._replace(seat=request.by)
    return None


def _gives_seat_back(entry: SeatChanged, seats: Seats) -> bool:
    """That is never refused. It only undoes a change that was counted."""
    before, now = seats[entry.seat], entry.now
    return (
        not before.taken
        or (before.level is not None and now.level is None and now.taken)
        or (before.is_reissued and not now.is_reissued)
    )
