"""A table is its list of entries; everything else about it is worked out from them.

An entry is one of these, each with the `moves` that it brought, the server's draws and rolls too:

- `open`: the game, its options, the seats and perhaps a start position. Always the first.
- `sit`: a person took a seat.
- `move`: a person or a bot moved.
- `back`: the game returned to an earlier move.

A table never changes: some methods make an entry, and `after` gives the table that follows it.
"""

import copy
import hashlib
import hmac
from dataclasses import dataclass

from jungletable.core.line import Line
from jungletable.core.move import Json
from jungletable.records.record import Record
from jungletable.server.denials import Conflict, Forbidden, NotFound, Unauthorised

MOST_MOVES = 20_000  # the longest games between people have a tenth of this


@dataclass(frozen=True)
class Seat:
    kind: str
    level: str | None = None
    name: str | None = None
    token_hash: str | None = None

    @property
    def taken(self) -> bool:
        return self.kind == "bot" or self.token_hash is not None


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def opening_entry(record: Record, seats: list[Json]) -> Json:
    moves = record.moves
    if all(seat["kind"] == "bot" for seat in seats):
        moves = moves + Line(record.state()).with_chance([])
    setup = {"game": record.game, "options": record.options, "position": record.position}
    return {"type": "open", **setup, "guessed": record.guessed, "seats": seats, "moves": moves}


class Table:
    def __init__(self, table_id: str, opening: Json) -> None:
        self.id = table_id
        self.version = 0  # the number of the last entry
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

    @classmethod
    def replay(cls, table_id: str, entries: list[Json]) -> "Table":
        table = cls(table_id, entries[0])
        for entry in entries[1:]:
            table._apply(entry)
        return table

    def after(self, entry: Json) -> "Table":
        table = copy.copy(self)
        table.line = self.line.copy()
        table._apply(entry)
        return table

    def _apply(self, entry: Json) -> None:
        if entry["type"] == "sit":
            self.seats = self.seats.copy()
            self.seats[entry["seat"]] = Seat("human", None, entry["name"], entry["token_hash"])
        elif entry["type"] == "back":
            self.line = Line(self.line.start, self.line.moves[: entry["to"]])
            self.rewinds = [*self.rewinds, entry["to"]]
        self.line.extend(entry["moves"])
        self.version += 1

    @property
    def status(self) -> str:
        if not all(seat.taken for seat in self.seats):
            return "waiting"
        return "over" if self.line.state.to_move is None else "playing"

    @property
    def to_move(self) -> int | None:
        return self.line.state.to_move if self.status == "playing" else None

    @property
    def bot_due(self) -> bool:
        if len(self.line.moves) >= MOST_MOVES and all(seat.kind == "bot" for seat in self.seats):
            return False  # on some boards of one's own, bots alone would play for ever
        return self.to_move is not None and self.seats[self.to_move].kind == "bot"

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat; with no token, None for a spectator."""
        if token is None:
            return None
        hashed = hash_token(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash and hmac.compare_digest(seat.token_hash, hashed):
                return number
        raise Unauthorised("server.bad_token")

    def player(self, token: str | None) -> int:
        seat = self.seat_of(token)
        if seat is None:
            raise Unauthorised("server.no_token")
        return seat

    def sit(self, number: int, name: str, token: str) -> Json:
        if not 0 <= number < len(self.seats):
            raise NotFound("server.no_seat")
        if self.seats[number].taken:
            raise Conflict("server.seat_taken")
        starts = sum(not seat.taken for seat in self.seats) == 1
        moves = self.line.with_chance([]) if starts else []
        seat = {"seat": number, "name": name, "token_hash": hash_token(token)}
        return {"type": "sit", **seat, "moves": moves}

    def move(self, seat: int, version: int, move: str) -> Json:
        self._check_current(version)
        if seat != self.to_move:
            raise Forbidden("server.not_your_move")
        return {"type": "move", "moves": self.line.with_chance([move])}

    def take_back(self, seat: int, version: int, consents: list[str]) -> Json:
        self._check_current(version)
        agreed = {seat, *map(self.seat_of, consents)}
        if any(other.kind == "human" and n not in agreed for n, other in enumerate(self.seats)):
            raise Forbidden("server.no_consent")
        count = self.line.last_choice(seat)
        if count is None:
            raise Conflict("server.nothing_to_take_back")
        return {"type": "back", "to": count, "moves": []}

    def _check_current(self, version: int) -> None:
        if self.status != "playing":
            raise Conflict("server.waiting" if self.status == "waiting" else "move.over")
        if version != self.version:
            raise Conflict("server.old_version", version=self.version)
