"""While a game runs, nothing that a seat or a spectator gets depends on a rival's tiles."""

import random
import re

import pytest

import jungletable as jt
from jungletable.core.history import History
from testkit.games import random_mix, walk
from testkit.http_table import Table

START = ["draw 1111"] * 3
REVEALS = ["reveal sun", "reveal water"]


def everything_sent(table, seat):
    with table.live(seat) as socket:
        sent = [socket.receive_text()]
    count = len(table.see()["history"])
    tails = ["", "/record", *(f"/positions/{n}" for n in range(count + 1))]
    sent += [table.get(seat, tail).text for tail in tails]
    sent += [table.move(seat, f"place {edges} 1,0").text for edges in ("3100", "0013")]
    return [re.sub(f'{table.id}|"(now|played_at)":[0-9.]+', "", text) for text in sent]


def assert_alike(client, records):
    tables = [Table(client, None, *["human"] * r.players, record=r.text()) for r in records]
    for seat in (0, None):
        assert everything_sent(tables[0], seat) == everything_sent(tables[1], seat)
    rivals = range(1, records[0].players)
    assert any(tables[0].see(n)["position"] != tables[1].see(n)["position"] for n in rivals)


def test_a_rivals_draws(client):
    hands = (["draw 3100", "draw 3001", "draw 2101"], ["draw 1111", "draw 2101", "draw 2101"])
    turn = ["place 1111 -1,0", "draw 2101"]
    assert_alike(client, [jt.Record("cacao", 2, moves=START + h + REVEALS + turn) for h in hands])


def test_a_rivals_hand_in_a_start_position(client):
    state = next(s for s, _ in walk(("cacao", 2, {}), 1) if s.to_move == 1)
    positions = [state.view(0).sample(seed).position() for seed in (1, 2)]
    assert_alike(client, [jt.Record("cacao", 2, position=position) for position in positions])


@pytest.mark.parametrize("seed", [0, 2])
def test_a_rivals_draws_in_a_random_mix(client, seed):
    game, players, options = mix = random_mix(seed)
    steps = list(walk(mix, seed, limit=120))
    count = next(n for n, (state, _) in enumerate(steps) if n > 45 and state.to_move == 0)
    moves = [move for _, move in steps[:count]]
    hidden = History(steps[0][0], moves).moves_seen_by(0)
    real, known = (jt.Record(game, players, options=options, moves=m) for m in (moves, hidden))
    other = jt.parse_record(known.text(), rng=random.Random(seed)).moves
    assert_alike(client, [real, jt.Record(game, players, options=options, moves=other)])


def test_a_seats_own_record_replays_and_the_end_shows_all(client):
    table = Table(client, "cacao", "human", "greedy")
    table.play(12)
    table.wait_for_person()
    record = table.get(0, "/record").text
    assert "draw ?" in record
    assert jt.parse_record(record).state().view(0).position() == table.see(0)["position"]
    table.play(500)
    assert "draw ?" not in table.see()["history"]
