"""What can be done at a table. Each action returns an entry or raises, and changes nothing.

An action returns None if there is nothing to do. `finish` makes an entry ready to store.
"""

from dataclasses import replace
from random import Random

from jungletable.support.errors import NotFound
from jungletable.tables.entries import (
    Arrived,
    Chatted,
    Claimed,
    Closed,
    Entry,
    Moved,
    RematchNamed,
    RequestChange,
    Resigned,
    Seat,
    SeatChanged,
    TakenBack,
)
from jungletable.tables.errors import Conflict, LimitReached, NotAllowed, NotSeated
from jungletable.tables.table import STAND_IN, Table
from jungletable.tables.tokens import hash_token

LAPSED = RequestChange(outcome="lapsed")
GRANTED = RequestChange(outcome="granted")


def finish(table: Table, entry: Entry, now: float, rng: Random) -> Entry:
    """Adds the time, and the draws and rolls that follow. Raises if a move is illegal."""
    if isinstance(entry, Moved) or (isinstance(entry, SeatChanged) and _starts_play(table, entry)):
        return replace(entry, at=now, moves=table.history.with_chance(entry.moves, rng))
    return replace(entry, at=now)


# Seats


def sit(
    table: Table, number: int, name: str, token: str, player: str | None = None
) -> Entry | None:
    """A token takes one seat, however often it is sent."""
    if table.holder(token) is not None:
        return None
    if player and table.seat_of_player(player) is not None:
        raise Conflict("server.seated_already")
    return fill_seat(table, number, Seat("human", None, name, hash_token(token), player=player))


def claim(table: Table, token: str | None, player: str) -> Entry | None:
    """Makes a guest's seat a player's. Whoever was handed a reissued token may not."""
    number = table.player(token)
    seat = table.seats[number]
    if seat.player == player:
        return None
    if seat.player or (seat.first_hash and not table.can_reclaim(token)):
        raise Conflict("server.anothers_seat")
    if table.seat_of_player(player) is not None:
        raise Conflict("server.seated_already")
    return Claimed(seat=number, player=player, request_change=_reissue_cancelled(table, number))


def fill_seat(table: Table, number: int, seat: Seat) -> Entry:
    if table.is_closed:  # by a call that came just before this one
        raise NotFound("server.closed")
    if seat_at(table, number).taken:
        raise Conflict("server.seat_taken")
    if table.opening.rated and not seat.player:
        raise (NotAllowed if seat.kind == "bot" else NotSeated)("server.players_only")
    if table.opening.reserved and table.opening.reserved[number] != seat.player:
        raise NotAllowed("server.anothers_seat")
    return SeatChanged(seat=number, now=seat)


def free_seat(table: Table, number: int, token: str | None) -> Entry:
    """For the creator, or the person in that seat."""
    if token is None or table.holder(token) != number:
        table.check_creator(token)
    seat_at(table, number)
    _check_waiting(table)
    return SeatChanged(seat=number, now=Seat("human"))


def replace_token(table: Table, token: str | None, fresh: str) -> Entry:
    """Stops the caller's token. A token from a reissue cannot stop the seat's first token."""
    number = table.player(token)
    check_unused(table, fresh)
    seat = table.seats[number]
    first = None if table.can_reclaim(token) else seat.first_hash
    now = replace(seat, token_hash=hash_token(fresh), first_hash=first)
    return SeatChanged(seat=number, now=now, request_change=_cancelled_by(table, number))


def hand_over(table: Table, number: int, token: str) -> Entry:
    """A new token for a guest's seat at a tournament's table. The one before it stops."""
    seat = seat_at(table, number)
    if seat.kind == "bot" or seat.player:
        raise NotAllowed("server.players_seat")
    return SeatChanged(seat=number, now=replace(seat, token_hash=hash_token(token)))


def stand_in(table: Table, seat: int, wanted: bool) -> Entry | None:
    """A person hands their own seat to a bot, or takes it back."""
    check_playing(table)
    if seat in table.resigned:
        raise Conflict("server.resigned")
    if wanted:
        check_unrated(table)
    now = replace(table.seats[seat], level=STAND_IN if wanted else None)
    if now == table.seats[seat]:
        return None
    return SeatChanged(seat=seat, now=now, request_change=_cancelled_by(table, seat))


# Play


def move(table: Table, seat: int, version: int, text: str) -> Entry:
    check_playing(table, version)
    if seat != table.to_move:
        raise NotAllowed("server.not_your_move")
    if seat in table.resigned:
        raise Conflict("server.resigned")
    return Moved(moves=[text], request_change=_cancelled_by(table, seat))


def resign(table: Table, seat: int) -> Entry | None:
    """The game ends if one seat is left. Otherwise a bot plays this one out."""
    if seat in table.resigned:
        return None
    check_playing(table)
    return Resigned(seat=seat, request_change=LAPSED if table.request else None)


