"""The HTTP calls."""

import asyncio
import secrets
from functools import cache
from random import SystemRandom

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, PlainTextResponse

from jungletable.bots.levels import LADDER, LEVELS
from jungletable.core.errors import Refusal
from jungletable.core.fields import Field
from jungletable.core.messages import LANGUAGES, catalogue
from jungletable.core.move import Json
from jungletable.games import GAMES, find_game, start_game
from jungletable.records import files
from jungletable.records.reader import parse_record
from jungletable.records.record import Record
from jungletable.server import outgoing
from jungletable.server.asking import Player, TableRoom, Token, hall_of, language_of
from jungletable.server.bodies import NewMove, NewTable, Sitting, TakeBack
from jungletable.server.denials import NotFound
from jungletable.server.table import MOST_MOVES, opening_entry

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health() -> Json:
    return {"ok": True}


@router.get("/api/games")
async def games() -> Json:
    """The games with their player counts and options, and the ladder of bots."""
    described = {
        name: {
            "players": list(game.player_counts),
            "usual_players": game.usual_players,
            "defaults": game.defaults,
        }
        for name, game in GAMES.items()
    }
    return {"games": described, "levels": LADDER}


@router.get("/api/messages/{language}", include_in_schema=False)
async def messages(language: str) -> JSONResponse:
    if language not in LANGUAGES:
        raise NotFound("server.no_route")
    return JSONResponse(_texts(language), headers={"Cache-Control": "no-cache"})


@cache
def _texts(language: str) -> dict[str, str]:
    return {key: texts[language] for key, texts in catalogue().items()}


@router.post("/api/records")
async def check_record(request: Request, name: str = "") -> Json:
    """Checks a record file, sent as the body in any encoding, and says what it holds."""
    content = await request.body()
    record = await asyncio.to_thread(_record, content, name[:100])
    return {
        "game": record.game,
        "players": record.players,
        "options": record.options,
        "names": [name.encode(errors="replace").decode() for name in record.names],
        "seats": [kind if kind in LEVELS else "human" for kind in record.seats],
        "moves": len(record.moves),
        "over": record.state().to_move is None,
        "guessed": record.guessed,
        "record": files.decode(content),
    }


def _record(content: str | bytes, name: str = "") -> Record:
    record = parse_record(content, name=name, rng=SystemRandom())
    if len(record.moves) > MOST_MOVES:
        raise Refusal("server.long_record", most=MOST_MOVES)
    return record


@router.post("/api/tables", status_code=201)
async def open_table(request: Request, body: NewTable) -> JSONResponse:
    """Opens a table. One of bots alone starts at once."""
    table = await hall_of(request).open(await asyncio.to_thread(_opening, body))
    return JSONResponse(outgoing.table_json(table, None), 201)


def _opening(body: NewTable) -> Json:
    seats = [seat.checked(number) for number, seat in enumerate(body.seats)]
    if body.record is not None:
        record = _record(body.record)
        Field(seats, "seats").items(record.players, record.players)
        if (
            body.game not in (None, record.game)
            or record.options | (body.options or {}) != record.options
        ):
            raise Refusal("server.record_differs")
    else:
        game = find_game(Field(body.model_dump(exclude_none=True))["game"])
        Field(seats, "seats").items(game.player_counts[0], game.player_counts[-1])
        start = start_game(game.name, len(seats), body.options or {})
        record = Record(game.name, len(seats), options=start.options)
    return opening_entry(record, seats)


@router.get("/api/tables/{table_id}")
async def see_table(room: TableRoom, token: Token) -> JSONResponse:
    """The table as the caller may see it."""
    return JSONResponse(outgoing.table_json(room.table, room.table.seat_of(token)))


@router.post("/api/tables/{table_id}/seats/{number}")
async def take_seat(room: TableRoom, number: int, body: Sitting) -> Json:
    """Takes a free seat. Play starts when the last is taken."""
    name, token = body.checked(), secrets.token_urlsafe(32)
    await room.change(lambda table: table.sit(number, name, token))
    return {"token": token}


@router.post("/api/tables/{table_id}/moves")
async def make_move(room: TableRoom, seat: Player, body: NewMove) -> JSONResponse:
    """Makes a move, and answers once it is stored."""
    after = await room.change(lambda table: table.move(seat, body.version, body.move))
    return JSONResponse(outgoing.table_json(after, seat))


@router.post("/api/tables/{table_id}/takeback")
async def take_back(room: TableRoom, seat: Player, body: TakeBack) -> JSONResponse:
    """Returns to just before the caller's last real choice."""
    after = await room.change(lambda table: table.take_back(seat, body.version, body.consents))
    return JSONResponse(outgoing.table_json(after, seat))


@router.get("/api/tables/{table_id}/positions/{count}")
async def see_earlier(room: TableRoom, token: Token, count: int) -> JSONResponse:
    """The caller's view after the first moves of the history."""
    return JSONResponse(outgoing.position_json(room.table, room.table.seat_of(token), count))


@router.get("/api/tables/{table_id}/record", response_class=PlainTextResponse)
async def download_record(request: Request, room: TableRoom, token: Token) -> PlainTextResponse:
    """The record file, with the moves of the caller's history."""
    table = room.table
    text = outgoing.record_text(table, table.seat_of(token), language_of(request))
    disposition = f'attachment; filename="{table.setup.game}.txt"'
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})
