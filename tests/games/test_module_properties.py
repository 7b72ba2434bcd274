"""What must hold at every point of a game with modules, checked over random mixes."""

import json
import pickle
import random
from collections import Counter
from functools import cache

import pytest

import jungletable as jt
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.games.cacao.modules.hut_tiles import can_show
from jungletable.games.cacao.rules import tiles
from jungletable.support.fields import Field
from jungletable.support.messages import LANGUAGES, say
from testkit.games import random_mix, walk

pytestmark = pytest.mark.parametrize("seed", range(6))


@cache
def game(seed):
    steps = list(walk(random_mix(seed), seed, limit=1000))
    assert steps[-1][0].to_move is None
    return steps


def after(state, move):
    played = state.copy()
    played.play(move)
    return played


def shape_of(tile):
    return tile["seat"], tiles.SHAPE_NAMES[tiles.SHAPE_OF_WAY[tiles.WAYS[tile["edges"]]]]


def pieces(position):
    """Counts all that the box holds, wherever it is. A mask stands for the gems that it cost."""
    face_up = [*position["jungle"].values(), *position["display"], *position.get("map", [])]
    found = Counter(position["pile"]) + Counter(map(shape_of, position["workers"].values()))
    for name in [*face_up, *position.get("loading", "").split()]:
        tile, _, gems = name.partition("-")
        found.update([tile, *gems])
    found.update([*position.get("cart", ""), *position.get("masks", [])])
    for number, seat in enumerate(position["seats"]):
        found.update((number, shape) for shape in seat["hand"] + seat["deck"])
        masks = seat.get("masks", [])
        found.update([*seat.get("gems", ""), *masks, *"rgbw" * len(masks)])
    return found


def test_tiles_gems_masks_and_huts_are_conserved(seed):
    box, covered, dealt = pieces(game(seed)[0][0].position()), Counter(), []
    for state, move in game(seed):
        position = state.position()
        assert pieces(position) + covered == box
        huts = [hut for holder in (position, *position["seats"]) for hut in holder.get("huts", [])]
        assert sorted(huts) == sorted(dealt)
        verb, what, *where = (move or "the end").split()
        if verb == "overbuild":
            covered[shape_of(position["workers"][where[0]])] += 1
        dealt += [what] * (verb == "hut")
    assert len(dealt) == 12 * ("huts" in position) and can_show(dealt)
    assert not any(seat["hand"] or seat["deck"] for seat in position["seats"])


def test_positions_and_views_survive_a_round_trip(seed):
    for number, (state, move) in enumerate(game(seed)):
        position = state.position()
        twin = jt.load_position(json.loads(json.dumps(position)))
        assert twin.position() == pickle.loads(pickle.dumps(state)).position() == position
        assert (twin.to_move, twin.legal_moves()) == (state.to_move, state.legal_moves())
        assert (twin.scores, twin.chances()) == (state.scores, state.chances())
        if move:
            assert twin.events(move) == state.events(move)
            assert after(twin, move).position() == after(state, move).position()
        seat = (None, *range(state.players))[number % (state.players + 1)]
        view = state.view(seat)
        for other in (jt.load_view(view.position(), seat), pickle.loads(pickle.dumps(view))):
            assert other.position() == view.position() == view.sample(1).view(seat).position()
            assert other.legal_moves() == (state.legal_moves() if seat == state.to_move else [])


def test_every_listed_move_plays_and_any_other_is_refused(seed):
    rng, by_verb = random.Random(seed), {}
    for state, _ in game(seed) + game((seed + 1) % 6):
        for move in state.legal_moves():
            by_verb.setdefault(move.split()[0], []).append(move)
    for state, _ in game(seed):
        legal, before = state.legal_moves(), state.position()
        assert len(set(legal)) == len(legal)
        for move in rng.sample(legal, min(8, len(legal))):
            assert after(state, f" {move.upper()} ").position() == after(state, move).position()
            assert after(state, move).position() != before
        tried = {rng.choice(moves) for moves in by_verb.values()}
        tried |= {near(rng.choice(legal), by_verb, rng) for _ in range(12 * bool(legal))}
        for move in tried - set(legal):
            try:
                state.play(move)
            except jt.IllegalMove as refusal:
                said = {refusal.say(language) for language in LANGUAGES}
                assert len(said) == 2 and not set("{}\n") & set("".join(said))
            else:
                pytest.fail(f"{move} was played")
        assert state.position() == before


