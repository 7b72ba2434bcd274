"""A table as one seat or a spectator may see it. It is built from that seat's `View`."""

from functools import lru_cache

from jungletable.core.errors import IllegalMove
from jungletable.core.frame import Frame, frame_of
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Event
from jungletable.core.state import State
from jungletable.core.view import View
from jungletable.support.errors import NotFound
from jungletable.support.fields import Field
from jungletable.tables import by_link, challenges, consent, real, schemas
from jungletable.tables.checks import check_playing
from jungletable.tables.entries import Request, Seat
from jungletable.tables.errors import NotAllowed
from jungletable.tables.requests import ClosedRequest
from jungletable.tables.table import Table

_CACHED = 128  # enough for the moves of one commit


def for_token(table: Table, token: str | None) -> schemas.Table:
    """The whole table, with the history. No token means a spectator."""
    seat = table.seat_of(token)
    history = table.history.moves_seen_by(table.viewer(seat))
    own = ownership(table, token)
    return {**table_now(table, seat), **own, "seat": table.holder(token), "history": history}


def ownership(table: Table, token: str | None) -> schemas.Ownership:
    can_reclaim = table.seats.can_reclaim(token)
    return {"can_reclaim": can_reclaim, "must_reclaim": can_reclaim and table.must_reclaim(token)}


@lru_cache(maxsize=_CACHED)  # the answer to a move and the mover's socket need the same
def table_now(table: Table, seat: int | None) -> schemas.TableNow:
    now, viewer = _for_spectators(table).copy(), table.viewer(seat)
    now["seat"] = seat
    if table.opening.real:
        can_take_back = seat is not None and real.has_entries(table)
        return now | {"legal_moves": [*previews(table, seat)], "can_take_back": can_take_back}
    is_in_play = table.status == "playing" and seat not in table.turnout.resigned
    if viewer is not None and (game_of(table.history.state).has_secrets or seat == table.to_move):
        view = table.history.state.view(viewer)
        now["legal_moves"] = [*view.legal_moves()] if is_in_play else []
        now["position"] = game_of(view).with_secrets(now["position"], kernel_of(view), viewer)
    if seat is not None and table.opening.link:
        now["can_take_back"] = by_link.last_open_choice(table) is not None
    elif seat is not None and is_in_play and table.allows_take_backs:
        now["can_take_back"] = table.history.last_choice(seat) is not None
    return now


@lru_cache(maxsize=_CACHED)
def _for_spectators(table: Table) -> schemas.TableNow:
    clock, turnout, outcome, requests = table.clock, table.turnout, table.outcome, table.requests
    can_forfeit = range(len(table.seats)) if table.counts and clock.per_move else ()
    return {
        **frame_of(table.history.state.view(None)),
        **card(table),
        "version": table.version,
        "to_move": table.to_move,
        "seat": None,
        "public": table.opening.public,
        "reserved": table.opening.reserved,
        "played_at": table.played_at,
        "deadline": clock.deadline,
        "time_left": list(clock.left),
        "timed_out": sorted(clock.timed_out),
        "late_turns_left": [clock.late_turns_left(seat) for seat in can_forfeit],
        "awaited": sorted(clock.awaited),
        "request": _request(table, requests.open) if requests.open else None,
        "outcome": _closed(requests.last) if requests.last else None,
        "reissued": [number for number, seat in enumerate(table.seats) if seat.is_reissued],
        "lent": [number for number, seat in enumerate(table.seats) if seat.lent],
        "redealt": list(table.redealt),
        "redealt_at": list(table.redealt_at),
        "can_challenge": challenges.can_be_sent(table),
        "colours": table.opening.colours,
        "waiting": sum(map(len, table.waiting)),
        "chat_lines": len(table.chat.lines),
        "can_study": table.allows_study,
        "rematch": table.rematch,
        "played": sorted(turnout.played),
        "resigned": list(turnout.resigned),
        "resign_reasons": list(turnout.reasons),
        "winners": outcome.winners if outcome else None,
        "places": outcome.places if outcome else None,
        "absent": sorted(outcome.absent) if outcome else [],
        "is_ruled": outcome is not None and outcome.is_ruled,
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
        "real": table.opening.real,
        "link": table.opening.link["id"] if table.opening.link else None,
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
    for index in table.turnout.late:
        if index >= first:
            steps[index - first]["late"] = True
    return {"from": first, "steps": steps}


def previews(table: Table, seat: int | None) -> dict[str, list[Event]]:
    if table.opening.real:
        is_asked = seat is not None and table.to_move is not None and not table.bot_due
        return _offered(table) if is_asked else {}
    if seat is None or seat != table.to_move:
        return {}
    view = table.history.state.view(seat)
    return game_of(view).previews(kernel_of(view))


@lru_cache(maxsize=8)  # for the legal moves, and again for the previews
def _offered(table: Table) -> dict[str, list[Event]]:
    return real.offered(table, real.history_of(table))


def alternatives(table: Table, at: int) -> schemas.Alternatives:
    history = real.history_before(table, at)
    return {**frame_of(history.state.view(None)), "previews": real.offered(table, history)}


def offers(table: Table, seat: int | None, present: set[int], now: float) -> schemas.Offers:
    is_playing = table.status == "playing" and seat not in table.turnout.resigned
    is_alone = table.opening.real or table.opening.link
    if seat is None or not is_playing or is_alone or len(present) == len(table.seats):
        return {"standin": [], "reissue": []}
    absent = [other for other in table.seats.people if other not in present]
    return {
        "standin": [n for n in absent if consent.is_stand_in_offered(table, n, now)],
        "reissue": [n for n in absent if consent.may_reissue(table, seat, n, present)],
    }


def view_to_move(table: Table, token: str | None, hand: list[str] | None = None) -> View:
    """For a hint. Raises unless it is the token's move. At a real table the `hand` is named."""
    check_playing(table)
    seat, state = table.player(token), table.history.state
    if table.opening.real and table.to_move in table.seats.people:
        state = real.asked_state(table, real.history_of(table))
        kernel = game_of(state).with_hand(kernel_of(state), Field(hand or [], "hand"))
        return State(game_of(state), kernel).view(table.to_move)
    if table.opening.real or seat != table.to_move:
        raise NotAllowed("server.not_your_move")
    return state.view(seat)


def reason_against(table: Table, token: str | None, move: str) -> IllegalMove | None:
    try:
        if table.opening.real:
            check_playing(table)
            if table.bot_due:
                raise NotAllowed("server.not_your_move")
            table.history.copy().extend([move])
        else:
            view_to_move(table, token).sample(0).events(move)
    except IllegalMove as refusal:
        return refusal
    return None


def frame_after(table: Table, seat: int | None, count: int) -> Frame:
    """The game after its first `count` moves."""
    if not 0 <= count <= len(table.history.moves):
        raise NotFound("server.no_such_move")
    return frame_of(table.history.state_at(count).view(table.viewer(seat)))


def _subject(request: Request) -> schemas.RequestSubject:
    return {"number": request.number, "what": request.what, "seat": request.seat, "by": request.by}


def _request(table: Table, request: Request) -> schemas.OpenRequest:
    count = table.history.last_choice(request.seat) if request.what == "takeback" else None
    undoes = [] if count is None else table.history.actors(count)
    waiting, final = request.waiting, request.final
    return {**_subject(request), "waiting": waiting, "final": final, "undoes": undoes}


def _closed(closed: ClosedRequest) -> schemas.RequestOutcome:
    return {**_subject(closed.request), "result": closed.result, "refused_by": closed.refused_by}
