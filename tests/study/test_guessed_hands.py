"""A review of a record that leaves draws out."""

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.study.turns import turns_of
from testkit.games import walk


def shape(move):
    edges = move.split()[1]
    return min(edges[turn:] + edges[:turn] for turn in range(4))


def test_only_a_guessed_hand_is_judged_by_the_tiles_that_it_surely_held():
    moves = [
        "draw ?" if move.startswith("draw") and state.events(move)[0]["seat"] == 1 else move
        for state, move in walk(("cacao", 2, {}), 5)
        if move
    ]
    record = jt.parse_record("\n".join(["game: cacao", "players: 2", *moves]))
    others = [0, 0]  # how often another tile is called better, while each deck has five or more
    for turn in list(turns_of(record))[:8]:
        first = turn.decisions(Budget(iterations=200), 1, 0)[0]
        if first["played"].startswith("place"):
            others[first["seat"]] += shape(first["best"]) != shape(first["played"])
    assert others[0] > 0 and others[1] == 0
