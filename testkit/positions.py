"""Positions to start a table from. The engine makes them, from a seed or from a few edits."""

import json
import random

import jungletable as jt

ISLAND = "ssssssooooocoogoooocooogooocoooogoocoooocoossssss"


def record(position):
    return f"position: {json.dumps(position)}\n"


def cacao_when(is_wanted, players=2, seed=0, **options):
    """The first position of seeded random games that has seat 0 to move and passes the check."""
    rng = random.Random(seed)
    for _ in range(200):
        state = jt.new_game("cacao", players=players, **options)
        while state.to_move is not None:
            if state.to_move == jt.CHANCE:
                state.play_chance(rng)
                continue
            if state.to_move == 0 and is_wanted(state):
                return state.position()
            state.play(rng.choice(state.legal_moves()))
    raise LookupError("no such position")


def offering(verb, least=1):
    return lambda state: sum(move.startswith(verb) for move in state.legal_moves()) >= least


def with_tiles(count):
    return lambda state: len(state.position()["workers"]) >= count and offering("place")(state)


def cacao(hand, jungle=None, workers=None, work="auto", rival_hand=("1111",), **village):
    """Two players, with no jungle tile left unless `display` is given."""
    empty = {"deck": [], "gold": 0, "cacao": 0, "sun": 0, "water": 0}
    display = village.pop("display", [])
    return {
        "game": "cacao",
        "players": 2,
        "options": {"work": work},
        "turn": 0,
        "jungle": jungle or {"0,0": "plantation1", "1,1": "market2"},
        "workers": {
            square: {"seat": seat, "edges": edges, "overbuilt": False}
            for square, (seat, edges) in (workers or {}).items()
        },
        "display": display,
        "pile": [],
        "seats": [empty | {"hand": hand} | village, empty | {"hand": list(rival_hand)}],
    }


def papua(pieces, die, board="island"):
    """`pieces` names each seat's islanders outside the pot."""
    return {
        "game": "papua",
        "players": len(pieces),
        "options": {"board": board, "family": False},
        "turn": 0,
        "die": die,
        "pieces": [sorted([*spaces, 0, 0, 0, 0][:4]) for spaces in pieces],
    }


def group_of_eight(die=2):
    return papua(
        [[8, 11, 3], [7, 12], [9, 13, 16], [10, 14]], die, "ssssss" + "o" * 8 + ISLAND[11:]
    )


def blundered(names):
    """A record in which the first seat passes over a win in one, and the second then wins."""
    position = papua([[47], [48], []], die=3)
    moves = ["move pot", "roll 2", "move 48"]
    return jt.Record("papua", 3, position=position, names=names, moves=moves).text()


_AT_START = {
    "map": ({"map": []}, {"maps": 2}),
    "chocolate": ({}, {"bars": 0}),
    "huts": ({"huts": []}, {"huts": []}),
    "gems": ({"cart": "", "masks": [8, 9]}, {"gems": "", "masks": []}),
    "emperor": ({"emperor": "0,0"}, {}),
}


def with_modules(modules, hand, jungle, table=None, **village):
    """Two players, and the first has a second tile so that the game goes on."""
    position = cacao([hand, "1111"], jungle, rival_hand=["2101"] * 2, **village)
    position["options"]["modules"] = modules
    for module in modules.split():
        shared, own = _AT_START.get(module, ({}, {}))
        position |= shared
        position["seats"] = [own | seat for seat in position["seats"]]
    return position | (table or {})
