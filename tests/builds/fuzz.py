"""Feeds damaged positions and records to the readers, and plays on from whatever they accept."""

import copy
import random

import jungletable as jt
from jungletable.bots import expert
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.games.cacao.rules import bits, tiles
from jungletable.support.errors import Refusal
from testkit.games import CASES, SETUPS, walk

rng = random.Random(1)
WORDS = [
    *tiles.JUNGLE_TILES,
    *tiles.WAYS,
    "deal",
    "fill",
    "work",
    "draw",
    "refill",
    "manual",
    "auto",
]
BASE_WAYS = tiles.WAY_NAMES[1 : bits.BASE_WAYS]
ODD = [None, True, -1, 2**31, 2**64, 1.5, "", "\ud800", [], {}, [[]], "9" * 5000]
POSITIONS = [state.position() for table in SETUPS for state, _ in walk(table, 1, limit=200)]
POSITIONS += [case["position"] for game in CASES.values() for case in game["cases"]] * 5
for far in CASES["cacao"]["games"][-2:]:
    state = jt.new_game("cacao", far["players"])
    for move in far["moves"]:
        state.play(move)
        POSITIONS.append(state.position())


def square():
    reach = rng.choice([2, 4, 29])
    return f"{rng.randint(-reach, reach)},{rng.randint(-reach, reach)}"


def like(value):
    if rng.random() < 0.1:
        return copy.deepcopy(rng.choice(ODD))
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return square() if "," in value else rng.choice(WORDS)
    return rng.randint(0, rng.choice([3, 8, 122]))


def damage(value):
    if not isinstance(value, dict | list) or not value:
        return like(value)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    action = rng.random()
    if action < 0.15:
        del value[key]
    elif action > 0.3:
        value[key] = damage(value[key])
    elif isinstance(value, list):
        value.append(copy.deepcopy(value[key]))
    else:
        value[square()] = value.pop(key)
    return value


def crowded():
    """Returns a position with every tile of the box laid, packed tightly or far apart."""
    reach = rng.choice([3, 4, 20])
    points = [(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)]
    rng.shuffle(points)
    even, odd = ([f"{x},{y}" for x, y in points if (x + y) % 2 == parity] for parity in (0, 1))
    position = jt.new_game("cacao", 4, work=rng.choice(["auto", "manual"])).position()
    del position["phase"]
    pile, left = [*position["pile"], "plantation1", "market2"], rng.randint(0, 7)
    rng.shuffle(pile)
    pile.sort(key=lambda name: rng.random() - name.startswith(("market", "plant")))
    position |= {"display": pile[:left][:2], "pile": pile[2:left]}
    position["jungle"] = dict(zip(even[rng.randint(0, 12) :], pile[left:], strict=False))
    for number, seat in enumerate(position["seats"]):
        seat |= {"hand": ["2101", "3001", "3100"], "deck": [], "sun": 3, "cacao": rng.randint(0, 5)}
        for where in odd[number::4][: rng.choice([0, 6])]:
            position["workers"][where] = {"seat": number, "edges": rng.choice(BASE_WAYS)}
    return position


def one_group():
    spaces = rng.sample(range(96, 120), 24)
    table = {"game": "papua", "players": 6, "options": {"board": "s" + "o" * 118 + "s"}}
    return table | {"turn": 0, "die": 1, "pieces": [spaces[seat::6] for seat in range(6)]}


def encode(state):
    encoder, kernel = game_of(state).encoder(kernel_of(state)), kernel_of(state)
    if encoder.fits(kernel):
        assert len(encoder.numbered(kernel)) == len(state.legal_moves())
        seat = max(0, state.to_move or 0)
        assert any(encoder.observed(kernel, seat))
        assert sum(encoder.marked(kernel, seat)) == len(state.view(seat).legal_moves())


def exercise(state, levels):
    assert jt.load_position(state.position()).position() == state.position()
    if state.game == "cacao" or len(state.position()["options"]["board"]) < 100:
        assert abs(sum(state.playouts(2, seed=1)) - 1) < 1e-9
    for step in range(12):
        if state.to_move is None:
            break
        move = rng.choice(state.legal_moves())
        if state.to_move != jt.CHANCE and step < 3:
            bot = jt.new_bot(rng.choice(levels), 1, iterations=40)
            move = bot.choose(state.view(state.to_move))
            game_of(state).preview(kernel_of(state), code_of(state, move))
        if step < 3 and "modules" in state.options:
            encode(state)
        state.events(move)
        state.play(move)
        jt.load_position(state.position())


def damaged_record(table, length):
    moves = [move for _, move in walk(table, rng.randrange(5), limit=length) if move]
    moves = ["draw ?" if m.startswith("draw") and rng.random() < 0.5 else m for m in moves]
    content = bytearray(jt.Record(*table[:2], options=table[2], moves=moves).text().encode())
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(content))
        content[at : at + rng.choice([0, 1, 12])] = rng.choice(
            [b"", b"1", b"-", b"\n", b":", b"\xff", b"\0"]
        )
    return bytes(content)


def fuzz(trials, read, levels):
    """Prints how many of the states that `read` gives were accepted, and how many refused."""
    accepted = refused = 0
    expert._MIN_ITERATIONS = 0  # so that a short search simulates too
    for trial in range(trials):
        try:
            state = read(trial)
        except Refusal as refusal:
            assert "\n" not in refusal.say(rng.choice(["en", "ja"]))
            refused += 1
        else:
            exercise(state, levels)
            accepted += 1
    print(jt.COMPILED, accepted, refused)


def read(trial):
    if trial % 10 == 0:
        return jt.parse_record(damaged_record(rng.choice(SETUPS), 60)).state()
    if trial % 10 == 1:
        return jt.load_position(one_group() if trial % 100 == 1 else crowded())
    position = copy.deepcopy(rng.choice(POSITIONS))
    for _ in range(rng.randint(1, 3)):
        position = damage(position)
    return jt.load_position(position)


if __name__ == "__main__":
    fuzz(11_000, read, ["easy", "baseline", "expert"])
