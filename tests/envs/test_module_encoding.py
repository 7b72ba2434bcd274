"""With modules, an observation holds the whole view, and each move has its own action."""

from itertools import combinations_with_replacement

import numpy as np
import pytest

import jungletable as jt
from jungletable.core.internals import kernel_of
from jungletable.envs.encoding import Encoding
from jungletable.games.cacao.modules.box import MODULES
from jungletable.games.cacao.modules.hut_tiles import HUT_NAMES
from jungletable.games.cacao.rules import codes, tiles
from testkit.games import CASES, MODULE_SETUPS, case, random_mix, table_id, walk

TABLES = [*MODULE_SETUPS, *map(random_mix, range(6))]
TILES, WORTHS = tiles.JUNGLE_NAMES[1:], (8, 9, 10, 12)
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
HANDFULS = ["".join(gems) for n in range(6) for gems in combinations_with_replacement("rgbw", n)]


def counted(items, names):
    return [list(items).count(name) for name in names]


def point(square):
    return tuple(map(int, square.split(",")))


def beside(square, side):
    return "{},{}".format(*np.add(point(square), STEPS[side]))


def face_up(name):
    tile, _, gems = name.partition("-")
    return counted([tile], TILES) + counted(gems, "rgbw")


def check_facts(planes, view):
    position, options = view.position(), view.options
    phase = position.get("phase", "over" if view.winners else "place")
    modules = [*MODULES, "big"] if options["modules"] == "big" else options["modules"].split()
    assert planes[0, :68].tolist() == [
        *counted([*modules, options["work"]], [*MODULES, "big", "manual"]),
        *counted([phase], codes.PHASE_NAMES),
        *counted(position["seats"][view.seat]["hand"], tiles.SHAPE_NAMES),
        *counted(position["pile"], TILES),
        *counted(position.get("cart", ""), "rgbw"),
        *counted(position.get("masks", []), WORTHS),
        *counted(position.get("huts", []), HUT_NAMES),
        *np.add(point(position.get("emperor", "-48,-48")), 48),
        position.get("harvested", 0),
    ]
    slots = planes[1, :76].reshape(4, 19).tolist()
    assert sorted(filter(any, slots[:2])) == sorted(map(face_up, position["display"]))
    assert list(filter(any, slots[2:])) == list(map(face_up, position.get("map", [])))
    assert planes[1, 76:81].tolist() == face_up(position.get("loading", ""))[-5:]
    for place in range(view.players):
        number = (view.seat + place) % view.players
        seat, row = position["seats"][number], planes[2 + place].tolist()
        unplayed = seat.get("unseen") or seat.get("hand", []) + seat.get("deck", [])
        assert row[:10] + row[12:43] == [
            1,
            position["turn"] == number,
            view.to_move == number,
            seat["gold"],
            0,
            *(seat.get(key, 0) for key in ("cacao", "bars", "sun", "water", "maps")),
            seat.get("hand_size", len(seat.get("hand", []))),
            *counted(unplayed, tiles.SHAPE_NAMES),
            *counted(seat.get("gems", ""), "rgbw"),
            *counted(seat.get("masks", []), WORTHS),
            *counted(seat.get("huts", []), HUT_NAMES),
        ]
        own = row[3] + row[7] + tiles.WATER_VALUES[row[8]] + row[10] + row[11] + sum(row[21:25])
        assert own + np.dot(row[25:29], WORTHS) == view.scores[number]


def check_board(planes, view):
    position, workers, jungle = view.position(), {}, {}
    marked = {"placed": set(), "filled": set(), "pending": set()}
    for column in planes[10:].T[planes[11] > 0].tolist():
        free, x, y, overbuilt, new, emperor, in_line, *owners = column[:11]
        square, sides = f"{x - 48},{y - 48}", [column[at : at + 19] for at in range(11, 87, 19)]
        his_x, his_y = point(position.get("emperor", "99,99"))
        lines = his_x == x - 48, his_y == y - 48
        assert (emperor, in_line) == (all(lines), any(lines))
        if not free:
            seat = (owners.index(1) + view.seat) % view.players
            edges = "".join(str(side[0]) for side in sides)
            workers[square] = {"seat": seat, "edges": edges, "overbuilt": overbuilt}
        marked["placed"] |= {square} if new else set()
        for name, (_, pending, _, filled, *facing) in zip(STEPS, sides, strict=True):
            marked["pending"] |= {f"{square} {name}"} if pending else set()
            marked["filled"] |= {beside(square, name)} if filled else set()
            gems = "".join(colour * n for colour, n in zip("rgbw", facing[11:], strict=True))
            for kind in np.flatnonzero(facing[:11]):
                tile = tiles.KINDS[kind] + (str(facing[kind]) if kind < 3 else "")
                jungle[beside(square, name)] = f"{tile}-{gems}".rstrip("-")
    assert (workers, jungle) == (position["workers"], position["jungle"])
    position["placed"] = position.get("placed", "").split()
    assert marked == {key: set(position.get(key, [])) for key in marked}


