"""Take-backs and time-outs: how far they reach, who is asked, and what chance does afterwards."""

import random

import pytest

import jungletable as jt
from jungletable.core.history import History
from jungletable.records.record import Record
from jungletable.tables import actions, consent
from jungletable.tables import table as stored
from jungletable.tables.entries import Seat
from jungletable.tables.new_table import open_table
from jungletable.tables.tokens import hash_token
from testkit.http_table import Table

pytestmark = pytest.mark.one_database

DICE = random.Random(0)


def opened(game, players, seconds=None, **options):
    seats = [Seat("human", None, "Aki", hash_token(str(n))) for n in range(players)]
    record = Record(game, players, options=jt.new_game(game, players, **options).options)
    return stored.Table("id", open_table(record, seats, 0, DICE, creator_hash="", seconds=seconds))


def after(table, entry):
    return table.after(actions.finish(table, entry, table.clock.started + 1, DICE))


def moved(table, move):
    return after(table, actions.move(table, table.to_move, table.version, move))


def started_line(game, players):
    line = History(jt.new_game(game, players))
    line.extend(line.with_chance([]))
    return line


def play(line, rng, count):
    for _ in range(count):
        if line.state.to_move is not None:
            line.extend(line.with_chance([rng.choice(line.state.legal_moves())], rng))


@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_the_same_moves_meet_the_same_draws_and_rolls(client, game):
    table = Table(client, game, "human", "human", "human")
    table.play(6)
    before = [table.see(seat)["history"] for seat in range(3)]
    count = 0
    while table.post(
        0, "/requests", what="takeback", consents=[table.tokens[1], table.tokens[2]]
    ).is_success:
        count += 1
    while len(table.see()["history"]) < len(before[0]):
        table.play(1)
    assert count > 0 or game == "papua"
    assert [table.see(seat)["history"] for seat in range(3)] == before


@pytest.mark.parametrize("seed", range(6))
def test_other_moves_meet_the_same_order_of_tiles(seed):
    def tiles(line):
        own = [
            [m for m in line.moves_seen_by(s) if m[:4] == "draw" and "?" not in m] for s in range(2)
        ]
        return [*own, [move for move in line.moves if move.startswith("reveal")]]

    line, rng = started_line("cacao", 2), random.Random(seed)
    start = len(line.moves)
    play(line, rng, 30)
    first = tiles(line)
    line.take_back(start)
    play(line, rng, 25)
    for one, other in zip(first, tiles(line), strict=True):
        assert one[: len(other)] == other[: len(one)]


def test_a_stored_game_that_drew_afresh_after_a_take_back_goes_on():
    line, rng = started_line("cacao", 2), random.Random(1)
    other, start = line.copy(), len(line.moves)
    play(line, rng, 30)
    play(other, rng, 10)
    line.take_back(start)
    line.extend(other.moves[start:])
    play(line, rng, 200)
    assert line.state.winners


def test_going_back_in_a_long_game_replays_only_a_little():
    line, rng = History(jt.new_game("papua", 6)), random.Random(3)
    line.extend(line.with_chance([], rng))
    play(line, rng, 300)
    assert len(line.moves) > 500
    for count in (len(line.moves) - 1, 384, 383, 129, 5):
        expected = History(line.start, line.moves[:count]).state.position()
        # Moves long before the place are not needed, so spoiling them does no harm.
        spoilt = line.copy()
        spoilt.moves[: max(0, count - 128)] = ["?"] * max(0, count - 128)
        spoilt.take_back(count)
        assert spoilt.state.position() == expected
        line.take_back(count)


def test_a_rivals_forced_move_does_not_widen_a_take_back():
    for seed in range(50):
        table, rng = opened("cacao", 2, work="manual"), random.Random(seed)
        while table.to_move is not None:
            moves, state = table.history.state.legal_moves(), table.history.state
            if len(moves) > 1:
                chosen_at = len(table.history.moves)
            is_forced_rival = len(moves) == 1 and state.to_move != state.position()["turn"]
            table = moved(table, rng.choice(moves))
            if is_forced_rival:
                assert consent.ask_take_back(table, [0, 1]).to == chosen_at
                return
    pytest.fail("no rival was ever forced")


def test_a_request_says_whose_moves_it_undoes_and_skips_whom_a_bot_has_replaced(client):
    table = Table(client, "cacao", "human", "human", "human", "human")
    table.post(3, "/standin", wanted=True)
    while table.see()["to_move"] == 0:
        table.play(1)
    table.play(1)
    version = table.see()["version"]
    assert table.post(0, "/requests", what="takeback", version=version - 1).status_code == 409
    table.post(0, "/requests", what="takeback", version=version)
    request = table.see()["request"]
    assert (request["undoes"], request["waiting"]) == ([0, 1], [1, 2])


def test_one_time_out_ends_a_whole_turn_and_then_a_bot_may_stand_in():
    table = opened("cacao", 2, seconds=3600)
    table = moved(table, next(m for m in table.history.state.legal_moves() if m.endswith(" 1,0")))
    while table.to_move == 0:
        table = moved(table, table.history.state.legal_moves()[0])
    opens = next(m for m in table.history.state.legal_moves() if m.endswith(" 0,-1"))
    table = after(table, actions.bot_move(table, table, opens))
    assert table.history.state.legal_moves()[0].startswith("fill")
    while table.to_move == 1:
        assert table.clock.deadline == table.clock.started
        table = after(table, actions.bot_move(table, table, table.history.state.legal_moves()[0]))
    assert (table.clock.timed_out, table.clock.deadline) == ({1}, table.clock.started + 3600)
    assert consent.is_stand_in_offered(table, 1, 0)
    assert consent.ask_stand_in(table, [0], 1, {0}, 0).now.level == "normal"
