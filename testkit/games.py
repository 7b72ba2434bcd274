"""Tables and seeded games that many tests share."""

import json
import random
from pathlib import Path

import jungletable as jt
from jungletable.games.cacao.modules.box import DECK_LIMITS, MODULES, box_for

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
MODULE_SETUPS = [
    ("cacao", 2, {"modules": "chocolatl diamante"}),
    ("cacao", 3, {"modules": "big", "work": "manual"}),
    ("cacao", 4, {"modules": "big"}),
]


def random_mix(seed):
    """A table of Cacao with modules. Some have a deck of their own, and some are the Big Game."""
    rng = random.Random(f"mix {seed}")
    players, options = rng.randint(2, 4), {"work": "manual" if seed % 3 == 2 else "auto"}
    if players > 2 and rng.random() < 0.2:
        return "cacao", players, options | {"modules": "big"}
    chosen = rng.sample(MODULES, rng.randint(1, len(MODULES)))
    options["modules"] = " ".join(sorted(chosen, key=MODULES.index))
    if "workers" in chosen and rng.random() < 0.5:
        size = sum(box_for(players, tuple(chosen)).workers)
        deck = rng.sample(list(DECK_LIMITS), size, counts=DECK_LIMITS.values())
        options["deck"] = " ".join(sorted(deck))
    return "cacao", players, options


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
