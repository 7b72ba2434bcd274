"""Tables with no server, at which the test sets the time."""

import random

from jungletable.records.record import Record
from jungletable.tables import actions, new_table
from jungletable.tables.entries import Seat
from jungletable.tables.table import Table
from jungletable.tables.tokens import hash_token

RNG = random.Random(1)


def opened(names="AB", game="cacao", **settings):
    """Each person's name is their token, and their player's id too."""
    seats = [Seat("human", name=name, token_hash=hash_token(name), player=name) for name in names]
    record = Record(game, len(names))
    return Table("id", new_table.open_table(record, seats, 0, RNG, creator_hash="", **settings))


def after(table, entry, now=0):
    return table.after(actions.finish(table, entry, now, RNG))


def step(table, now):
    """What a server would store at that moment, or else the move of the person who is due."""
    move = table.history.state.legal_moves()[0]
    if table.level_due(now):
        return after(
            table, actions.forfeit(table, now) or actions.bot_move(table, table, move), now
        )
    return after(table, actions.move(table, table.to_move, table.version, move), now)


def turn(table, now=0):
    """The seat to move plays its whole turn at that moment, by itself or late."""
    seat = table.to_move
    while table.to_move == seat:
        table = step(table, now)
    return table


def resigned(table, *seats):
    for seat in seats:
        table = after(table, actions.resign(table, seat))
    return table


def played_out(table):
    while table.status == "playing":
        table = step(table, table.clock.started)
    return table
