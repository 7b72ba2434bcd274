"""A table is its list of entries; everything else about it is worked out from them.

Each entry has a `type`, the time `at` which it was made, and the `moves` that it brought, the
server's draws and rolls too. `actions.py` makes them.

- `open`: the game, the seats and the table's own settings. Always the first.
- `seat`: a seat as it is from now on, because it was taken, freed or handed to a bot.
- `move`: a person or a bot moved.
- `back`: the game returned to an earlier move.
- `request`: the request that is open from now on, if any. Any entry may close a request, and then
  gives its `outcome`.
- `rematch`: the id of the next table.
- `close`: the creator closed the table before it started.
- `arrive`: a person came to a rematch, so their clock may run. It leaves the version as it is.
- `chat`: a line of chat. It too leaves the version as it is.

A table never changes: `after` gives the one that follows an entry.
"""

import copy
import hashlib
import hmac
import secrets
from dataclasses import dataclass

from jungletable.core.history import History
from jungletable.core.internals import kernel_of
from jungletable.records.record import Record
from jungletable.support.fields import Json
from jungletable.tables.errors import Forbidden, Unauthorised

MAX_MOVES = 20_000  # the longest games between people have a tenth of this
_CHANGED_IN_PLACE = (
    *("line", "seats", "rewinds", "late", "timed_out", "awaited"),
    *("chat", "chat_keys", "_retired"),
)


@dataclass(frozen=True)
class Seat:
    kind: str
    level: str | None = None  # of its bot; in a person's seat, of the one that stands in
    name: str | None = None
    token_hash: str | None = None
    # Unless a reissue is final, the first token still works, so that one rival cannot lock it out.
    first_hash: str | None = None

    @property
    def hashes(self) -> set[str]:
        return {hashed for hashed in (self.token_hash, self.first_hash) if hashed}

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
    final: bool = False  # whether that stops the seat's older tokens


@dataclass(frozen=True)
class Outcome:
    """How a request ended: `granted`, `refused`, `withdrawn` or `lapsed`."""

    request: Request
    result: str
    refused_by: int | None


def new_token() -> str:
    return secrets.token_urlsafe(32)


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
        self.line = History(self.setup.start(), opening["moves"])
        self.rewinds: list[int] = []  # the length of the line after each take-back
        self.late: set[int] = set()  # the moves that a bot made for a person out of time
        self.timed_out: set[int] = set()  # the people whose last move was such a one
        self.awaited: set[int] = set(opening.get("awaited", ()))  # not yet come to this rematch
        self.clock_started: float = opening["at"]
        self.is_turn_forfeit = False  # the person who is due has run out of time in this turn
        self.is_closed = False
        self.request: Request | None = None
        self.outcome: Outcome | None = None  # of the last request
        self.rematch: str | None = None
        self.chat: list[Json] = []
        self.chat_keys: dict[int, str | None] = {}  # of each seat's last line
        self._retired: dict[str, str] = {}  # why a token's hash works no more

    @classmethod
    def replay(cls, table_id: str, entries: list[Json]) -> "Table":
        table = cls(table_id, entries[0])
        for entry in entries[1:]:
            table._apply(entry)
        return table

    def after(self, entry: Json) -> "Table":
        table = copy.copy(self)
        for name in _CHANGED_IN_PLACE:
            setattr(table, name, getattr(self, name).copy())
        table._apply(entry)
        return table

    def _apply(self, entry: Json) -> None:
        self.number += 1
        self.version += entry["type"] not in ("chat", "arrive")
        match entry["type"]:
            case "chat":
                self.chat.append({key: entry[key] for key in ("seat", "text", "at")})
                self.chat_keys[entry["seat"]] = entry.get("key")
            case "arrive":
                self._arrive(entry["seat"], entry["at"])
            case "seat":
                self._reseat(entry)
            case "move":
                self._move(entry)
            case "back":
                self._take_back(entry)
            case "rematch":
                self.rematch = entry["id"]
            case "close":
                self.is_closed = True
        if "request" in entry:
            self._set_request(entry)
        if self.status == "over":
            self.request = None

    def _arrive(self, seat: int, at: float) -> None:
        self.awaited.discard(seat)
        if seat == self.to_move:
            self._start_clock(at)

    def _reseat(self, entry: Json) -> None:
        number, now, due = entry["seat"], Seat(**entry["now"]), self.to_move
        lost = self.seats[number].hashes - now.hashes
        self._retired |= dict.fromkeys(lost, "replaced" if now.taken else "freed")
        self.seats[number] = now
        self.history.extend(entry["moves"])
        if due in (None, number):
            self._start_clock(entry["at"])

    def _move(self, entry: Json) -> None:
        kernel = kernel_of(self.history.state)
        seat, turn, is_late = kernel.actor, kernel.turn, entry.get("late", False)
        if is_late:
            self.late.add(len(self.history.moves))
            self.timed_out.add(seat)
        else:
            self.timed_out.discard(seat)
        self.awaited.discard(seat)
        self.history.extend(entry["moves"])
        self._start_clock(entry["at"])
        self.is_turn_forfeit = is_late and (kernel.actor, kernel.turn) == (seat, turn)

    def _take_back(self, entry: Json) -> None:
        self.late.difference_update(range(entry["to"], len(self.history.moves)))
        self.timed_out.difference_update(self.history.actors(entry["to"]))
        self.history.take_back(entry["to"])
        self.rewinds.append(entry["to"])
        self._start_clock(entry["at"])

    def _start_clock(self, at: float) -> None:
        self.clock_started, self.is_turn_forfeit = at, False

    def _set_request(self, entry: Json) -> None:
        before, self.request = self.request, entry["request"] and Request(**entry["request"])
        if before and "outcome" in entry:
            self.outcome = Outcome(before, entry["outcome"], entry.get("refused_by"))
            if before.token_hash and entry["outcome"] != "granted":
                self._retired[before.token_hash] = "refused"

    @property
    def status(self) -> str:
        if not all(seat.taken for seat in self.seats):
            return "waiting"
        return "over" if self.history.state.to_move is None else "playing"

    @property
    def to_move(self) -> int | None:
        return self.history.state.to_move if self.status == "playing" else None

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
        return len(self.history.moves) >= MAX_MOVES and (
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
        if self.to_move in self.awaited:
            return None
        return self.clock_started + (0 if self.is_turn_forfeit else seconds)

    def viewer(self, seat: int | None) -> int | None:
        """Whose secrets a seat is shown. Before the start nobody's, as seats may yet change."""
        return None if self.status == "waiting" else seat

    def holder(self, token: str) -> int | None:
        """The token's seat, if it has one."""
        hashed = hash_token(token)
        for number, seat in enumerate(self.seats):
            if _same(hashed, seat.token_hash) or _same(hashed, seat.first_hash):
                return number
        return None

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat; with no token, None for a spectator."""
        if token is None:
            return None
        if (seat := self.holder(token)) is not None:
            return seat
        hashed = hash_token(token)
        is_pending = self.request and _same(hashed, self.request.token_hash)
        why = "pending" if is_pending else self._retired.get(hashed, "unknown")
        raise Unauthorised("server.bad_token", why=why)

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
