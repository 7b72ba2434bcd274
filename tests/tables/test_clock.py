"""The clocks, forfeits on time, and the switch for take-backs."""

import pytest

from jungletable.tables import actions, consent, new_table, seating, views
from jungletable.tables.clock import Outage
from jungletable.tables.entries import Chatted, Claimed
from jungletable.tables.errors import NotAllowed
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text
from tests.tables.steps import RNG, after, opened, step, turn

COUNTING = [{"rated": True}, {"tournament": "t"}]


def test_time_runs_for_the_mover_and_each_turn_adds_the_increment():
    table = turn(opened(clock={"seconds": 60, "increment": 5}), 20)
    assert (list(table.clock.left), table.clock.deadline) == ([45, 60], 80)
    table = turn(table, 21)
    assert (list(table.clock.left), table.clock.deadline) == ([45, 64], 66)
    table = turn(table, 70)
    assert (list(table.clock.left), table.clock.timed_out) == ([5, 64], {0})


def test_the_nearer_of_two_limits_counts():
    table = opened(seconds=30, clock={"seconds": 40, "increment": 0})
    assert table.clock.deadline == 30
    assert turn(turn(table, 25), 25).clock.deadline == 40


def test_a_new_token_or_a_stand_in_wins_no_time():
    table = opened(clock={"seconds": 60, "increment": 0})
    table = after(table, seating.replace_token(table, "A", "fresh"), 10)
    assert table.clock.deadline == 60
    table = after(table, seating.stand_in(table, 0, True), 30)
    assert table.clock.deadline is None
    assert after(table, seating.stand_in(table, 0, False), 31).clock.deadline == 61


def test_take_backs_can_be_off_and_a_rematch_keeps_the_settings():
    settings = {"name": "Final", "take_backs": False, "clock": {"seconds": 60, "increment": 5}}
    table = turn(opened(**settings), 1)
    assert not views.table_now(table, 0)["can_take_back"]
    with pytest.raises(NotAllowed):
        consent.ask_take_back(table, [0])
    with pytest.raises(NotAllowed):
        actions.take_back_at_once(table, 0, table.version, ["B"])
    assert "title: Final" in record_text(table, 0, "en")
    rematch = Table("next", new_table.open_rematch(table, 9, RNG))
    assert settings.items() <= views.card(rematch).items() and rematch.clock.deadline is None


def test_only_play_starts_the_time_for_a_move():
    table = opened(seconds=60)
    for entry in (
        seating.replace_token(table, "A", "fresh"),
        Claimed(seat=0, player="someone"),
        Chatted(seat=0, text="hi"),
        consent.ask_reissue(table, [1], 0, set(), "new", False),
    ):
        assert after(table, entry, 30).clock.deadline == 60
    table = after(table, seating.stand_in(table, 0, True), 59)
    assert after(table, seating.stand_in(table, 0, False), 59).clock.deadline == 60


@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_a_take_back_puts_every_clock_back(game):
    table, now = opened("ABC", game, clock={"seconds": 300, "increment": 10}), 0
    earlier = {}
    for _ in range(40):
        earlier[len(table.history.moves)] = table.clock.left
        table = step(table, now := now + 2)
    for _ in range(5):
        table = after(table, consent.ask_take_back(table, [0, 1, 2]), now := now + 7)
        assert table.clock.left == earlier[len(table.history.moves)]
        assert table.clock.deadline == now + table.clock.left[table.to_move]


def test_an_outage_is_given_back_once_and_only_for_the_move_that_it_held_up():
    table = turn(opened(clock={"seconds": 60, "increment": 0}), 20)
    outages = [Outage(0, 10), Outage(15, 25), Outage(30, 1030)]
    table = after(table, actions.pause(table, outages, 1031), 1031)
    assert (table.clock.deadline, actions.pause(table, outages, 1032)) == (80 + 5 + 1000, None)
    assert turn(table, 1040).clock.left == (40, 45)


@pytest.mark.parametrize("counting", COUNTING)
def test_an_empty_game_clock_is_a_forfeit_where_the_game_counts(counting):
    table = turn(opened(clock={"seconds": 60, "increment": 5}, **counting), 1)
    assert actions.forfeit(table, 60.9) is None
    table = step(table, 61)
    assert (table.outcome.places, table.turnout.reasons) == ([1, 2], ("clock",))


@pytest.mark.parametrize("counting", COUNTING)
@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_the_third_late_turn_is_a_forfeit_where_the_game_counts(game, counting):
    table, left = opened("ABC", game, seconds=30, **counting), []
    while not table.turnout.resigned:
        is_idle = table.to_move == 1
        if is_idle and table.history.state.position()["turn"] == 1 and not table.clock.is_turn_late:
            left.append(views.table_now(table, 1)["late_turns_left"][1])
        table = step(table, table.clock.deadline if is_idle else table.clock.started)
    assert (left, table.turnout.reasons, table.status) == ([2, 1, 0], ("late_turns",), "playing")


def test_nobody_forfeits_a_friendly_game():
    table = opened(seconds=30, clock={"seconds": 60, "increment": 0})
    while table.status == "playing":
        table = step(table, table.clock.deadline)
    assert (table.turnout.resigned, views.table_now(table, 0)["late_turns_left"]) == ((), [])
