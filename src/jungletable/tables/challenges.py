"""A challenge: a finished game on a deal, which a friend can play from the same seat.

It holds the rivals' moves too, so it still opens after they have learnt to play otherwise.
"""

from dataclasses import replace

from jungletable.core.deal import DealtHistory
from jungletable.core.errors import IllegalMove
from jungletable.records import packed
from jungletable.support.errors import Refusal
from jungletable.tables import new_table
from jungletable.tables.entries import Seat
from jungletable.tables.errors import NotAllowed
from jungletable.tables.outcome import places_in
from jungletable.tables.schemas import Challenge, Replayed
from jungletable.tables.table import Table


def can_be_sent(table: Table) -> bool:
    is_played_out = table.outcome is not None and table.history.state.to_move is None
    is_alone = len(table.seats.people) == 1 and not table.turnout.resigned
    return is_played_out and is_alone and table.deal is not None


def to_send(table: Table) -> Challenge:
    if not can_be_sent(table):
        raise NotAllowed("link.no_challenge")
    return {
        "game": table.setup.game,
        "options": table.setup.options,
        "deal": str(table.deal),
        "levels": [seat.level or "" if seat.kind == "bot" else "" for seat in table.seats],
        "helped": not table.is_unaided,
        "moves": packed.pack(table.history.start, packed.line_of(table.history)),
    }


def replay(sent: Challenge) -> Replayed:
    """The players' moves are made on the deal, and all else must follow from that."""
    seats = [new_table.bot_seat(level) if level else Seat("human") for level in sent["levels"]]
    setup = new_table.starting_record(sent["game"], sent["options"], seats, None)
    line, history = (
        packed.unpack(setup.start(), sent["moves"]),
        DealtHistory(setup.start(), [], sent["deal"]),
    )
    try:
        for played in [[], *(moves[:1] for moves in line[1:])]:
            history.extend(history.with_chance(played))
    except IllegalMove:
        raise Refusal("link.illegal") from None
    if (
        sent["levels"].count("") != 1
        or history.state.to_move is not None
        or packed.line_of(history) != line
    ):
        raise Refusal("link.illegal")
    places = places_in(history.state)
    return {
        "record": replace(setup, moves=history.moves).text(),
        "scores": history.state.scores,
        "places": places,
    }
