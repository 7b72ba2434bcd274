"""A finished game against bots, on its way from the app's own engine to a player on a server.

Nothing in it is trusted. The server plays the moves again, and works the result out by itself.
The dice, the bots' moves and the date cannot be checked, so such a game is never rated or listed,
and counts only in its sender's own history.
"""

import base64
import hashlib
import json
from dataclasses import replace
from random import Random
from typing import TypedDict

from jungletable.core.move import CHANCE
from jungletable.records.packed import MAX_MOVES
from jungletable.records.reader import TooManyMoves, parse_limited
from jungletable.records.record import Record
from jungletable.support.errors import Refusal
from jungletable.tables import new_table
from jungletable.tables.entries import Entry, Helped, Moved, Resigned, Seat
from jungletable.tables.errors import Conflict
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text
from jungletable.tables.tokens import hash_token, new_token

MAX_LETTERS = 200_000


class SentGame(TypedDict):
    record: str
    given: int  # how many of its moves were in the record that the table was opened from
    resigned: bool  # whether the person did
    ended_at: float
    deal: str | None
    helped: bool  # by a hint or a take-back


def to_send(table: Table) -> SentGame:
    if table.opening.real:
        raise Refusal("club.not_against_bots")
    if table.outcome is None:
        raise Conflict("club.not_over")
    return {
        "record": record_text(table, None, "en"),
        "given": len(table.opening.moves),
        "resigned": bool(table.outcome.resigned),
        "ended_at": table.outcome.ended_at,
        "deal": table.opening.deal,
        "helped": not table.is_unaided,
    }


def received(sent: SentGame, player: str, name: str, now: float) -> tuple[Table, list[Entry]]:
    """The player's table and its entries. The same game always gets the same id."""
    try:
        record = parse_limited(sent["record"], MAX_MOVES, rng=Random(0))
    except TooManyMoves:
        raise Refusal("server.long_record", most=MAX_MOVES) from None
    if record.seats.count("human") != 1 or len(record.seats) != record.players:
        raise Refusal("club.not_against_bots")
    seats = [
        Seat("human", name=name, player=player) if kind == "human" else new_table.bot_seat(kind)
        for kind in record.seats
    ]
    at, turns = min(sent["ended_at"], now), _turns(record, sent["given"])
    start = replace(record, moves=turns[0], places=())
    opening = new_table.open_table(
        start, seats, at, Random(0), creator_hash=hash_token(new_token()), creator=player
    )
    entries: list[Entry] = [replace(opening, deal=sent["deal"])]
    entries += [Helped(at=at)] * sent["helped"] + [Moved(at=at, moves=one) for one in turns[1:]]
    if sent["resigned"]:
        entries.append(Resigned(at=at, seat=record.seats.index("human")))
    table = Table.replay(_table_id(player, record, sent["ended_at"]), entries)
    if table.outcome is None:
        raise Conflict("club.not_over")
    return table, entries


def _turns(record: Record, given: int) -> list[list[str]]:
    """The moves that open the table, and then each move with the draws and rolls that follow it."""
    state = record.start()
    turns: list[list[str]] = [[]]
    for index, move in enumerate(record.moves):
        if index >= given and state.to_move != CHANCE:
            turns.append([])
        turns[-1].append(move)
        state.play(move)
    return turns


def _table_id(player: str, record: Record, ended_at: float) -> str:
    digest = hashlib.sha256(json.dumps([player, record.moves, ended_at]).encode()).digest()
    return base64.b64encode(digest, b"AB").decode()[:22]
