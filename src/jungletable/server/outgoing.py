"""Everything about a table that leaves the server, built up from what the receiver may know."""

import json
from dataclasses import replace
from functools import lru_cache

import orjson

from jungletable.core.messages import say
from jungletable.core.move import Json
from jungletable.records.record import result_text
from jungletable.server.denials import NotFound
from jungletable.server.table import Table


def encoded(content: Json) -> bytes:
    try:
        return orjson.dumps(content, option=orjson.OPT_NON_STR_KEYS)  # for keys that are a Move
    except orjson.JSONEncodeError:  # half of a surrogate pair, in a name from a record
        return json.dumps(content).encode()


def table_json(table: Table, seat: int | None) -> Json:
    return _now(table, seat) | {"history": table.line.history(seat)}


def live_json(table: Table, seat: int | None, known_moves: int) -> Json:
    """The table for a page that already has the first moves of its log."""
    steps = table.line.steps(seat, known_moves)
    for index in table.late:
        if index >= known_moves:
            steps[index - known_moves]["late"] = True
    return _now(table, seat) | {"log": {"from": known_moves, "steps": steps}}


def previews_json(table: Table, seat: int | None) -> Json:
    if seat is None or seat != table.to_move:
        return {}
    view = table.line.state.view(seat)
    return view._game.previews(view._kernel)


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
    if not 0 <= count <= len(table.line.moves):
        raise NotFound("server.no_such_move")
    return table.line.state_at(count).view(seat)._shown()


def record_text(table: Table, seat: int | None, language: str) -> str:
    line = table.line
    names = [
        say(language, f"bot.level.{other.level}") if other.kind == "bot" else other.name or ""
        for other in table.seats
    ]
    record = replace(table.setup, moves=line.history(seat), names=names)
    record.seats = [
        str(other.level) if other.kind == "bot" else other.kind for other in table.seats
    ]
    record.result = result_text(line.state)
    if record.position is not None and line.state.to_move is not None:
        record.position = line.start.view(seat).position()
    return record.text()


@lru_cache(maxsize=64)  # a move's answer and the mover's socket need the same
def _now(table: Table, seat: int | None) -> Json:
    view = table.line.state.view(seat)
    playing = table.status == "playing"
    has_chosen = view.seat is not None and table.line.last_choice(view.seat) is not None
    asked = ("number", "what", "seat", "by", "waiting")
    return (
        view._shown()
        | card_json(table)
        | {
            "version": table.version,
            "to_move": table.to_move,
            "seat": view.seat,
            "public": table.opening["public"],
            "deadline": table.deadline,
            "request": table.request and {key: getattr(table.request, key) for key in asked},
            "can_study": table.allows_study,
            "rematch": table.rematch,
            "winners": table.line.state.winners,
            "legal_moves": view.legal_moves() if playing else [],
            "can_take_back": playing and has_chosen,
        }
    )
