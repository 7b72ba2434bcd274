"""What can be done in a game. Each action returns an entry or raises, and changes nothing.

An action returns None if there is nothing to do. `finish` makes an entry ready to store.
`seating.py` and `consent.py` have the actions about seats and requests.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from jungletable.core.internals import game_of, kernel_of
from jungletable.records.reader import parse_record
from jungletable.tables import limits, real
from jungletable.tables.checks import check_not_resigned, check_playing
from jungletable.tables.clock import Outage
from jungletable.tables.entries import (
    LAPSED,
    Arrived,
    Chatted,
    Claimed,
    Closed,
    Deal,
    Entered,
    Entry,
    Helped,
    MarkedAbsent,
    Moved,
    NameRemoved,
    Paused,
    Received,
    RematchNamed,
    RequestChange,
    Resigned,
    ResignReason,
    Ruled,
    SeatChanged,
    TakenBack,
)
from jungletable.tables.errors import Conflict, LimitReached, NotAllowed
from jungletable.tables.table import Table

_BY_LINK = Moved | Received | Resigned | TakenBack | Claimed | NameRemoved | Closed


def finish(table: Table, entry: Entry, now: float, rng: Random) -> Entry:
    """Adds the time, and the draws and rolls that follow.

    Raises if a move is illegal, or if the table takes no more entries of this kind.
    """
    if table.opening.real and not isinstance(entry, Moved | Entered | NameRemoved | Closed):
        raise NotAllowed("server.real_table")
    if table.opening.link and not isinstance(entry, _BY_LINK):
        raise NotAllowed("link.only_moves")
    limit = limits.limit_of(entry, table.seats, table.number + 1)
    if limit and table.tally[limit] >= limit.most:
        raise LimitReached(limit.code, most=limit.most)
    if isinstance(entry, Moved) and table.opening.real:  # a bot's
        return replace(real.entry_for(table, entry.moves[0], rng), at=now)
    if isinstance(entry, Moved) or (isinstance(entry, SeatChanged) and _starts_play(table, entry)):
        return replace(entry, at=now, moves=table.history.with_chance(entry.moves, rng))
    if isinstance(entry, SeatChanged) and _passes_hand_on(table, entry):
        return replace(entry, at=now, deal=_deal_again(table, entry.seat, rng))
    return replace(entry, at=now)


def _starts_play(table: Table, entry: SeatChanged) -> bool:
    return table.seats.free == [entry.seat] and entry.now.taken


def _passes_hand_on(table: Table, entry: SeatChanged) -> bool:
    """Whoever made a reissued token may have looked, so its hand never goes to another holder."""
    before, now = table.seats[entry.seat], entry.now
    is_reissue = bool(before.lent or before.first_hash or now.lent)
    is_passed = is_reissue and before.token_hash != now.token_hash
    is_secret = table.has_secrets and table.deal is None  # a deal tells the hands
    return is_passed and is_secret and table.status == "playing"


def _deal_again(table: Table, seat: int, rng: Random) -> Deal:
    """The game as the others know it, with this seat's secrets guessed as in any such record."""
    history, others = table.history, [n for n in range(len(table.seats)) if n != seat]
    record = replace(table.setup, moves=history.moves_seen_by(*others))
    if record.position is not None:
        record.position = game_of(history.start).position(kernel_of(history.start), others)
    dealt = parse_record(record.text(), rng=rng)
    return {"position": dealt.position, "moves": list(map(str, dealt.moves))}


# Play


def move(table: Table, seat: int, version: int, text: str) -> Entry:
    check_playing(table, version)
    if seat != table.to_move:
        raise NotAllowed("server.not_your_move")
    check_not_resigned(table, seat)
    return Moved(moves=[text], own=True, request_change=cancelled_by(table, seat))


