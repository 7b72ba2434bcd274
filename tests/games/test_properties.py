"""What must hold at every point of any game, checked along seeded random games."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest

import jungletable as jt
from jungletable.games.cacao.rules import tiles
from testkit.games import LONG_BOARD, SETUPS, table_id, walk

pytestmark = pytest.mark.parametrize("table", SETUPS, ids=table_id)


def test_tiles_and_islanders_are_conserved(table):
    for seed in range(10):
        covered = Counter()
        for state, move in walk(table, seed):
            position = state.position()
            if state.game == "papua":
                assert [len(pieces) for pieces in position["pieces"]] == [4] * state.players
                on_track = [space for pieces in position["pieces"] for space in pieces if space]
                assert len(on_track) == len(set(on_track))
                continue
            jungle = Counter(
                [*position["jungle"].values(), *position["display"], *position["pile"]]
            )
            assert [jungle[name] for name in tiles.JUNGLE_NAMES] == [
                *tiles.JUNGLE_BOX[state.players]
            ]
            shapes = covered + Counter(map(seat_and_shape, position["workers"].values()))
            for number, seat in enumerate(position["seats"]):
                shapes.update((number, name) for name in seat["hand"] + seat["deck"])
                counts = [shapes[number, name] for name in tiles.SHAPE_NAMES]
                assert counts == [*tiles.WORKER_BOX[state.players], 0, 0, 0, 0]
            if move and move.startswith("overbuild"):
                covered[seat_and_shape(position["workers"][move.split()[2]])] += 1


def seat_and_shape(tile):
    return tile["seat"], tiles.SHAPE_NAMES[tiles.SHAPE_OF_WAY[tiles.WAYS[tile["edges"]]]]


def test_every_listed_move_plays_and_any_other_is_refused(table):
    rng = random.Random(1)
    elsewhere = sorted({m for s in range(3) for at, _ in walk(table, s) for m in at.legal_moves()})
    for state, _ in walk(table, 0):
        legal, before = state.legal_moves(), state.position()
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (state.to_move is not None)
        for move in legal:
            after = state.copy()
            after.play(f" {move.upper()} ")
            assert after.position() != before
        for move in set(rng.sample(elsewhere, min(60, len(elsewhere)))) - set(legal):
            with pytest.raises(jt.IllegalMove) as refusal:
                state.play(move)
            assert refusal.value.say("ja") != refusal.value.say("en")
        assert state.position() == before


def test_positions_views_and_copies_survive_a_round_trip(table):
    for state, move in walk(table, 2, limit=200):
        position = state.position()
        twins = [
            jt.load_position(json.loads(json.dumps(position))),
            pickle.loads(pickle.dumps(state)),
            copy.deepcopy(state),
        ]
        for twin in twins:
            assert twin.position() == position
            assert (twin.to_move, twin.legal_moves()) == (state.to_move, state.legal_moves())
            if move:
                assert twin.events(move) == state.events(move)
                twin.play(move)
        assert state.position() == position
        assert len({json.dumps(twin.position()) for twin in twins}) == 1
        for seat in (None, *range(state.players)):
            view = state.view(seat)
            for twin in (jt.load_view(view.position(), seat), pickle.loads(pickle.dumps(view))):
                assert twin.position() == view.position()
                assert twin.legal_moves() == (state.legal_moves() if seat == state.to_move else [])


def test_records_survive_a_round_trip(table):
    game, players, options = table
    steps = list(walk(table, 3))
    for first, last in ((0, len(steps) - 1), (0, 17), (30, 60)):
        if last >= len(steps):
            continue
        moves = [move for _, move in steps[first:last]]
        position = steps[first][0].position() if first else None
        record = jt.Record(game, players, options=options, moves=moves, position=position)
        read = jt.parse_record(record.text())
        assert read.moves == moves
        assert read.state().position() == steps[last][0].position()


@pytest.mark.parametrize("level", ["random", "greedy", "easy", "normal", "hard", "expert"])
def test_a_view_and_a_choice_do_not_depend_on_rivals_secrets(table, level):
    changed = 0
    choices = [s for s, _ in walk(table, 4, limit=120) if s.to_move not in (None, jt.CHANCE)]
    for seed, state in enumerate(choices[::3]):
        seat = state.to_move
        other = state.view(seat).sample(seed)
        changed += other.position() != state.position()
        assert other.view(seat).position() == state.view(seat).position()
        assert other.view(None).position() == state.view(None).position()
        first, second = (
            jt.new_bot(level, seed, iterations=60).choose(s.view(seat)) for s in (state, other)
        )
        assert first == second
        assert first in state.legal_moves()
    assert bool(changed) == (table[0] == "cacao")


def test_events_account_for_every_change(table):
    for seed in range(5):
        for state, move in walk(table, seed):
            if move is None:
                break
            events, after = state.events(move), state.copy()
            after.play(move)
            follow = follow_cacao if state.game == "cacao" else follow_papua
            assert follow(state.position(), events) == follow(after.position(), [])
            assert (events[-1]["type"] == "end") == (after.to_move is None)


def follow_cacao(position, events):
    stocks = [{n: seat[n] for n in ("gold", "cacao", "sun", "water")} for seat in position["seats"]]
    gains = {"harvest": "cacao", "sell": "gold", "mine": "gold", "water": "water", "sun": "sun"}
    for event in (event for event in events if event.get("seat") is not None):
        stock = stocks[event["seat"]]
        if event["type"] in gains:
            stock[gains[event["type"]]] += event["amount"]
        stock["cacao"] -= event["workers"] if event["type"] == "sell" else 0
        stock["sun"] -= event["type"] == "overbuild"
        assert 0 <= stock["cacao"] <= 5
    return stocks


def follow_papua(position, events):
    pieces = position["pieces"]
    for event in events:
        steps = [(m["seat"], m["from"], m["to"]) for m in event.get("movers", [])]
        if event["type"] in ("hit", "caught", "stranded"):
            steps = [(event["seat"], event["space"], 0)]
        for seat, start, end in steps:
            pieces[seat].remove(start)
            pieces[seat].append(end)
    return [sorted(spaces) for spaces in pieces]


def test_playouts_agree_with_random_games_from_python(table):
    if table[2].get("board") == LONG_BOARD:
        table = (*table[:2], {})  # random games on the long board take too long from Python
    state, _ = list(walk(table, 5, limit=3000))[-12]
    rng, wins, games = random.Random(1), [0.0] * state.players, 300
    for _ in range(games):
        game = state.copy()
        while game.to_move is not None:
            if game.to_move == jt.CHANCE:
                game.play_chance(rng)
            else:
                game.play(rng.choice(game.legal_moves()))
        for seat in game.winners:
            wins[seat] += 1 / len(game.winners) / games
    shares = state.playouts(2000, seed=1)
    assert shares == pytest.approx(wins, abs=0.11)
    assert sum(shares) == pytest.approx(1)
    assert shares == jt.load_position(state.position()).playouts(2000, seed=1)
