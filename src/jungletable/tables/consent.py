"""Requests that the people at a table must all agree to. One is open at a time.

- `takeback`: the asker's last choice is taken back, with every move since.
- `standin`: a bot plays for someone who has gone, until they take the seat back. At a table that
  counts, they forfeit.
- `reissue`: a lost seat gets a new token, which the asker holds and passes on. The seat's owner
  can undo that, unless the reissue is final, which takes a third person's agreement.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from jungletable.tables import actions
from jungletable.tables.checks import check_not_resigned, check_playing, check_unused, seat_at
from jungletable.tables.entries import (
    GRANTED,
    Entry,
    Request,
    RequestChange,
    RequestChanged,
    RequestKind,
    Resigned,
    SeatChanged,
)
from jungletable.tables.errors import Conflict, NotAllowed
from jungletable.tables.table import STAND_IN, Table
from jungletable.tables.tokens import hash_token

LONG_WAIT = 600  # seconds for one move, after which the page offers a stand-in where no clock runs
RATED_WAIT_DAYS = 3  # likewise in a rated game, which may be played over days


def ask_take_back(table: Table, askers: Sequence[int]) -> Entry:
    """The askers share a device. The take-back is for whichever of them chose last."""
    askers = _still_playing(table, askers)
    actions.check_may_take_back(table, askers[0])
    count = table.history.last_choice(*askers)
    if count is None:
        raise Conflict("server.nothing_to_take_back")
    seat = table.history.actors(count)[0]
    request = Request(table.number + 1, "takeback", seat, seat, table.seats.playing_people)
    return _agree(table, request, askers, set())


def ask_stand_in(
    table: Table, askers: Sequence[int], seat: int, present: set[int], now: float
) -> Entry:
    request = _about_seat(table, "standin", askers, seat, present)
    if _has_time_left(table, seat):
        raise Conflict("server.clock_runs")
    if table.counts and not is_stand_in_offered(table, seat, now):
        if table.opening.rated:
            raise Conflict("server.rated_wait", days=RATED_WAIT_DAYS)
        if seat in table.turnout.played:  # a phone that falls asleep must not lose the game
            raise Conflict("server.long_wait", minutes=LONG_WAIT // 60)
    return _agree(table, request, askers, present)


def ask_reissue(
    table: Table, askers: Sequence[int], seat: int, present: set[int], token: str, final: bool
) -> Entry:
    request = _about_seat(table, "reissue", askers, seat, present)
    check_unused(table, token)
    if table.counts:
        raise NotAllowed("server.players_seat" if table.opening.rated else "server.ask_organiser")
    if not may_reissue(table, request.by, seat, present):
        raise NotAllowed("server.no_witness")
    final = final and _has_witness(table, request.by, seat, present)
    final = final and not table.seats[seat].player  # whose key can always take the seat back
    request = replace(request, token_hash=hash_token(token), final=final)
    return _agree(table, request, askers, present)


def check_may_ask(table: Table, version: int | None) -> None:
    check_playing(table, version)
    if table.requests.open:
        raise Conflict("server.request_open")


def may_reissue(table: Table, by: int, seat: int, present: set[int]) -> bool:
    """At a public table, one stranger must not be able to throw away another's hand."""
    if table.counts or seat in table.turnout.resigned:
        return False
    is_guarded = table.opening.public and table.has_secrets
    return not is_guarded or _has_witness(table, by, seat, present)


def is_stand_in_offered(table: Table, seat: int, now: float) -> bool:
    if table.seats[seat].level or _has_time_left(table, seat):
        return False
    wait = RATED_WAIT_DAYS * 86_400 if table.opening.rated else LONG_WAIT
    has_waited = seat == table.to_move and table.clock.waited(now) >= wait
    return has_waited or seat in table.clock.timed_out


def answer(table: Table, seat: int, number: int, agrees: bool, present: set[int]) -> Entry:
    request = table.requests.open
    if request is None or request.number != number:
        raise Conflict("server.request_closed")
    if not agrees and seat == request.by:
        return RequestChanged(request_change=RequestChange(outcome="withdrawn"))
    if not agrees:
        return RequestChanged(request_change=RequestChange(outcome="refused", refused_by=seat))
    if seat not in request.waiting:
        raise NotAllowed("server.not_asked")
    return _agree(table, request, [seat], present)


def _still_playing(table: Table, askers: Sequence[int]) -> list[int]:
    """Someone at the device who has resigned neither asks nor stands in the others' way."""
    playing = [seat for seat in askers if seat not in table.turnout.resigned]
    if not playing:
        check_not_resigned(table, askers[0])
    return playing


def _has_time_left(table: Table, seat: int) -> bool:
    """On a clock, a person keeps their seat until they have let it run out."""
    if not table.clock.is_timed or seat in table.clock.awaited:
        return False
    return seat == table.to_move or seat not in table.clock.timed_out


def _deciders(table: Table, seat: int, present: set[int]) -> list[int]:
    """The people who are asked about a seat: all the others, except those who have gone."""
    people = table.seats.people
    idle = {n for n in people if table.seats[n].level or n in table.clock.timed_out}
    gone = (idle - present) | set(table.turnout.resigned)
    return [n for n in people if n != seat and n not in gone]


def _has_witness(table: Table, by: int, seat: int, present: set[int]) -> bool:
    return bool(set(_deciders(table, seat, present)) - {by})


def _about_seat(
    table: Table, what: RequestKind, askers: Sequence[int], seat: int, present: set[int]
) -> Request:
    if seat_at(table, seat).kind != "human" or seat in askers:
        raise Conflict("server.not_another_person")
    if seat in table.turnout.resigned:
        raise Conflict("server.has_resigned")
    by = _still_playing(table, askers)[0]
    return Request(table.number + 1, what, seat, by, _deciders(table, seat, present))


def _agree(table: Table, request: Request, seats: Collection[int], present: set[int]) -> Entry:
    if request.what != "takeback" and request.seat in present:
        raise Conflict("server.still_here")
    if waiting := [other for other in request.waiting if other not in seats]:
        return RequestChanged(request_change=RequestChange(replace(request, waiting=waiting)))
    if request.what == "takeback":
        return actions.take_back(table, request.seat, GRANTED)
    if request.what == "standin" and table.counts:
        return Resigned(seat=request.seat, reason="gone", request_change=GRANTED)
    seat = table.seats[request.seat]
    if request.token_hash:
        now = seat.reissued(request.token_hash, is_final=request.final)
    else:
        now = replace(seat, level=STAND_IN)
    return SeatChanged(seat=request.seat, now=now, request_change=GRANTED)
