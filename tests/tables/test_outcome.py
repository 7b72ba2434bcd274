"""Who played, who won and who was absent, and that every reader of a table agrees on it."""

from random import Random

import pytest

import jungletable as jt
from jungletable.club.ratings import Skill, rate
from jungletable.club.results import result_of
from jungletable.study.analysis_board import Board
from jungletable.study.turns import turns_of
from jungletable.tables import actions, consent, new_table, seating, views
from jungletable.tables.errors import Conflict, NotAllowed
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text
from tests.tables.steps import RNG, after, opened, played_out, resigned, step, turn


def removed(table, *seats):
    for seat in seats:
        entry = actions.leave_tournament(table, seat, is_removed=True)
        table = after(table, entry) if entry else table
    return table


def test_a_game_is_rated_for_those_who_moved_if_there_are_two():
    table = opened("ABCD", rated=True)
    assert not result_of(resigned(table, 1, 2, 3))["rated"]
    assert not result_of(resigned(turn(table), 1, 2, 3))["rated"]
    ended = resigned(turn(turn(table)), 3, 2, 0)
    assert (ended.outcome.rated, ended.outcome.places) == ({0, 1}, [2, 1, 3, 4])


@pytest.mark.parametrize("counting", [{"rated": True}, {"tournament": "t"}])
def test_handing_a_seat_to_a_bot_is_a_forfeit_where_the_game_counts(counting):
    table = turn(opened(**counting))
    with pytest.raises(NotAllowed):
        seating.stand_in(table, 1, True)
    with pytest.raises(Conflict):  # the others cannot do it to someone who has just moved
        consent.ask_stand_in(table, [1], 0, {1}, 1)
    table = after(table, consent.ask_stand_in(table, [0], 1, {0}, 4 * 86_400))
    assert (table.outcome.places, table.turnout.reasons) == ([1, 2], ("gone",))


def test_the_absent_come_after_everyone_and_a_walkover_is_a_win():
    table = opened("ABC", tournament="t")
    outcome = removed(resigned(turn(table), 0), 1).outcome
    assert (outcome.places, outcome.absent) == ([2, 3, 1], {1})
    outcome = removed(table, 0, 1).outcome
    assert (outcome.winners, outcome.absent) == ([2], {0, 1})


def test_removal_after_the_game_takes_a_walkover_only_from_someone_who_never_came():
    table = removed(opened(tournament="t"), 0)
    assert actions.leave_tournament(table, 1, is_removed=False) is None
    assert removed(after(table, actions.arrive(table, 1)), 1).outcome.winners == [1]
    nobody = removed(table, 1, 1)
    assert (nobody.outcome.winners, nobody.outcome.absent) == ([], {0, 1})
    assert jt.parse_record(record_text(nobody, None, "en")).winners == []
    assert removed(resigned(turn(opened(tournament="t")), 0), 1).outcome.winners == [0]


def test_the_organisers_result_ends_the_game_and_can_be_corrected():
    table = turn(opened("ABC", tournament="t"))
    table = after(table, actions.rule(table, [2, None, 1]), 5)
    assert (table.status, table.to_move, table.outcome.places) == ("over", None, [2, 3, 1])
    table = after(table, actions.rule(table, [1, 1, 3]), 9)
    assert (table.outcome.winners, table.outcome.ended_at) == ([0, 1], 5)
    assert actions.rule(table, [1, 1, 3]) is None


@pytest.mark.parametrize("players", range(2, 7))
def test_a_better_place_gains_more_and_a_shared_one_the_mean(players):
    def gains(places):
        return [skill.mu - Skill().mu for skill in rate([Skill()] * players, places)]

    plain, rng = gains(range(1, players + 1)), Random(players)
    assert plain == sorted(set(plain), reverse=True)
    for _ in range(8):
        scores = [rng.randrange(3) for _ in range(players)]
        places = [1 + sum(other > own for other in scores) for own in scores]
        covered = [plain[place - 1 :][: places.count(place)] for place in places]
        assert gains(places) == pytest.approx([sum(each) / len(each) for each in covered])


@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_a_record_keeps_the_outcome_and_a_review_leaves_out_the_bots_moves(game):
    table = opened("ABC", game)
    for _ in range(30):
        table = step(table, 0)
    own_moves = len(table.history.moves)
    table = played_out(resigned(table, 0))
    record = jt.parse_record(record_text(table, None, "en"))
    assert (record.winners, record.places[0]) == (table.outcome.winners, 3)
    assert jt.parse_record(record.text()) == record
    judged = [one.index for one in turns_of(record) if one.choices[0].seat == 0]
    assert judged and max(judged) < own_moves
    assert Board(record, None, RNG).json()["winners"] == table.outcome.winners
    reopened = new_table.open_table(record, list(table.seats), 0, RNG, creator_hash="")
    again = jt.parse_record(record_text(Table("next", reopened), None, "en"))
    assert (again.places, again.stand_ins) == (record.places, record.stand_ins)


def test_the_record_of_a_resigned_game_is_finished_until_another_line_is_tried():
    text = record_text(resigned(turn(opened()), 1), None, "ja")
    assert new_table.check_record(text.encode(), RNG)["over"]
    board = Board(jt.parse_record(text), None, RNG)
    assert board.json()["winners"] == [0]
    board.play(board.state.legal_moves()[0])
    assert (board.json()["winners"], board.record.places) == (None, ())


def test_a_person_who_moves_beside_their_stand_in_has_made_that_move():
    table = opened()
    table = after(table, seating.stand_in(table, 0, True))
    move = table.history.state.legal_moves()[0]
    assert after(table, actions.move(table, 0, table.version, move)).turnout.played == {0}
    assert after(table, actions.bot_move(table, table, move)).turnout.played == set()


def test_round_one_device_the_others_take_back_after_someone_has_resigned():
    table = turn(turn(resigned(opened("ABC"), 0)))
    taken_back = after(table, consent.ask_take_back(table, [0, 1, 2]))
    assert (taken_back.to_move, views.table_now(taken_back, 1)["resigned"]) == (1, [0])
    with pytest.raises(Conflict):
        consent.ask_take_back(table, [0])
