"""A table is its list of entries. Everything else about it is worked out from them.

A `Table` never changes: `after` returns the table that follows an entry. Its parts are small
values with rules of their own: `Seats`, `Clock`, `Turnout`, `Requests`, `Chat` and `Outcome`.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from jungletable.bots.rivals import rung_of
from jungletable.core.deal import DealtHistory, number_of
from jungletable.core.entered_history import EnteredHistory
from jungletable.core.history import History
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.linked_history import LinkedHistory
from jungletable.core.move import CHANCE
from jungletable.records.packed import RESIGN
from jungletable.records.record import Record
from jungletable.tables import entries, limits
from jungletable.tables.chat import Chat
from jungletable.tables.clock import Clock, Ply
from jungletable.tables.entries import Entry
from jungletable.tables.errors import Conflict, NotAllowed, NotSeated
from jungletable.tables.outcome import Outcome, Ruling, outcome_of
from jungletable.tables.requests import Requests
from jungletable.tables.schemas import Status
from jungletable.tables.seats import Seats
from jungletable.tables.tokens import Issuer, hash_token, is_same_hash, player_of
from jungletable.tables.turnout import Turnout

STAND_IN = "normal"  # the bot that moves for a person
HOST_SEAT = 0  # at a real table, the seat of the creator, who enters every move
MAX_MOVES = 20_000  # the longest games between people have a tenth of this


class Table:
    def __init__(self, table_id: str, opening: entries.Opened) -> None:
        self.id = table_id
        self.opening = opening
        self.number = 0  # of the last entry
        self.version = 0  # rises with each entry that a move could depend on
        self.played_at = opening.at  # when a seat was last taken, or the game last changed
        self.setup = Record(
            opening.game,
            len(opening.seats),
            options=opening.options,
            position=opening.position,
            guessed=opening.guessed,
        )
        self.rewinds: tuple[int, ...] = ()  # the number of moves left after each take-back
        self.redealt: tuple[int, ...] = ()  # the seat of each hand that was dealt again
        self.redealt_at = (0,) * len(opening.seats)  # in a game by link; see `Received`
        self.resigned_at: tuple[int, ...] = ()  # the number of moves before each resignation
        self.deal = opening.secret_deal or opening.deal
        self.seats = Seats(tuple(opening.seats))
        self.history = self._history_of(opening.moves)
        self.is_helped = False
        self.waiting: list[list[entries.Waiting]] = []  # at a real table, after a correction
        self.does_routine = False  # whether it enters plain work itself; see `forgotten_work`
        self.clock = Clock.opened(opening)
        self.turnout = Turnout(stand_ins=tuple(opening.stand_ins))
        self.requests = Requests()
        self.chat = Chat()
        self.tally = Counter[limits.Limit]()
        self.ruling: Ruling | None = opening.places
        self.outcome: Outcome | None = None
        self.rematch: str | None = None
        self.is_closed = False
        self._settle(opening.at)

    def _history_of(self, moves: list[str]) -> History:
        start, link = self.setup.start(), self.opening.link
        if self.opening.real:
            return EnteredHistory(start, moves, self.seats.people)
        if link:
            return LinkedHistory(start, moves, link["seat"], link["seed"])
        return History(start, moves) if self.deal is None else DealtHistory(start, moves, self.deal)

    @classmethod
    def replay(cls, table_id: str, stored: Iterable[Entry]) -> "Table":
        opening, *rest = stored
        if not isinstance(opening, entries.Opened):
            raise TypeError("the first entry does not open a table")
        return cls(table_id, opening).after(*rest)

    def after(self, *added: Entry) -> "Table":
        table = object.__new__(Table)
        table.__dict__ = self.__dict__ | {"history": self.history.copy(), "tally": +self.tally}
        for entry in added:
            table._add(entry)
        return table

    def _add(self, entry: Entry) -> None:
        self.number += 1
        self.version += entry.raises_version
        if limit := limits.limit_of(entry, self.seats, self.number):
            self.tally[limit] += 1
        if entry.is_play and (self.outcome is None or self.opening.real):
            self.played_at = entry.at
        self._apply(entry)
        if change := entry.request_change:
            if refused := self.requests.refused_hash(change):
                self.seats = self.seats.with_refused(refused)
            self.requests = self.requests.changed(change)
        self._settle(entry.at)

    def _apply(self, entry: Entry) -> None:
        match entry:
            case entries.Moved():
                self._move(entry)
            case entries.Entered():
                self._enter(entry)
            case entries.Received():
                self._receive(entry)
            case entries.TakenBack():
                self.history.take_back(entry.to)
                self.rewinds += (entry.to,)
                self.clock = self.clock.taken_back(entry.to, entry.at)
                self.turnout = self.turnout.taken_back(entry.to)
            case entries.Resigned():
                self.turnout = self.turnout.with_resigned(entry)
                self.resigned_at += (len(self.history.moves),)
                self.clock = self.clock.arrived(entry.seat)
                if len(self.turnout.resigned) < len(self.seats) - 1:
                    self.seats = self.seats.with_stand_in(entry.seat, STAND_IN)
            case entries.MarkedAbsent():
                self.turnout = self.turnout.with_removed(entry.seat)
            case entries.Ruled():
                self.ruling = entry.places
            case entries.Paused():
                self.clock = self.clock.paused(entry.seconds, entry.at)
            case entries.SeatChanged():
                self._change_seat(entry)
            case entries.Claimed():
                self.seats = self.seats.claimed(entry)
            case entries.Arrived():
                self.clock = self.clock.arrived(entry.seat)
                self.turnout = self.turnout.arrived(entry.seat)
            case entries.Helped():
                self.is_helped = True
            case entries.Chatted():
                self.chat = self.chat.with_line(entry)
            case entries.ChatRemoved():
                self.chat = self.chat.without_line(entry.line)
            case entries.NameRemoved():
                self.seats = self.seats.without_names(entry.seats)
                if entry.of_table:
                    self.opening = replace(self.opening, name=entries.REMOVED)
            case entries.RematchNamed():
                self.rematch = entry.id
            case entries.Closed():
                self.is_closed = True
            case entries.RequestChanged():
                pass  # any entry may change the request, so `_add` does it
            case entries.Opened():
                raise TypeError("only the first entry opens a table")
            case _:
                assert_never(entry)

    def _change_seat(self, entry: entries.SeatChanged) -> None:
        self.seats = self.seats.changed(entry.seat, entry.now)
        self.history.extend(entry.moves)
        if self.status == "waiting":
            self.clock = self.clock.restarted(entry.at)
        if deal := entry.deal:
            has_moved = entry.seat in self.history.actors(0)  # with tiles that are now guessed
            guessed = self.setup.guessed or has_moved
            self.setup = replace(self.setup, position=deal["position"], guessed=guessed)
            self.history = self.history.redealt(entry.seat, self.setup.start(), deal["moves"])
            self.redealt += (entry.seat,)

    def _enter(self, entry: entries.Entered) -> None:
        if entry.to < len(self.history.moves):
            self.history.take_back(entry.to)
            self.rewinds += (entry.to,)
            self.outcome = None
        if entry.options:
            self.setup = replace(self.setup, options=entry.options)
            self.history = self._history_of([])
        self.does_routine |= entry.options is not None
        self.history.extend(entry.moves)
        self.waiting = entry.waiting
        # A correction stores the later moves again, so each of those counts too.
        self.tally[limits.MOVES] += len(entry.moves[1:]) + sum(map(len, entry.waiting))

    def _receive(self, entry: entries.Received) -> None:
        if entry.before is not None and self.opening.link:
            self.history = self._history_of(entry.before)
            self.redealt += (self.opening.link["seat"],)
        for moves in entry.line:
            if moves == [RESIGN]:
                self._apply(entries.Resigned(seat=kernel_of(self.history.state).actor))
            else:
                self._move(entries.Moved(at=entry.at, moves=moves))
        self.seats = self.seats.with_names(entry.names)
        self.redealt_at = tuple(entry.redealt)

    def _move(self, entry: entries.Moved) -> None:
        kernel, index = kernel_of(self.history.state), len(self.history.moves)
        seat, turn = kernel.actor, kernel.turn
        self.history.extend(entry.moves)
        ends_turn = kernel.turn != turn
        moves_again = kernel.actor == seat and not ends_turn
        ply = Ply(index, seat, turn, ends_turn, moves_again, entry.late)
        self.clock = self.clock.moved(ply, entry.at)
        if self.seats[seat].kind == "bot":
            return
        if entry.late or (self.seats[seat].level and not entry.own):
            self.turnout = self.turnout.with_stand_in(index, entry.late)
        else:
            self.turnout = self.turnout.with_own_move(seat)

    def _settle(self, at: float) -> None:
        """Works out what follows, once for each entry, as a move asks for it dozens of times."""
        state, is_full = self.history.state, not self.seats.free
        is_given_up = bool(self.ruling) or len(self.turnout.resigned) == len(self.seats) - 1
        due = None if is_given_up else state.to_move
        self.history.is_given_up = is_given_up
        self.status: Status = "waiting" if not is_full else "over" if due is None else "playing"
        self.to_move = due if is_full and not self.is_closed else None
        is_stopped = self.bot_due or self._is_abandoned or self.opening.real
        self.clock = self.clock.running_for(None if is_stopped else self.to_move, at)
        if self.status == "over":
            ended_at = self.outcome.ended_at if self.outcome else at
            self.outcome = outcome_of(state, self.opening, self.turnout, self.ruling, ended_at)
            self.requests = Requests(None, self.requests.last)

    @property
    def counts(self) -> bool:
        """Whether more is at stake than the game itself, so that people can forfeit."""
        return self.opening.rated or self.opening.tournament is not None

    @property
    def has_secrets(self) -> bool:
        return game_of(self.history.state).has_secrets and self.status != "over"

    @property
    def allows_study(self) -> bool:
        """Hints and reviews. Whoever sits down at a table opened with `hints` agrees to them."""
        is_alone = len(self.seats.people) <= 1 and not self.counts
        return self.status == "over" or is_alone or self.opening.hints or self.opening.real

    @property
    def is_from_start(self) -> bool:
        """The first entry may hold the first draws and rolls, but no player's move."""
        return self.opening.position is None and self.history.first_move() >= len(
            self.opening.moves
        )

    @property
    def is_unaided(self) -> bool:
        return not (self.is_helped or self.rewinds or self.turnout.late) and (
            bool(self.turnout.resigned) or not self.turnout.stand_ins
        )

    @property
    def tests_level(self) -> bool:
        """Whether one person meets rivals unaided, on a deal that they cannot have seen before."""
        game, opening = self.setup.game, self.opening
        is_ordinary = not (opening.real or self.counts) and opening.deal is None
        if not (is_ordinary and len(self.seats.people) == 1 and self.is_unaided):
            return False
        rungs = [rung_of(game, seat.level) for seat in self.seats if seat.kind == "bot"]
        return None not in rungs and self.is_from_start

    @property
    def bot_seed(self) -> int | None:
        """On a deal, a bot answers the same moves in the same way."""
        return None if self.deal is None else number_of(self.deal, "bots") >> 32

    @property
    def allows_take_backs(self) -> bool:
        return self.opening.take_backs and not self.counts

    @property
    def minds_time(self) -> bool:
        """Whether a person can lose anything by the time that is passing now."""
        return self.clock.running is not None and (self.clock.is_timed or self.counts)

    @property
    def _is_abandoned(self) -> bool:
        """On some custom boards, bots would play for ever."""
        if self.tally[limits.MOVES] >= limits.MOVES.most:
            return True
        return len(self.history.moves) >= MAX_MOVES and (
            self.clock.is_timed or all(seat.level for seat in self.seats)
        )

    @property
    def bot_due(self) -> bool:
        if self.to_move is None or self.to_move == CHANCE or not self.seats[self.to_move].level:
            return False
        return not self._is_abandoned

    def level_due(self, now: float) -> str | None:
        """The level of the bot that should move now, in its own seat or for a person."""
        if self.to_move is not None and self.bot_due:
            return self.seats[self.to_move].level
        return STAND_IN if self.clock.is_up(now) else None

    def viewer(self, seat: int | None) -> int | None:
        """The seat whose secrets may be shown. Before the start none are, as seats may change.

        At a real table the people's are not known, and a bot's are its own.
        """
        return None if self.status == "waiting" or self.opening.real else seat

    def holder(self, token: str | None) -> int | None:
        """The token's seat, or None for a spectator, who has no token. Raises for a bad token."""
        if token is None:
            return None
        if self.opening.real and self._is_creator(token):
            return HOST_SEAT
        if (seat := self.seats.holder(token)) is not None:
            return seat
        if (player := player_of(token)) and player not in self.seats.retired:
            return None  # a player watches where they have no seat
        hashed, request = hash_token(token), self.requests.open
        is_pending = request and is_same_hash(hashed, request.token_hash)
        why = "pending" if is_pending else self.seats.retired.get(player or hashed, "unknown")
        raise NotSeated("server.bad_token", why=why)

    def must_reclaim(self, token: str | None) -> bool:
        """Whether the token's owner may not see their hand, since someone else is playing it."""
        if not (self.seats.can_reclaim(token) and self.has_secrets):
            return False
        return self.seats[self.seated(token)].lent is not None

    def seat_of(self, token: str | None) -> int | None:
        """The seat as which the token sees and plays. None for someone who only watches."""
        return None if self.must_reclaim(token) else self.holder(token)

    def seated(self, token: str | None) -> int:
        """The token's seat, even if it has to be reclaimed first."""
        if (seat := self.holder(token)) is None:
            raise NotSeated("server.no_token")
        return seat

    def player(self, token: str | None) -> int:
        """The seat for which the token may act."""
        if self.must_reclaim(token):
            raise Conflict("server.reclaim_first")
        return self.seated(token)

    def issuer_of(self, token: str) -> Issuer | None:
        """Whose signing out stops this token."""
        opening = self.opening
        if opening.creator and is_same_hash(hash_token(token), opening.creator_hash):
            return Issuer(opening.creator, opening.creator_device)
        return self.seats.issuer_of(token)

    def check_creator(self, token: str | None) -> None:
        if token is None:
            raise NotSeated("server.no_token")
        if not self._is_creator(token):
            raise NotAllowed("server.not_creator")

    def _is_creator(self, token: str) -> bool:
        if self.opening.creator and self.opening.creator == player_of(token):
            return True
        return is_same_hash(hash_token(token), self.opening.creator_hash)

    def check_may_study(self) -> None:
        if not self.allows_study:
            raise NotAllowed("server.no_study")
