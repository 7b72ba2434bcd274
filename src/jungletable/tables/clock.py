"""A table's time: for the move that is due, and for each person's whole game."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from jungletable.tables.entries import Opened, ResignReason, TimeControl

LATE_TURNS = 2  # that a bot finishes for a person at a table that counts. One more is a forfeit


class Outage(NamedTuple):
    """A time in which nobody could move, in Unix time."""

    since: float
    until: float


class Ply(NamedTuple):
    """What the clock needs to know of a move."""

    number: int  # its index in the history
    seat: int
    turn: int  # the seat in whose turn it is made
    ends_turn: bool
    moves_again: bool  # whether the same seat is due again, in the same turn
    is_late: bool


@dataclass(frozen=True)
class Clock:
    per_move: int | None
    control: TimeControl | None
    left: tuple[float, ...]  # on each seat's game clock, before the move that is due
    late_turns: tuple[int, ...]  # how many of each seat's turns have run out of time
    started: float  # the move that is due; later by as long as the clock has stood still
    since: float  # when the clock last started or stopped
    running: int | None = None  # the person whose time is passing
    awaited: frozenset[int] = frozenset()  # who has yet to come to a rematch
    timed_out: frozenset[int] = frozenset()  # the people whose last move was late
    is_overdue: bool = False  # a bot is finishing the turn, so its next move need not wait
    is_turn_late: bool = False  # this turn is among `late_turns` already
    # The last move's number, and the clock before it.
    earlier: "tuple[int, Clock] | None" = field(default=None, repr=False, compare=False)

    @classmethod
    def opened(cls, opening: Opened) -> "Clock":
        count, control = len(opening.seats), opening.clock
        return cls(
            per_move=opening.seconds,
            control=control,
            left=(float(control["seconds"]),) * count if control else (),
            late_turns=(0,) * count,
            started=opening.at,
            since=opening.at,
            awaited=frozenset(opening.awaited),
        )

    @property
    def is_timed(self) -> bool:
        return self.per_move is not None or self.control is not None

    @property
    def deadline(self) -> float | None:
        if self.running is None or not self.is_timed:
            return None
        return self.started + self._allowed(self.running)

    def is_up(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def waited(self, now: float) -> float:
        """For how long the table has waited for the move that is due."""
        return now - self.started

    def late_turns_left(self, seat: int) -> int:
        return max(0, LATE_TURNS - self.late_turns[seat])

    def forfeit_reason(self, seat: int, turn: int) -> ResignReason | None:
        """At a table that counts, why this seat forfeits once the deadline has passed."""
        if self.left and self.left[seat] <= self._allowed(seat):
            return "clock"
        is_new_late_turn = seat == turn and not self.is_turn_late
        return "late_turns" if is_new_late_turn and not self.late_turns_left(seat) else None

    def lost_to(self, outages: Iterable[Outage], now: float) -> float:
        """The seconds of these outages that the running clock has not yet been given back."""
        if self.running is None:
            return 0.0
        past = (outage for outage in outages if self.since < outage.until <= now)
        return sum(outage.until - max(outage.since, self.since) for outage in past)

    def running_for(self, seat: int | None, at: float) -> "Clock":
        """None stops the clock. It goes on from there, so stopping it wins no time."""
        seat = None if seat in self.awaited else seat
        if seat == self.running:
            return self
        stood_still = at - self.since if self.running is None else 0.0
        return replace(self, running=seat, since=at, started=self.started + stood_still)

    def restarted(self, at: float) -> "Clock":
        return replace(self, started=at, since=at, running=None, is_overdue=False)

    def paused(self, seconds: float, at: float) -> "Clock":
        return replace(self, started=self.started + seconds, since=at)

    def arrived(self, seat: int) -> "Clock":
        return replace(self, awaited=self.awaited - {seat})

    def moved(self, ply: Ply, at: float) -> "Clock":
        if not self.is_timed:
            return self.restarted(at)
        left, late_turns = list(self.left), list(self.late_turns)
        if self.control:
            used = (self.since if self.running is None else at) - self.started
            left[ply.seat] -= min(max(0.0, used), self._allowed(ply.seat))
            left[ply.turn] += self.control["increment"] if ply.ends_turn else 0
        is_new_late_turn = ply.is_late and ply.seat == ply.turn and not self.is_turn_late
        late_turns[ply.seat] += is_new_late_turn
        return replace(
            self.restarted(at),
            left=tuple(left),
            late_turns=tuple(late_turns),
            awaited=self.awaited - {ply.seat},
            timed_out=self.timed_out | {ply.seat} if ply.is_late else self.timed_out - {ply.seat},
            is_overdue=ply.is_late and ply.moves_again,
            is_turn_late=(self.is_turn_late or is_new_late_turn) and not ply.ends_turn,
            earlier=(ply.number, self),
        )

    def taken_back(self, count: int, at: float) -> "Clock":
        """As it was after the game's first `count` moves."""
        clock = self
        while clock.earlier and clock.earlier[0] >= count:
            clock = clock.earlier[1]
        return replace(clock.restarted(at), awaited=self.awaited)

    def _allowed(self, seat: int) -> float:
        for_move = 0 if self.is_overdue else self.per_move
        for_game = self.left[seat] if self.left else None
        return min(limit for limit in (for_move, for_game) if limit is not None)
