"""Everything about a table that leaves the server, built up from what the receiver may know."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import orjson

from jungletable.core.frame import frame_of
from jungletable.core.internals import game_of, kernel_of
from jungletable.records.record import result_text
from jungletable.support.fields import Json
from jungletable.support.messages import say
from jungletable.tables import requests
from jungletable.tables.errors import NotFound
from jungletable.tables.table import Outcome, Request, Table


def encoded(content: Json) -> bytes:
    try:
        return orjson.dumps(content, option=orjson.OPT_NON_STR_KEYS)  # for keys that are a Move
    except orjson.JSONEncodeError:  # half of a surrogate pair, in a name from a record
        return json.dumps(content).encode()


def table_json(table: Table, seat: int | None, can_reclaim: bool = False) -> Json:
    history = table.history.history(table.viewer(seat))
    return _now(table, seat) | {"history": history, "can_reclaim": can_reclaim}


def live_json(table: Table, seat: int | None, known_moves: int) -> Json:
    """The table for a page that already has the first moves of its log."""
    steps = table.history.steps(table.viewer(seat), known_moves)
    for index in table.late:
        if index >= known_moves:
            steps[index - known_moves]["late"] = True
    return _now(table, seat) | {"log": {"from": known_moves, "steps": steps}}


def previews_json(table: Table, seat: int | None) -> Json:
    if seat is None or seat != table.to_move:
        return {}
    view = table.history.state.view(seat)
    return game_of(view).previews(kernel_of(view))


def offers_json(table: Table, seat: int | None, present: set[int], now: float) -> Json:
    """The absent people's seats for which this one is offered a stand-in, and a reissue."""
    if seat is None or table.status != "playing":
        return {"standin": [], "reissue": []}
    absent = [other for other in table.people if other not in present]
    return {
        "standin": [n for n in absent if requests.is_stand_in_offered(table, n, now)],
        "reissue": [n for n in absent if requests.may_reissue(table, seat, n, present)],
    }


def card_json(table: Table) -> Json:
    """The table as the lobby lists it."""
    return {
        "id": table.id,
        "game": table.setup.game,
        "options": table.setup.options,
        "status": table.status,
        "seconds": table.opening["seconds"],
        "hints": table.opening["hints"],
        "seats": [
            {"kind": seat.kind, "level": seat.level, "name": seat.name, "taken": seat.taken}
            for seat in table.seats
        ],
    }


def position_json(table: Table, seat: int | None, count: int) -> Json:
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
    """With the secrets of this seat, and of the `others` that share its device."""
    line = table.line
    known = [one for one in (seat, *others) if one is not None and table.status != "waiting"]
    names = [
        say(language, f"bot.level.{other.level}") if other.kind == "bot" else other.name or ""
        for other in table.seats
    ]
    record = replace(table.setup, moves=line.history(*known)[:moves], names=names)
    record.seats = [
        str(other.level) if other.kind == "bot" else other.kind for other in table.seats
    ]
    record.result = result_text(line.state_at(len(record.moves)))
    if record.position is not None and line.state.to_move is not None:
        record.position = game_of(line.state).position(kernel_of(line.start), known)
    return record.text()


@lru_cache(maxsize=64)  # a move's answer and the mover's socket need the same
def _now(table: Table, seat: int | None) -> Json:
    view = table.history.state.view(table.viewer(seat))
    playing = table.status == "playing"
    has_chosen = seat is not None and table.history.last_choice(seat) is not None
    return (
        frame_of(view)
        | card_json(table)
        | {
            "version": table.version,
            "to_move": table.to_move,
            "seat": seat,
            "public": table.opening["public"],
            "deadline": table.deadline,
            "request": table.request and _request_json(table, table.request),
            "outcome": table.outcome and _outcome_json(table.outcome),
            "timed_out": sorted(table.timed_out),
            "awaited": sorted(table.awaited),
            "reissued": [number for number, one in enumerate(table.seats) if one.first_hash],
            "chat_lines": len(table.chat),
            "can_study": table.allows_study,
            "rematch": table.rematch,
            "winners": table.history.state.winners,
            "legal_moves": view.legal_moves() if playing else [],
            "can_take_back": playing and has_chosen,
        }
    )


def _subject(request: Request) -> Json:
    return {"number": request.number, "what": request.what, "seat": request.seat, "by": request.by}


def _request_json(table: Table, request: Request) -> Json:
    count = table.history.last_choice(request.seat) if request.what == "takeback" else None
    undoes = [] if count is None else table.history.actors(count)
    return _subject(request) | {
        "waiting": request.waiting,
        "final": request.final,
        "undoes": undoes,
    }


def _outcome_json(outcome: Outcome) -> Json:
    return _subject(outcome.request) | {"result": outcome.result, "refused_by": outcome.refused_by}
