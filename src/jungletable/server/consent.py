"""Requests that the people at a table must all agree to. One is open at a time.

- `takeback`: the asker's last choice is taken back.
- `standin`: a bot plays for someone who has gone, until they take the seat back.
- `reissue`: a lost seat gets a new token, which the asker holds and passes on. The seat's first
  token can undo that.
"""

from dataclasses import asdict, replace

from jungletable.core.move import Json
from jungletable.server import actions
from jungletable.server.denials import Conflict, Forbidden
from jungletable.server.table import Request, Table, hash_token


def ask(table: Table, by: int, what: str, seat: int, token: str, present: set[int]) -> Json:
    """`token` is used only for a reissue."""
    actions.check_playing(table)
    if table.request:
        raise Conflict("server.request_open")
    if what == "takeback":
        seat = by
        actions.take_back(table, by)
        asked = table.people
    else:
        if actions.seat_at(table, seat).kind != "human" or seat == by:
            raise Conflict("server.not_another_person")
        gone = {n for n in table.people if table.seats[n].level and n not in present}
        asked = [n for n in table.people if n != seat and n not in gone]
        if what == "reissue" and table.opening["public"] and not set(asked) - {by}:
            raise Forbidden("server.no_witness")  # or one stranger could look at another's hand
    token_hash = hash_token(token) if what == "reissue" else None
    return _agree(table, Request(table.number + 1, what, seat, by, asked, token_hash), by, present)


def answer(table: Table, seat: int, number: int, agrees: bool, present: set[int]) -> Json:
    request = table.request
    if request is None or request.number != number:
        raise Conflict("server.request_closed")
    if not agrees:
        return actions.entry("request", request=None)
    if seat not in request.waiting:
        raise Forbidden("server.not_asked")
    return _agree(table, request, seat, present)


def _agree(table: Table, request: Request, seat: int, present: set[int]) -> Json:
    if request.what != "takeback" and request.seat in present:
        raise Conflict("server.still_here")
    if waiting := [other for other in request.waiting if other != seat]:
        return actions.entry("request", request=asdict(replace(request, waiting=waiting)))
    if request.what == "takeback":
        return actions.take_back(table, request.seat)
    now = table.seats[request.seat]
    if request.what == "standin":
        now = replace(now, level=actions.STAND_IN)
    else:
        first = now.first_hash or now.token_hash
        now = replace(now, token_hash=request.token_hash, first_hash=first)
    return actions.reseat(table, request.seat, now) | {"request": None}


def reclaim(table: Table, token: str | None) -> Json:
    seat = table.player(token)
    if not table.can_reclaim(token):
        raise Forbidden("server.not_first_token")
    now = table.seats[seat]
    return actions.reseat(table, seat, replace(now, token_hash=now.first_hash, first_hash=None))