def leave_seat(table: Table, seat: int) -> Entry | None:
    return resign(table, seat) if table.status == "playing" else None


def leave(table: Table, player: str) -> Entry | None:
    """For a player who is being deleted, so that nobody is left waiting for them."""
    seat = table.seat_of_player(player)
    if seat is None or table.status == "over" or table.is_closed:
        return None
    if table.status == "playing":
        return resign(table, seat)
    is_creator = table.opening.creator == player
    return Closed() if is_creator else SeatChanged(seat=seat, now=Seat("human"))


def bot_move(table: Table, since: Table, text: str) -> Entry | None:
    """A bot's move, in its own seat or for a person. `since` is the table that it thought about."""
    if not is_same_decision(table, since):
        return None
    asked = table.request
    # The take-back would now undo this move, and not the one that was asked about.
    is_stale = asked and asked.what == "takeback" and asked.seat == table.to_move
    return Moved(moves=[text], late=not table.bot_due, request_change=LAPSED if is_stale else None)


def is_same_decision(table: Table, since: Table) -> bool:
    def key(of: Table) -> object:
        return len(of.history.moves), len(of.rewinds), of.bot_due, of.clock_started, of.is_closed

    return key(table) == key(since)


def take_back(table: Table, seat: int, request_change: RequestChange) -> Entry:
    """Returns to just before the seat's last real choice."""
    check_may_take_back(table, seat)
    count = table.history.last_choice(seat)
    if count is None:
        raise Conflict("server.nothing_to_take_back")
    return TakenBack(to=count, request_change=request_change)


def take_back_at_once(table: Table, seat: int, version: int, consents: list[str]) -> Entry:
    """For a device that holds every person's token. Other take-backs are in `consent.py`."""
    check_playing(table, version)
    check_may_take_back(table, seat)
    if set(table.playing_people) - {seat, *map(table.seat_of, consents)}:
        raise NotAllowed("server.no_consent")
    return take_back(table, seat, LAPSED)


# Before and after the game, and chat


def close(table: Table) -> Entry:
    _check_waiting(table)
    return Closed()


def name_rematch(table: Table, next_id: str) -> Entry | None:
    if table.status != "over":
        raise Conflict("server.not_over")
    return None if table.rematch else RematchNamed(id=next_id)


def join_rematch(table: Table, earlier: Seat, token: str | None) -> Entry | None:
    """For the person who had that seat in the last game."""
    reserved = table.opening.reserved
    if (
        earlier.player in reserved
        and not table.seats[number := reserved.index(earlier.player)].taken
    ):
        return fill_seat(table, number, replace(earlier, level=None))
    return arrive(table, table.seat_of(token))


def arrive(table: Table, seat: int | None) -> Entry | None:
    return Arrived(seat=seat) if seat is not None and seat in table.awaited else None


def chat(table: Table, line: Chatted, per_minute: int, per_table: int) -> Entry | None:
    if line.key is not None and line.key == table.chat_keys.get(line.seat):
        return None
    if len(table.chat) >= per_table:
        raise LimitReached("server.chat_full", most=per_table)
    recent = sum(old["seat"] == line.seat and old["at"] > line.at - 60 for old in table.chat)
    if recent >= per_minute:
        raise LimitReached("server.chat_too_fast", most=per_minute)
    return line


# Checks


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise NotFound("server.no_seat")
    return table.seats[number]


def check_playing(table: Table, version: int | None = None) -> None:
    if table.is_closed:
        raise NotFound("server.closed")
    if table.status != "playing":
        raise Conflict("server.waiting" if table.status == "waiting" else "move.over")
    if version not in (None, table.version):
        raise Conflict("server.old_version", version=table.version)


def check_unrated(table: Table) -> None:
    if table.opening.rated:
        raise NotAllowed("server.rated")


def check_may_take_back(table: Table, seat: int) -> None:
    check_unrated(table)
    if not table.allows_take_backs:
        raise NotAllowed("server.no_take_backs")
    if seat in table.resigned:
        raise Conflict("server.resigned")


def check_unused(table: Table, token: str) -> None:
    if table.holder(token) is not None:
        raise Conflict("server.token_in_use")


def _check_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Conflict("server.started")


def _starts_play(table: Table, entry: SeatChanged) -> bool:
    free = [number for number, seat in enumerate(table.seats) if not seat.taken]
    return free == [entry.seat] and entry.now.taken


def _reissue_cancelled(table: Table, seat: int) -> RequestChange | None:
    """A player's seat is never reissued, so a request for that ends."""
    request = table.request
    return LAPSED if request and (request.what, request.seat) == ("reissue", seat) else None


def _cancelled_by(table: Table, seat: int) -> RequestChange | None:
    """Any person's action cancels a take-back request. It also cancels a request about them."""
    request = table.request
    return LAPSED if request and (request.what == "takeback" or request.seat == seat) else None
