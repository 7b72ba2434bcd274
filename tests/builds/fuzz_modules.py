"""As `fuzz.py`, with the modules' keys, and with turns that stop at any step.

Its argument is the number of trials.
"""

import copy
import sys

import jungletable as jt
from jungletable.games.cacao.modules.hut_tiles import FACES, HUT_NAMES
from jungletable.games.cacao.rules import codes, tiles
from testkit.games import CASES, MODULE_SETUPS, random_mix, walk
from tests.builds.fuzz import damage, damaged_record, fuzz, rng, square

TABLES = [*MODULE_SETUPS, *map(random_mix, range(6))]
POSITIONS = [state.position() for table in TABLES for state, _ in walk(table, 1, limit=600)]
for far in CASES["cacao-modules"]["games"][-2:]:
    state = jt.new_game("cacao", far["players"], **far["options"])
    for move in far["moves"]:
        state.play(move)
        POSITIONS.append(state.position())
AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0))


def gems(most):
    return "".join(rng.choices("rgbw", k=rng.randint(0, most)))


def beside(where):
    (x, y), (dx, dy) = map(int, where.split(",")), rng.choice(AROUND)
    return f"{x + dx},{y + dy}"


def change(position):
    """Sets some keys to values that are well formed, but need not fit the rest."""
    seat = rng.choice(position["seats"])
    placed = position.get("placed") or rng.choice([*position["workers"], "1,0"])
    near = [placed, *(beside(beside(placed)) for _ in range(2))]
    pile = position["pile"]
    turn = {
        "phase": rng.choice(codes.PHASE_NAMES),
        "placed": placed,
        "filled": list({beside(placed): 0 for _ in range(rng.randint(0, 3))}),
        "owner": rng.choice([position["turn"], rng.randrange(position["players"])]),
        "pending": [f"{rng.choice(near)} {rng.choice('NESW')}" for _ in range(rng.randint(1, 2))],
    }
    for_table = [
        *[turn, turn | {"turn": position["workers"].get(placed, {}).get("seat", 0)}],
        *({key: value} for key, value in turn.items()),
        {"options": position["options"] | {"work": rng.choice(["auto", "manual"])}},
        {"loading": f"gemmine-{gems(7)}".rstrip("-"), "pile": [t for t in pile if t != "gemmine"]},
        {"harvested": rng.randint(0, 6)},
        {"cart": gems(3)},
        {"masks": rng.sample([8, 9, 10, 12], rng.randint(0, 1))},
        {"huts": rng.sample(HUT_NAMES, rng.randint(0, 3))},
        {"emperor": square()},
        *({key: []} for key in ("display", "map", "pile")),
    ]
    for_seat = [
        {"hand": seat["hand"][1:]},
        {"deck": []},
        {"gold": rng.choice([0, 99, 10**6])},
        {"huts": rng.sample(HUT_NAMES, rng.randint(0, 3))},
        {"gems": gems(5)},
        {"bars": rng.randint(0, 5)},
    ]
    seat |= rng.choice(for_seat) if rng.random() < 0.4 else {}
    return position | rng.choice(for_table)


def crowded():
    """Returns a Big Game with most of its tiles laid, packed tightly or far apart."""
    reach = rng.choice([4, 5, 36])
    points = [(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)]
    rng.shuffle(points)
    even, odd = ([f"{x},{y}" for x, y in points if (x + y) % 2 == parity] for parity in (0, 1))
    position = jt.new_game(
        "cacao", 4, modules="big", work=rng.choice(["auto", "manual"])
    ).position()
    del position["phase"]
    pile = [f"gemmine-{gems(6)}".rstrip("-") if t == "gemmine" else t for t in position["pile"]]
    pile, left = rng.sample([*pile, "plantation1", "water"], 45), rng.choice([0, 0, 2, 4])
    position |= {"display": pile[:left][:2], "map": pile[2:left], "pile": [], "cart": ""}
    position["jungle"] = dict(zip(even[rng.randint(0, 12) :], pile[left:], strict=False))
    for number, seat in enumerate(position["seats"]):
        seat |= {"hand": ["2101", "3010", "4000"], "deck": [], "sun": 3, "water": rng.randint(0, 8)}
        seat |= {"cacao": rng.randint(0, 3), "huts": [rng.choice(t) for t in FACES[number::4][1:]]}
        for where in odd[number::4][: rng.choice([0, 7, 12])]:
            position["workers"][where] = {"seat": number, "edges": rng.choice(list(tiles.WAYS))}
    return position


def read(trial):
    if trial % 20 == 0:
        return jt.parse_record(damaged_record(rng.choice(TABLES), 120)).state()
    if trial % 20 == 1:
        return jt.load_position(crowded())
    position = change(copy.deepcopy(rng.choice(POSITIONS)))
    for _ in range(rng.randint(0, 2)):
        position = change(position)
    return jt.load_position(damage(position) if trial % 3 == 0 else position)


fuzz(int(sys.argv[1]) if sys.argv[1:] else 600, read, ["baseline", "expert"])
