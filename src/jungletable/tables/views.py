"""A table as one seat or a spectator may see it. It is built from that seat's `View`."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import lru_cache

from jungletable.core.frame import Frame, frame_of
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Event
from jungletable.core.view import View
from jungletable.records.record import result_text
from jungletable.support.errors import NotFound
from jungletable.support.messages import say
from jungletable.tables import actions, consent, schemas
from jungletable.tables.entries import Request, Seat
from jungletable.tables.errors import NotAllowed
from jungletable.tables.table import Outcome, Table

_CACHED = 128  # enough for the moves of one commit


def for_token(table: Table, token: str | None) -> schemas.Table:
    """The whole table, with the history. No token means a spectator."""
    seat = table.seat_of(token)
    history = table.history.moves_seen_by(table.viewer(seat))
    return {**table_now(table, seat), "history": history, "can_reclaim": table.can_reclaim(token)}


@lru_cache(maxsize=_CACHED)  # the answer to a move and the mover's socket need the same
def table_now(table: Table, seat: int | None) -> schemas.TableNow:
    now, viewer = _for_spectators(table).copy(), table.viewer(seat)
    now["seat"] = seat
    is_in_play = table.status == "playing" and seat not in table.resigned
    if viewer is not None and (game_of(table.history.state).has_secrets or seat == table.to_move):
        view = table.history.state.view(viewer)
        now["legal_moves"] = [*view.legal_moves()] if is_in_play else []
        now["position"] = game_of(view).with_secrets(now["position"], kernel_of(view), viewer)
    if seat is not None and is_in_play and table.allows_take_backs:
        now["can_take_back"] = table.history.last_choice(seat) is not None
    return now


@lru_cache(maxsize=_CACHED)
def _for_spectators(table: Table) -> schemas.TableNow:
    return {
        **frame_of(table.history.state.view(None)),
        **card(table),
        "version": table.version,
        "to_move": table.to_move,
        "seat": None,
        "public": table.opening.public,
        "deadline": table.deadline,
        "time_left": table.time_left,
        "request": _request(table, table.request) if table.request else None,
        "outcome": _outcome(table.outcome) if table.outcome else None,
        "timed_out": sorted(table.timed_out),
        "awaited": sorted(table.awaited),
        "reissued": [number for number, one in enumerate(table.seats) if one.first_hash],
        "chat_lines": len(table.chat),
        "can_study": table.allows_study,
        "rematch": table.rematch,
        "winners": table.winners,
        "places": table.places,
        "resigned": table.resigned,
        "legal_moves": [],
        "can_take_back": False,
    }


def card(table: Table) -> schemas.Card:
    """The table as the lobby lists it."""
    return {
        "id": table.id,
        "game": table.setup.game,
        "options": table.setup.options,
        "status": table.status,
        "seconds": table.opening.seconds,
        "hints": table.opening.hints,
        "rated": table.opening.rated,
        "name": table.opening.name,
        "clock": table.opening.clock,
        "take_backs": table.allows_take_backs,
        "tournament": table.opening.tournament,
        "seats": [_seat(seat) for seat in table.seats],
    }


def _seat(seat: Seat) -> schemas.Seat:
    return {
        "kind": seat.kind,
        "level": seat.level,
        "name": seat.name,
        "taken": seat.taken,
        "player": seat.player,
    }


def log(table: Table, seat: int | None, first: int) -> schemas.Log:
    """The moves from index `first` on, each with its events."""
    steps = table.history.steps(table.viewer(seat), first)
    for index in table.late:
        if index >= first:
            steps[index - first]["late"] = True
    return {"from": first, "steps": steps}


def previews(table: Table, seat: int | None) -> dict[str, list[Event]]:
    if seat is None or seat != table.to_move:
        return {}
    view = table.history.state.view(seat)
    return game_of(view).previews(kernel_of(view))


def offers(table: Table, seat: int | None, present: set[int], now: float) -> schemas.Offers:
    if seat is None or table.status != "playing" or len(present) == len(table.seats):
        return {"standin": [], "reissue": []}
    absent = [other for other in table.people if other not in present]
    return {
        "standin": [n for n in absent if consent.is_stand_in_offered(table, n, now)],
        "reissue": [n for n in absent if consent.may_reissue(table, seat, n, present)],
    }


def view_to_move(table: Table, token: str | None) -> View:
    """For a hint. Raises unless it is the token's move."""
    actions.check_playing(table)
    if (seat := table.player(token)) != table.to_move:
        raise NotAllowed("server.not_your_move")
    return table.history.state.view(seat)


def frame_after(table: Table, seat: int | None, count: int) -> Frame:
    """The game after its first `count` moves."""
    if not 0 <= count <= len(table.history.moves):
        raise NotFound("server.no_such_move")
    return frame_of(table.history.state_at(count).view(table.viewer(seat)))


def record_text(
    table: Table,
    seat: int | None,
    language: str,
    others: Iterable[int] = (),
    moves: int | None = None,
) -> str:
    """The record, with the secrets of this seat and of the `others` that share its device."""
    history = table.history
    known = [one for one in (seat, *others) if one is not None and table.status != "waiting"]
    names = [
        say(language, f"bot.level.{other.level}") if other.kind == "bot" else other.name or ""
        for other in table.seats
    ]
    record = replace(table.setup, moves=history.moves_seen_by(*known)[:moves], names=names)
    record.seats = [
        str(other.level) if other.kind == "bot" else other.kind for other in table.seats
    ]
    record.title = table.opening.name or ""
    record.date = date.fromtimestamp(table.ended_at or table.opening.at).isoformat()
    resigned = table.resigned if len(record.moves) == len(history.moves) else []
    results = [say(language, "server.who_resigned", name=names[n]) for n in resigned]
    results.insert(0, result_text(history.state_at(len(record.moves))))
    record.result = "; ".join(filter(None, results))
    if record.position is not None and table.status != "over":
        record.position = game_of(history.start).position(kernel_of(history.start), known)
    return record.text()


def _subject(request: Request) -> schemas.RequestSubject:
    return {"number": request.number, "what": request.what, "seat": request.seat, "by": request.by}


def _request(table: Table, request: Request) -> schemas.OpenRequest:
    count = table.history.last_choice(request.seat) if request.what == "takeback" else None
    undoes = [] if count is None else table.history.actors(count)
    waiting, final = request.waiting, request.final
    return {**_subject(request), "waiting": waiting, "final": final, "undoes": undoes}


def _outcome(outcome: Outcome) -> schemas.Outcome:
    return {**_subject(outcome.request), "result": outcome.result, "refused_by": outcome.refused_by}