def bot_move(table: Table, since: Table, text: str) -> Entry | None:
    """A bot's move, in its own seat or for a person. `since` is the table that it thought about."""
    if not is_same_decision(table, since):
        return None
    asked = table.requests.open
    # The take-back would now undo this move, and not the one that was asked about.
    is_stale = asked and asked.what == "takeback" and asked.seat == table.to_move
    return Moved(moves=[text], late=not table.bot_due, request_change=LAPSED if is_stale else None)


def is_same_decision(table: Table, since: Table) -> bool:
    def key(of: Table) -> object:
        game = len(of.history.moves), len(of.rewinds), len(of.redealt)
        return game, of.to_move, of.bot_due, of.clock.started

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
    if set(table.seats.playing_people) - {seat, *map(table.seat_of, consents)}:
        raise NotAllowed("server.no_consent")
    return take_back(table, seat, LAPSED)


def check_may_take_back(table: Table, seat: int) -> None:
    if table.opening.rated:
        raise NotAllowed("server.rated")
    if not table.allows_take_backs or table.opening.link:
        raise NotAllowed("server.no_take_backs")
    check_not_resigned(table, seat)


def cancelled_by(table: Table, seat: int) -> RequestChange | None:
    """Any person's action cancels a take-back request. It also cancels a request about them."""
    request = table.requests.open
    return LAPSED if request and (request.what == "takeback" or request.seat == seat) else None


# Time


def pause(table: Table, outages: Iterable[Outage], now: float) -> Entry | None:
    """Gives the running clock back the time in which nobody could move."""
    seconds = table.clock.lost_to(outages, now)
    return Paused(seconds=seconds) if seconds else None


def forfeit(table: Table, now: float) -> Entry | None:
    """For the person whose time is up, if no bot may move for them."""
    seat = table.clock.running
    if seat is None or not (table.counts and table.clock.is_up(now)):
        return None
    reason = table.clock.forfeit_reason(seat, kernel_of(table.history.state).turn)
    return resign(table, seat, reason) if reason else None


# The end


def resign(table: Table, seat: int, reason: ResignReason = "own") -> Entry | None:
    """The game ends if one seat is left. Otherwise a bot plays this one out."""
    if seat in table.turnout.resigned:
        return None
    check_playing(table)
    if table.opening.link and seat != table.to_move:  # or two devices would go on from here
        raise NotAllowed("link.resign_in_turn")
    change = LAPSED if table.requests.open else None
    return Resigned(seat=seat, reason=reason, request_change=change)


def leave_tournament(table: Table, seat: int, *, is_removed: bool) -> Entry | None:
    """Someone who never came gains nothing from a game that ended before they were removed."""
    if table.is_closed:
        return None
    if (outcome := table.outcome) is None:
        return resign(table, seat, "removed" if is_removed else "own")
    is_missing = seat in table.seats.people and seat not in table.turnout.came | outcome.absent
    return MarkedAbsent(seat=seat) if is_removed and is_missing and not outcome.is_ruled else None


def rule(table: Table, places: list[int | None]) -> Entry | None:
    """A tournament's organiser gives the places. That ends the game, if it is still running."""
    return None if table.is_closed or table.ruling == places else Ruled(places=places)


# Before and after the game, and chat


def name_rematch(table: Table, next_id: str) -> Entry | None:
    if table.status != "over":
        raise Conflict("server.not_over")
    return None if table.rematch else RematchNamed(id=next_id)


def arrive(table: Table, seat: int | None) -> Entry | None:
    """A rematch's clock waits for that, and a tournament needs to know who came."""
    if seat is None or table.is_closed:
        return None
    is_news = table.opening.tournament and seat not in table.turnout.came
    return Arrived(seat=seat) if is_news or seat in table.clock.awaited else None


def note_help(table: Table) -> Entry | None:
    is_news = table.status == "playing" and len(table.seats.people) == 1 and not table.is_helped
    return Helped() if is_news and not table.opening.real else None


def chat(table: Table, line: Chatted, per_minute: int, per_table: int) -> Entry | None:
    if table.chat.is_repeat(line):
        return None
    table.chat.check_room(line, per_minute, per_table)
    return line
