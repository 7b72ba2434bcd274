"""The clock for a whole game, and the switch for take-backs."""

import random

import pytest

from jungletable.records.record import Record
from jungletable.tables import actions, consent, new_table, views
from jungletable.tables.entries import Seat
from jungletable.tables.errors import NotAllowed
from jungletable.tables.table import Table
from jungletable.tables.tokens import hash_token

RNG = random.Random(1)


def opened(**settings):
    seats = [Seat("human", name=name, token_hash=hash_token(name)) for name in "AB"]
    opening = new_table.open_table(Record("cacao", 2), seats, 0, RNG, creator_hash="", **settings)
    return Table("id", opening)


def after(table, entry, now):
    return table.after(actions.finish(table, entry, now, RNG))


def turn(table, now):
    """The seat to move plays its whole turn at that moment, by itself or late."""
    seat = table.to_move
    while table.to_move == seat:
        move = table.history.state.legal_moves()[0]
        late = table.level_due(now) and actions.bot_move(table, table, move)
        table = after(table, late or actions.move(table, seat, table.version, move), now)
    return table


def test_time_runs_for_the_mover_and_each_turn_adds_the_increment():
    table = turn(opened(clock={"seconds": 60, "increment": 5}), 20)
    assert (table.time_left, table.deadline) == ([45, 60], 80)
    table = turn(table, 21)
    assert (table.time_left, table.deadline) == ([45, 64], 66)
    table = turn(table, 70)
    assert (table.time_left, table.timed_out) == ([5, 64], {0})


def test_the_nearer_of_two_limits_counts():
    table = opened(seconds=30, clock={"seconds": 40, "increment": 0})
    assert table.deadline == 30
    assert turn(turn(table, 25), 25).deadline == 40


def test_a_new_token_or_a_stand_in_wins_no_time():
    table = opened(clock={"seconds": 60, "increment": 0})
    table = after(table, actions.replace_token(table, "A", "fresh"), 10)
    assert table.deadline == 60
    table = after(table, actions.stand_in(table, 0, True), 30)
    assert table.deadline is None
    assert after(table, actions.stand_in(table, 0, False), 31).deadline == 61


def test_take_backs_can_be_off_and_a_rematch_keeps_the_settings():
    settings = {"name": "Final", "take_backs": False, "clock": {"seconds": 60, "increment": 5}}
    table = turn(opened(**settings), 1)
    assert not views.table_now(table, 0)["can_take_back"]
    with pytest.raises(NotAllowed):
        consent.ask_take_back(table, [0])
    with pytest.raises(NotAllowed):
        actions.take_back_at_once(table, 0, table.version, ["B"])
    assert "title: Final" in views.record_text(table, 0, "en")
    rematch = Table("next", new_table.open_rematch(table, 9, RNG))
    assert settings.items() <= views.card(rematch).items() and rematch.deadline is None
