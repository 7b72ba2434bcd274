"""The live updates that one connection is sent. Each holds only the log and chat that are new."""

from collections.abc import Callable
from typing import Any

from jungletable.core.move import Event
from jungletable.support.errors import NotFound
from jungletable.tables import schemas, views
from jungletable.tables.entries import Seat
from jungletable.tables.table import Table


class UpdateStream:
    def __init__(
        self, token: str | None, *, has_chat: bool, pack: Callable[[Any], Any] = lambda same: same
    ) -> None:
        """`pack` may encode the previews, which are large and are kept until the next move."""
        self._pack = pack
        self._token = token
        self._has_chat = has_chat
        self._last: object = None
        self._seat: int | None = None
        self._seats: list[Seat] = []
        self._viewer: int | None = None  # whose secrets the log that was sent holds
        self._known_moves = self._known_rewinds = self._known_chat = self._known_removals = 0
        self._previews: tuple[int, dict[str, list[Event]]] = -1, {}  # with the table's version

    def unsent_moves(self, table: Table) -> int:
        """How many moves the next update will describe, which is what takes time."""
        return len(table.history.moves) - self._first_unsent(table, self._seat_at(table))

    def next(self, table: Table, presence: schemas.Presence, now: float) -> schemas.Update | None:
        """None if nothing has changed. Raises once the token has lost its seat."""
        if table.is_closed:
            raise NotFound("server.closed")
        seat = self._seat_at(table)
        offers = views.offers(table, seat, set(presence["present"]), now)
        if self._last == (table.number, presence, offers):
            return None
        if self._previews[0] != table.version:
            self._previews = table.version, self._pack(views.previews(table, seat))
        if removed := table.removed_lines[self._known_removals :]:
            self._known_chat = min(self._known_chat, *removed)
            self._known_removals += len(removed)
        lines = table.chat[self._known_chat :] if self._has_chat else []
        update: schemas.Update = {
            **views.table_now(table, seat),
            **presence,
            "log": views.log(table, seat, self._first_unsent(table, seat)),
            "chat": {"from": self._known_chat, "lines": lines},
            "previews": self._previews[1],
            "offers": offers,
            "can_reclaim": table.can_reclaim(self._token),
            "now": now,
        }
        self._last, self._viewer = (table.number, presence, offers), table.viewer(seat)
        self._known_moves, self._known_rewinds = len(table.history.moves), len(table.rewinds)
        self._known_chat += len(lines)
        return update

    def _seat_at(self, table: Table) -> int | None:
        """The token is checked again only when a seat has changed."""
        if table.seats != self._seats:
            self._seat, self._seats = table.seat_of(self._token), table.seats
        return self._seat

    def _first_unsent(self, table: Table, seat: int | None) -> int:
        if self._viewer != table.viewer(seat):
            return 0
        return min([self._known_moves, *table.rewinds[self._known_rewinds :]])
