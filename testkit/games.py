"""Tables and seeded games that many tests share."""

import json
import random
from pathlib import Path

import jungletable as jt

CASES = {
    path.stem: json.loads(path.read_text())
    for path in (Path(__file__).parents[1] / "tests" / "cases").glob("*.json")
}
LONG_BOARD = "ssss" + "ooogoooooo" * 10 + "ococo" + "s" * 11
SETUPS = [
    ("cacao", 2, {}),
    ("cacao", 3, {"work": "manual"}),
    ("cacao", 4, {}),
    ("papua", 3, {"board": "islet"}),
    ("papua", 4, {"family": True}),
    ("papua", 5, {"board": "ssogocooss"}),
    ("papua", 6, {"board": LONG_BOARD}),
]


def table_id(table):
    game, players, options = table
    return "-".join([game, str(players), *(str(value)[:10] for value in options.values())])


def walk(table, seed, limit=400):
    """Each state of a random game with the move then played; the last comes with None."""
    game, players, options = table
    rng = random.Random(seed)
    state = jt.new_game(game, players, **options)
    for _ in range(limit):
        if state.to_move is None:
            break
        before = state.copy()
        if state.to_move == jt.CHANCE:
            move = state.play_chance(rng)
        else:
            move = rng.choice(state.legal_moves())
            state.play(move)
        yield before, move
    yield state, None


def case(game, name):
    """A rule case's position, as a state."""
    (found,) = (case for case in CASES[game]["cases"] if case["name"].startswith(name))
    return jt.load_position(found["position"])


def papua(islanders, die, options):
    """Three players with seat A to move; "A7 B8" puts one of A on 7 and one of B on 8."""
    pieces = [[int(one[1:]) for one in islanders.split() if one[0] == seat] for seat in "ABC"]
    pieces = [[0] * (4 - len(spaces)) + spaces for spaces in pieces]
    table = {"game": "papua", "players": 3, "options": options}
    return jt.load_position(table | {"turn": 0, "die": die, "pieces": pieces})