def documented_action(move, planes, position):
    """The action of a move, as docs/bot-authors/environments.md gives it."""
    verb, *words = move.split()

    def side_of(square):
        return [beside(position["placed"], side) for side in STEPS].index(square)

    if verb in ("place", "overbuild"):
        squares = list(zip(*(planes[11:13].astype(int) - 48).tolist(), strict=True))
        return squares.index(point(words[1])) * 27 + tiles.WAYS[words[0]] - 1
    if verb in ("fill", "map"):
        first = planes[1, 38:57] if verb == "map" else planes[1, :19]
        tile = TILES.index(words[0].partition("-")[0])
        tile += tile == 14 and first[14] == 1 and first.tolist() != face_up(words[0])
        return 2484 + (16 * (verb == "map") + tile) * 4 + side_of(words[1])
    if verb == "keep":
        kept = dict(zip([verb, *words[1::2]], map(int, words[::2]), strict=True))
        return 2612 + kept.get("water", 0) * 36 + kept.get("bars", 0) * 6 + kept["keep"]
    if verb == "take":
        return 2936 + side_of(words[1]) * 126 + HANDFULS.index(words[0])
    if verb == "build":
        return 3440 + (*HUT_NAMES, "none").index(words[0])
    square, side, use, bars = (*words, "0")[:4]
    group = 0 if square == position["placed"] else 1 + side_of(beside(square, side))
    number = int(use) + 5 * int(bars) if use.isdigit() else HANDFULS.index(use)
    return 3455 + (group * 4 + "NESW".index(side)) * 70 + number


def check_actions(encoding, state):
    numbered, moves = encoding._encoder.numbered(kernel_of(state)), state.legal_moves()
    assert len(numbered) == len(moves)
    if state.to_move == jt.CHANCE:
        assert set(numbered) <= set(range(encoding._encoder.outcomes))
        return
    view = state.view(state.to_move)
    planes, position = encoding.observation(view), view.position()
    assert np.flatnonzero(encoding.mask(view)).tolist() == sorted(numbered)
    for move in moves[:: 1 + len(moves) // 20] + moves[-1:]:
        action = documented_action(move, planes, position)
        assert (encoding.action(view, move), encoding.move(view, action)) == (action, move)
        if move.startswith("keep"):
            sales = [e for e in state.events(move) if e["type"] in ("sell", "sell_bars")]
            gold = sum(sale["amount"] for sale in sales if sale["seat"] == view.seat)
            assert planes[6:10].ravel()[action - 2612] == gold


def check(encoding, state, seat):
    view = state.view(seat)
    planes = encoding.observation(view)
    check_facts(planes, view)
    check_board(planes, view)
    rivals_redealt = kernel_of(view.sample(1))
    assert np.array_equal(encoding._observation(rivals_redealt, seat), planes)
    if state.to_move is not None:
        check_actions(encoding, state)


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_random_games(table):
    encoding = Encoding(table[0], table[1], **table[2])
    assert (encoding.shape, encoding.actions) == ((97, 92), 4855)
    for number, (state, _) in enumerate(walk(table, 1, 600)):
        check(encoding, state, number % state.players)


@pytest.mark.parametrize("game", CASES["cacao-modules"]["games"][-2:], ids=["far", "farther"])
def test_a_board_that_runs_far_loses_nothing(game):
    table = ("cacao", game["players"])
    state, encoding = (make(*table, **game["options"]) for make in (jt.new_game, Encoding))
    for move in game["moves"]:
        state.play(move)
        check(encoding, state, 0)


def test_the_rule_cases():
    for rule in CASES["cacao-modules"]["cases"]:
        state = jt.load_position(rule["position"])
        encoding = Encoding("cacao", state.players, **state.options)
        for move in rule["moves"]:
            state.play(move)
            check(encoding, state, 0)


def test_what_does_not_fit_is_refused():
    position = jt.new_game("cacao", 4, modules="big").position()
    scattered = {f"{n % 7 * 4},{n // 7 * 4}": tile for n, tile in enumerate(position["pile"])}
    wide = jt.load_position(position | {"jungle": scattered, "pile": []})
    with pytest.raises(jt.Refusal, match="more free squares"):
        Encoding("cacao", 4, modules="big").mask(wide.view(0))
    with pytest.raises(jt.Refusal, match="This encoding is for"):
        Encoding("cacao").observation(case("cacao-modules", "tree: a gold").view(0))