def near(move, by_verb, rng):
    """The start of a legal move, and the end of another of its kind."""
    words, cut = move.split(), rng.randint(1, 3)
    other = rng.choice(by_verb[words[0]]).split()
    return " ".join(words[:cut] + other[cut:] if rng.random() < 0.5 else other[:cut] + words[cut:])


def test_events_have_texts_and_the_first_gives_the_move_back(seed):
    rng = random.Random(seed)
    for state, played in game(seed)[:-1]:
        rules, legal = game_of(state), state.legal_moves()
        for move in [played, *rng.sample(legal, min(3, len(legal)))]:
            events = state.events(move)
            for event in rules.told(events):
                key = f"cacao.event.{event['type']}"
                assert all(say(language, key, **event, name="Aki") for language in LANGUAGES)
            if state.to_move != jt.CHANCE:
                preview = rules.preview(kernel_of(state), code_of(state, move))
                assert rules.page.tools["write-move"](Field(events[0])) == move
                assert rules.page.tools["write-move"](Field(preview[0])) == move


def test_a_journal_changes_nothing(seed):
    for state, played in game(seed)[:-1]:
        for move in state.legal_moves() if played.startswith("keep") else [played]:
            noted = state.copy()
            kernel_of(noted).journal = []
            noted.play(move)
            silent = after(state, move)
            assert noted.position() == silent.position()
            assert noted.legal_moves() == silent.legal_moves()


def test_events_account_for_every_change(seed):
    for state, move in game(seed)[:-1]:
        stocks = follow(state.position(), state.events(move))
        assert stocks == follow(after(state, move).position(), [])


def follow(position, events):
    stocks = []
    for seat in position["seats"]:
        stock = {key: seat.get(key, 0) for key in ("gold", "cacao", "bars", "sun", "water", "maps")}
        stocks.append(
            stock | {"gems": len(seat.get("gems", "")), "masks": sum(seat.get("masks", []))}
        )
    for event in (event for event in events if event.get("seat") is not None):
        stock = stocks[event["seat"]]
        for key, change in changes(event).items():
            stock[key] += change
        assert min(stock.values()) >= 0 and stock["cacao"] + stock["bars"] <= 5
    return stocks


def changes(event):
    amount, workers = event.get("amount", 0), event.get("workers", 0)
    return {
        **{key: {"gold": amount} for key in ("mine", "tree", "favour", "emperor")},
        **{key: {"cacao": amount} for key in ("harvest", "farmer")},
        **{key: {"gems": amount} for key in ("take", "dig")},
        "sell": {"gold": amount, "cacao": -workers},
        "sell_bars": {"gold": amount, "bars": -workers},
        "cook": {"bars": amount, "cacao": -amount},
        "irrigate": {"cacao": amount, "water": -workers},
        "water": {"water": amount},
        "sun": {"sun": amount},
        "mask": {"masks": amount, "gems": -4},
        "map": {"maps": -1},
        "overbuild": {"sun": -("free" not in event)},
        "build": {"gold": -event.get("cost", 0)},
    }.get(event["type"], {})


def test_records_are_read_with_known_unknown_and_omitted_draws(seed):
    steps, (name, players, options) = game(seed), random_mix(seed)
    for first in (0, *random.Random(seed).sample(range(len(steps) - 1), 3)):
        moves = [move for _, move in steps[first:-1]]
        position = steps[first][0].position() if first else None
        unknown = ["draw ?" if move.startswith("draw") else move for move in moves]
        for written in (moves, unknown, [move for move in unknown if move != "draw ?"]):
            record = jt.Record(name, players, options=options, moves=written, position=position)
            read = jt.parse_record(record.text())
            assert (read.options, read.guessed) == (steps[0][0].options, written != moves)
            assert read.state().position() == steps[-1][0].position()
