"""A table is its list of entries. Everything else about it is worked out from them.

A `Table` never changes: `after` returns the table that follows an entry.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from jungletable.core.history import History
from jungletable.core.internals import game_of, kernel_of
from jungletable.records.record import Record
from jungletable.tables import entries
from jungletable.tables.entries import Entry, Request, RequestChange, RequestResult
from jungletable.tables.errors import NotAllowed, NotSeated
from jungletable.tables.schemas import ChatLine, Status
from jungletable.tables.tokens import hash_token, is_same_hash, player_of

STAND_IN = "normal"  # the bot that moves for a person
MAX_MOVES = 20_000  # the longest games between people have a tenth of this
_BESIDE_PLAY = (
    *(entries.Chatted, entries.Arrived, entries.Claimed),
    *(entries.ChatRemoved, entries.NameRemoved),
)
_CHANGED_IN_PLACE = (
    *("history", "seats", "rewinds", "late", "timed_out", "awaited"),
    *("chat", "chat_keys", "resigned", "time_left", "_movers", "_retired"),
)


@dataclass(frozen=True)
class Outcome:
    """How a request ended."""

    request: Request
    result: RequestResult
    refused_by: int | None


class Table:
    def __init__(self, table_id: str, opening: entries.Opened) -> None:
        self.id = table_id
        self.opening = opening
        self.number = 0  # of the last entry
        self.version = 0  # rises with each entry that a move could depend on
        self.seats = list(opening.seats)
        self.setup = Record(
            opening.game,
            len(self.seats),
            options=opening.options,
            position=opening.position,
            guessed=opening.guessed,
        )
        self.history = History(self.setup.start(), opening.moves)
        self.rewinds: list[int] = []  # the number of moves left after each take-back
        self.late: set[int] = set()  # the indexes of moves that a bot made for a person out of time
        self.timed_out: set[int] = set()  # the people whose last move was such a move
        self.awaited = set(opening.awaited)  # the people who have yet to come to this rematch
        self.clock_started = opening.at
        # Each seat's time on the game's clock, as it was at `clock_started`.
        self.time_left = (
            [float(opening.clock["seconds"])] * len(self.seats) if opening.clock else []
        )
        self._movers: set[int] = set()  # the people who have made a move themselves
        self.is_turn_forfeit = False  # the person to move has already run out of time in this turn
        self.is_closed = False
        self.resigned: list[int] = []  # in the order in which they did
        self.request: Request | None = None
        self.outcome: Outcome | None = None  # of the last request
        self.rematch: str | None = None
        self.chat: list[ChatLine] = []
        self.removed_lines: tuple[int, ...] = ()  # of the chat, in the order of their removal
        self.chat_keys: dict[int, str | None] = {}  # of each seat's last line
        self._retired: dict[str, str] = {}  # why a token no longer works, by its hash or player
        self._update_status()
        self.ended_at = opening.at if self.status == "over" else None

    @classmethod
    def replay(cls, table_id: str, stored: Iterable[Entry]) -> "Table":
        opening, *rest = stored
        if not isinstance(opening, entries.Opened):
            raise TypeError("the first entry does not open a table")
        return cls(table_id, opening).after(*rest)

    def after(self, *added: Entry) -> "Table":
        table, own = object.__new__(Table), self.__dict__
        table.__dict__ = own | {name: own[name].copy() for name in _CHANGED_IN_PLACE}
        for entry in added:
            table._apply(entry)
        return table

    def _apply(self, entry: Entry) -> None:
        self.number += 1
        self.version += not isinstance(entry, _BESIDE_PLAY)
        running, started = self._running_seat if self.time_left else None, self.clock_started
        turn = kernel_of(self.history.state).turn
        match entry:
            case entries.Moved():
                self._move(entry)
            case entries.TakenBack():
                self._take_back(entry)
            case entries.SeatChanged():
                self._change_seat(entry)
            case entries.Chatted():
                self.chat.append({"seat": entry.seat, "text": entry.text, "at": entry.at})
                self.chat_keys[entry.seat] = entry.key
            case entries.Arrived():
                self._arrive(entry.seat, entry.at)
            case entries.RematchNamed():
                self.rematch = entry.id
            case entries.Resigned():
                self._resign(entry.seat)
            case entries.Claimed():
                self._claim(entry.seat, entry.player)
            case entries.Closed():
                self.is_closed = True
            case entries.ChatRemoved():
                self.chat[entry.line] = {**self.chat[entry.line], "text": entries.REMOVED}
                self.removed_lines += (entry.line,)
            case entries.NameRemoved():
                self._remove_name(entry)
        self._update_status()
        if self.opening.clock:
            if running is not None:
                used = max(0.0, self.clock_started - started)
                self.time_left[running] = max(0.0, self.time_left[running] - used)
            if isinstance(entry, entries.Moved) and turn != kernel_of(self.history.state).turn:
                self.time_left[turn] += self.opening.clock["increment"]
        if entry.request_change:
            self._change_request(entry.request_change)
        if self.status == "over":
            self.request = None
            self.ended_at = entry.at if self.ended_at is None else self.ended_at

    def _claim(self, number: int, player: str) -> None:
        """A reissued token stops, since the page forgets the first one, which could stop it."""
        seat = self.seats[number]
        kept = seat.first_hash or seat.token_hash
        self._retired |= dict.fromkeys(seat.hashes - {kept}, "replaced")
        self.seats[number] = replace(seat, player=player, token_hash=kept, first_hash=None)

    def _remove_name(self, entry: entries.NameRemoved) -> None:
        for seat in entry.seats:
            self.seats[seat] = replace(self.seats[seat], name=entries.REMOVED)
        if entry.of_table:
            self.opening = replace(self.opening, name=entries.REMOVED)

    def _resign(self, seat: int) -> None:
        self.resigned.append(seat)
        self.awaited.discard(seat)
        if len(self.resigned) == len(self.seats) - 1:
            self.history.is_given_up = True
        else:
            self.seats[seat] = replace(self.seats[seat], level=STAND_IN)

    def _arrive(self, seat: int, at: float) -> None:
        self.awaited.discard(seat)
        if seat == self.to_move:
            self._start_clock(at)

    def _change_seat(self, entry: entries.SeatChanged) -> None:
        number, now, due = entry.seat, entry.now, self.to_move
        lost = self.seats[number].hashes - now.hashes
        self._retired |= dict.fromkeys(lost, "replaced" if now.taken else "freed")
        if (player := self.seats[number].player) and not now.taken:
            self._retired[player] = "freed"
        self.seats[number] = now
        self.history.extend(entry.moves)
        if due in (None, number):
            self._start_clock(entry.at)

    def _move(self, entry: entries.Moved) -> None:
        kernel = kernel_of(self.history.state)
        seat, turn, is_late = kernel.actor, kernel.turn, entry.late
        if is_late:
            self.late.add(len(self.history.moves))
            self.timed_out.add(seat)
        else:
            self.timed_out.discard(seat)
            if not self.seats[seat].level:
                self._movers.add(seat)
        self.awaited.discard(seat)
        self.history.extend(entry.moves)
        self._start_clock(entry.at)
        self.is_turn_forfeit = is_late and (kernel.actor, kernel.turn) == (seat, turn)

    def _take_back(self, entry: entries.TakenBack) -> None:
        self.late.difference_update(range(entry.to, len(self.history.moves)))
        self.timed_out.difference_update(self.history.actors(entry.to))
        self.history.take_back(entry.to)
        self.rewinds.append(entry.to)
        self._start_clock(entry.at)

    def _start_clock(self, at: float) -> None:
        self.clock_started, self.is_turn_forfeit = at, False

    def _change_request(self, change: RequestChange) -> None:
        before, self.request = self.request, change.request
        if before and change.outcome:
            self.outcome = Outcome(before, change.outcome, change.refused_by)
            if before.token_hash and change.outcome != "granted":
                self._retired[before.token_hash] = "refused"

    def _update_status(self) -> None:
        """Worked out once for each entry, because a move asks for them dozens of times."""
        due = None if self.history.is_given_up else self.history.state.to_move
        is_full = all(seat.taken for seat in self.seats)
        self.status: Status = "waiting" if not is_full else "over" if due is None else "playing"
        self.to_move = due if is_full and not self.is_closed else None

    @property
    def places(self) -> list[int] | None:
        """Each seat's place from 1, once the game is over. The first to resign comes last."""
        if self.status != "over":
            return None
        state = self.history.state
        scores, ties = state.scores, game_of(state).tie_breaks(kernel_of(state))
        merits = [
            (self.resigned.index(seat), False, 0, 0)
            if seat in self.resigned
            else (len(self.seats), seat in (state.winners or ()), scores[seat], ties[seat])
            for seat in range(len(self.seats))
        ]
        return [1 + sum(other > own for other in merits) for own in merits]

    @property
    def winners(self) -> list[int] | None:
        places = self.places
        return places and [seat for seat, place in enumerate(places) if place == 1]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == "human"]

    @property
    def playing_people(self) -> list[int]:
        """The people for whom no bot stands in."""
        return [seat for seat in self.people if not self.seats[seat].level]

    @property
    def allows_study(self) -> bool:
        """Hints and reviews. Whoever sits down at a table opened with `hints` agrees to them."""
        is_alone = len(self.people) <= 1 and not self.opening.tournament
        return self.status == "over" or is_alone or self.opening.hints

    @property
    def allows_take_backs(self) -> bool:
        return self.opening.take_backs and not self.opening.rated

    @property
    def no_shows(self) -> set[int]:
        """The people who resigned or ran out of time, and never moved."""
        return {*self.resigned, *self.timed_out} - self._movers

    @property
    def is_timed(self) -> bool:
        return self.opening.seconds is not None or self.opening.clock is not None

    @property
    def _is_abandoned(self) -> bool:
        """On some custom boards, bots would play for ever."""
        return len(self.history.moves) >= MAX_MOVES and (
            self.is_timed or all(seat.level for seat in self.seats)
        )

    @property
    def bot_due(self) -> bool:
        if self.to_move is None or self._is_abandoned:
            return False
        return self.seats[self.to_move].level is not None

    @property
    def _running_seat(self) -> int | None:
        """The person whose time is running."""
        is_stopped = self.bot_due or self._is_abandoned or self.to_move in self.awaited
        return None if is_stopped else self.to_move

    @property
    def deadline(self) -> float | None:
        """When a bot will move for the person who is due."""
        if not self.is_timed or (seat := self._running_seat) is None:
            return None
        limits = [self.opening.seconds, self.time_left[seat] if self.time_left else None]
        seconds = min(limit for limit in limits if limit is not None)
        return self.clock_started + (0 if self.is_turn_forfeit else seconds)

    def level_due(self, now: float) -> str | None:
        """The level of the bot that should move now, in its own seat or for a person."""
        if self.to_move is not None and self.bot_due:
            return self.seats[self.to_move].level
        return STAND_IN if self.deadline is not None and self.deadline <= now else None

    def viewer(self, seat: int | None) -> int | None:
        """The seat whose secrets may be shown. Before the start none are, as seats may change."""
        return None if self.status == "waiting" else seat

    def holder(self, token: str) -> int | None:
        """The token's seat, if it has one."""
        if player := player_of(token):
            return self.seat_of_player(player)
        hashed = hash_token(token)
        for number, seat in enumerate(self.seats):
            if is_same_hash(hashed, seat.token_hash) or is_same_hash(hashed, seat.first_hash):
                return number
        return None

    def seat_of_player(self, player: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player == player), None)

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat, or None for a spectator, who has no token. Raises for a bad token."""
        if token is None:
            return None
        if (seat := self.holder(token)) is not None:
            return seat
        if (player := player_of(token)) and player not in self._retired:
            return None  # a player watches where they have no seat
        hashed = hash_token(token)
        is_pending = self.request and is_same_hash(hashed, self.request.token_hash)
        why = "pending" if is_pending else self._retired.get(player or hashed, "unknown")
        raise NotSeated("server.bad_token", why=why)

    def can_reclaim(self, token: str | None) -> bool:
        """Whether this is the first token of a seat that has been reissued."""
        firsts = [seat.first_hash for seat in self.seats if seat.first_hash]
        return token is not None and any(is_same_hash(hash_token(token), first) for first in firsts)

    def player(self, token: str | None) -> int:
        seat = self.seat_of(token)
        if seat is None:
            raise NotSeated("server.no_token")
        return seat

    def check_creator(self, token: str | None) -> None:
        if token is None:
            raise NotSeated("server.no_token")
        if self.opening.creator and self.opening.creator == player_of(token):
            return
        if not is_same_hash(hash_token(token), self.opening.creator_hash):
            raise NotAllowed("server.not_creator")

    def check_may_study(self) -> None:
        if not self.allows_study:
            raise NotAllowed("server.no_study")
