"""The live updates that one connection is sent. Each holds only the log and chat that are new."""

from collections.abc import Callable
from typing import Any

from jungletable.core.move import Event
from jungletable.support.errors import NotFound
from jungletable.tables import schemas, views
from jungletable.tables.seats import Seats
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
        self._checked: tuple[Seats, str] | None = None  # what `_seat` was worked out from
        self._secrets: object = None  # whose, and of which deal, the log that was sent holds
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
            self._previews = (
                table.version,
                self._pack(found) if (found := views.previews(table, seat)) else found,
            )
        if removed := table.chat.removed[self._known_removals :]:
            self._known_chat = min(self._known_chat, *removed)
            self._known_removals += len(removed)
        lines = list(table.chat.lines[self._known_chat :]) if self._has_chat else []
        update: schemas.Update = {
            **views.table_now(table, seat),
            **views.ownership(table, self._token),
            **presence,
            "log": views.log(table, seat, self._first_unsent(table, seat)),
            "chat": {"from": self._known_chat, "lines": lines},
            "previews": self._previews[1],
            "offers": offers,
            "now": now,
        }
        if update["must_reclaim"]:
            update["seat"] = table.holder(self._token)
        self._last, self._secrets = (table.number, presence, offers), _secrets_of(table, seat)
        self._known_moves, self._known_rewinds = len(table.history.moves), len(table.rewinds)
        self._known_chat += len(lines)
        return update

    def _seat_at(self, table: Table) -> int | None:
        """The token is checked again only when a seat or the status has changed."""
        if self._checked != (table.seats, table.status):
            self._seat, self._checked = table.seat_of(self._token), (table.seats, table.status)
        return self._seat

    def _first_unsent(self, table: Table, seat: int | None) -> int:
        if self._secrets != _secrets_of(table, seat):
            return 0
        return min([self._known_moves, *table.rewinds[self._known_rewinds :]])


def _secrets_of(table: Table, seat: int | None) -> tuple[int | None, int]:
    return table.viewer(seat), table.redealt.count(seat)
