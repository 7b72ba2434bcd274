"""Requests that the people at a table must all agree to. One is open at a time.

- `takeback`: the asker's last choice is taken back, with every move since.
- `standin`: a bot plays for someone who has gone, until they take the seat back.
- `reissue`: a lost seat gets a new token, which the asker holds and passes on. The seat's first
  token can undo that, unless the reissue is final, which takes a third person's agreement.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from jungletable.core.internals import game_of
from jungletable.tables import actions
from jungletable.tables.entries import (
    Entry,
    Request,
    RequestChange,
    RequestChanged,
    RequestKind,
    SeatChanged,
)
from jungletable.tables.errors import Conflict, NotAllowed
from jungletable.tables.table import STAND_IN, Table
from jungletable.tables.tokens import hash_token

LONG_WAIT = 600  # seconds for one move, after which the page offers a stand-in where no clock runs
RATED_WAIT_DAYS = 3  # likewise in a rated game, where a rival gains by playing a bot instead


def ask_take_back(table: Table, askers: Sequence[int]) -> Entry:
    """The askers share a device. The take-back is for whichever of them chose last."""
    for asker in askers:
        actions.check_may_take_back(table, asker)
    count = table.history.last_choice(*askers)
    if count is None:
        raise Conflict("server.nothing_to_take_back")
    seat = table.history.actors(count)[0]
    request = Request(table.number + 1, "takeback", seat, seat, table.playing_people)
    return _agree(table, request, askers, set())


def ask_stand_in(
    table: Table, askers: Sequence[int], seat: int, present: set[int], now: float
) -> Entry:
    request = _about_seat(table, "standin", askers, seat, present)
    if _has_time_left(table, seat):
        raise Conflict("server.clock_runs")
    if table.opening.rated and not is_stand_in_offered(table, seat, now):
        raise Conflict("server.rated_wait", days=RATED_WAIT_DAYS)
    return _agree(table, request, askers, present)


def ask_reissue(
    table: Table, askers: Sequence[int], seat: int, present: set[int], token: str, final: bool
) -> Entry:
    request = _about_seat(table, "reissue", askers, seat, present)
    actions.check_unused(table, token)
    if table.seats[seat].player:
        raise NotAllowed("server.players_seat")
    if not may_reissue(table, askers[0], seat, present):
        raise NotAllowed("server.no_witness")
    final = final and _has_witness(table, askers[0], seat, present)
    request = replace(request, token_hash=hash_token(token), final=final)
    return _agree(table, request, askers, present)


def check_may_ask(table: Table, version: int | None) -> None:
    actions.check_playing(table, version)
    if table.request:
        raise Conflict("server.request_open")


def may_reissue(table: Table, by: int, seat: int, present: set[int]) -> bool:
    """At a public table, one stranger must not get a look at another's hand."""
    if table.seats[seat].player or table.opening.tournament:  # they have a key, or an organiser
        return False
    is_guarded = table.opening.public and game_of(table.history.state).has_secrets
    return not is_guarded or _has_witness(table, by, seat, present)


def is_stand_in_offered(table: Table, seat: int, now: float) -> bool:
    if table.seats[seat].level or _has_time_left(table, seat):
        return False
    wait = RATED_WAIT_DAYS * 86_400 if table.opening.rated else LONG_WAIT
    has_waited = seat == table.to_move and now >= table.clock_started + wait
    return has_waited or seat in table.timed_out


def answer(table: Table, seat: int, number: int, agrees: bool, present: set[int]) -> Entry:
    request = table.request
    if request is None or request.number != number:
        raise Conflict("server.request_closed")
    if not agrees and seat == request.by:
        return RequestChanged(request_change=RequestChange(outcome="withdrawn"))
    if not agrees:
        return RequestChanged(request_change=RequestChange(outcome="refused", refused_by=seat))
    if seat not in request.waiting:
        raise NotAllowed("server.not_asked")
    return _agree(table, request, [seat], present)


def _has_time_left(table: Table, seat: int) -> bool:
    """On a clock, a person keeps their seat until they have let it run out."""
    if not table.is_timed or seat in table.awaited:
        return False
    return seat == table.to_move or seat not in table.timed_out


def _deciders(table: Table, seat: int, present: set[int]) -> list[int]:
    """The people who are asked about a seat: all the others, except those who have gone."""
    idle = {n for n in table.people if table.seats[n].level or n in table.timed_out}
    gone = (idle - present) | set(table.resigned)
    return [n for n in table.people if n != seat and n not in gone]


def _has_witness(table: Table, by: int, seat: int, present: set[int]) -> bool:
    return bool(set(_deciders(table, seat, present)) - {by})


def _about_seat(
    table: Table, what: RequestKind, askers: Sequence[int], seat: int, present: set[int]
) -> Request:
    if actions.seat_at(table, seat).kind != "human" or seat in askers:
        raise Conflict("server.not_another_person")
    return Request(table.number + 1, what, seat, askers[0], _deciders(table, seat, present))


def _agree(table: Table, request: Request, seats: Collection[int], present: set[int]) -> Entry:
    if request.what != "takeback" and request.seat in present:
        raise Conflict("server.still_here")
    if waiting := [other for other in request.waiting if other not in seats]:
        return RequestChanged(request_change=RequestChange(replace(request, waiting=waiting)))
    if request.what == "takeback":
        return actions.take_back(table, request.seat, actions.GRANTED)
    now = table.seats[request.seat]
    if request.what == "standin":
        now = replace(now, level=STAND_IN)
    else:
        first = None if request.final else now.first_hash or now.token_hash
        now = replace(now, token_hash=request.token_hash, first_hash=first)
    return SeatChanged(seat=request.seat, now=now, request_change=actions.GRANTED)


def reclaim(table: Table, token: str | None) -> Entry:
    seat = table.player(token)
    if not table.can_reclaim(token):
        raise NotAllowed("server.not_first_token")
    now = table.seats[seat]
    return SeatChanged(seat=seat, now=replace(now, token_hash=now.first_hash, first_hash=None))
