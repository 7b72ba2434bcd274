"""A table is its list of entries; everything else about it is worked out from them.

Each entry has a `type`, the time `at` which it was made, and the `moves` that it brought, the
server's draws and rolls too. `actions.py` makes them.

- `open`: the game, the seats and the table's own settings. Always the first.
- `seat`: a seat as it is from now on, because it was taken, freed or handed to a bot.
- `move`: a person or a bot moved.
- `back`: the game returned to an earlier move.
- `request`: the request that is open from now on, if any.
- `rematch`: the id of the next table.
- `chat`: a line of chat. It alone leaves the version as it is.

A table never changes: `after` gives the one that follows an entry.
"""

import copy
import hashlib
import hmac
from dataclasses import dataclass

from jungletable.core.line import Line
from jungletable.core.move import Json
from jungletable.records.record import Record
from jungletable.server.denials import Forbidden, Unauthorised

MOST_MOVES = 20_000  # the longest games between people have a tenth of this


@dataclass(frozen=True)
class Seat:
    kind: str
    level: str | None = None  # of its bot; in a person's seat, of the one that stands in
    name: str | None = None
    token_hash: str | None = None
    # After a reissue the first token still works, so that nobody can be locked out by the others.
    first_hash: str | None = None

    @property
    def taken(self) -> bool:
        return self.kind == "bot" or self.token_hash is not None


@dataclass(frozen=True)
class Request:
    """Something that the people in `waiting` have yet to agree to."""

    number: int
    what: str
    seat: int
    by: int
    waiting: list[int]
    token_hash: str | None = None  # for a seat that is issued anew


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _same(hashed: str, stored: str | None) -> bool:
    return hmac.compare_digest(hashed, stored or "")


class Table:
    def __init__(self, table_id: str, opening: Json) -> None:
        self.id = table_id
        self.opening = opening
        self.number = 0  # of the last entry
        self.version = 0
        self.seats = [Seat(**seat) for seat in opening["seats"]]
        self.setup = Record(
            opening["game"],
            len(self.seats),
            options=opening["options"],
            position=opening["position"],
            guessed=opening["guessed"],
        )
        self.line = Line(self.setup.start(), opening["moves"])
        self.rewinds: list[int] = []  # the length of the line after each take-back
        self.late: set[int] = set()  # the moves that a bot made for a person out of time
        self.clock_started: float = opening["at"]
        self.request: Request | None = None
        self.rematch: str | None = None
        self.chat: list[Json] = []

    @classmethod
    def replay(cls, table_id: str, entries: list[Json]) -> "Table":
        table = cls(table_id, entries[0])
        for entry in entries[1:]:
            table._apply(entry)
        return table

    def after(self, entry: Json) -> "Table":
        table = copy.copy(self)
        table.line, table.seats, table.chat = self.line.copy(), [*self.seats], [*self.chat]
        table._apply(entry)
        return table

    def _apply(self, entry: Json) -> None:
        self.number += 1
        if entry["type"] == "chat":
            self.chat.append({key: entry[key] for key in ("seat", "text", "at")})
            return
        self.version += 1
        due_before = self.to_move
        match entry["type"]:
            case "seat":
                self.seats[entry["seat"]] = Seat(**entry["now"])
            case "move" if entry.get("late"):
                self.late = self.late | {len(self.line.moves)}
            case "back":
                self.late = {index for index in self.late if index < entry["to"]}
                self.line = Line(self.line.start, self.line.moves[: entry["to"]])
                self.rewinds = [*self.rewinds, entry["to"]]
            case "rematch":
                self.rematch = entry["id"]
        if "request" in entry:
            self.request = entry["request"] and Request(**entry["request"])
        self.line.extend(entry.get("moves", []))
        if self.status == "over":
            self.request = None
        reseated = entry["type"] == "seat" and due_before in (None, entry["seat"])
        if reseated or entry["type"] in ("move", "back"):
            self.clock_started = entry["at"]

    @property
    def status(self) -> str:
        if not all(seat.taken for seat in self.seats):
            return "waiting"
        return "over" if self.line.state.to_move is None else "playing"

    @property
    def to_move(self) -> int | None:
        return self.line.state.to_move if self.status == "playing" else None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == "human"]

    @property
    def allows_study(self) -> bool:
        """Hints and reviews. Whoever sits down at a table opened with `hints` agrees to them."""
        return self.status == "over" or len(self.people) <= 1 or self.opening["hints"]

    @property
    def _is_abandoned(self) -> bool:
        """On some boards of one's own, bots would play for ever."""
        return len(self.line.moves) >= MOST_MOVES and (
            self.opening["seconds"] is not None or all(seat.level for seat in self.seats)
        )

    @property
    def bot_due(self) -> bool:
        if self.to_move is None or self._is_abandoned:
            return False
        return self.seats[self.to_move].level is not None

    @property
    def deadline(self) -> float | None:
        """When a bot will move for the person who is due."""
        seconds: int | None = self.opening["seconds"]
        if seconds is None or self.to_move is None or self.bot_due or self._is_abandoned:
            return None
        return self.clock_started + seconds

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat; with no token, None for a spectator."""
        if token is None:
            return None
        hashed = hash_token(token)
        for number, seat in enumerate(self.seats):
            if _same(hashed, seat.token_hash) or _same(hashed, seat.first_hash):
                return number
        raise Unauthorised("server.bad_token")

    def can_reclaim(self, token: str | None) -> bool:
        """Whether this is the first token of a seat that was issued anew."""
        firsts = [seat.first_hash for seat in self.seats if seat.first_hash]
        return token is not None and any(_same(hash_token(token), first) for first in firsts)

    def player(self, token: str | None) -> int:
        seat = self.seat_of(token)
        if seat is None:
            raise Unauthorised("server.no_token")
        return seat

    def check_creator(self, token: str | None) -> None:
        if token is None:
            raise Unauthorised("server.no_token")
        if not _same(hash_token(token), self.opening["creator_hash"]):
            raise Forbidden("server.not_creator")
