"""The reasons for a line come true, and a mistake is named for what it misses."""

import random
from functools import cache
from itertools import pairwise

import pytest

import jungletable as jt
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.study.mistakes import difference
from jungletable.support.messages import LANGUAGES, catalogue, say
from testkit.games import MODULE_SETUPS, SETUPS, papua, walk
from testkit.reasons import untrue


def words(fact, language="en"):
    return fact and say(language, fact["code"], **fact, name="ABCDEF"[fact.get("seat", 0)])


def codes(state, line):
    return [code_of(state, move) for move in line]


def facts(state, *line):
    return game_of(state).coach.move_facts(kernel_of(state.view(state.to_move)), codes(state, line))


def random_line(state, rng):
    after, line = state.copy(), []
    while (after.to_move, kernel_of(after).turn) == (state.to_move, kernel_of(state).turn):
        line.append(rng.choice(after.legal_moves()))
        after.play(line[-1])
    return line


def before_a_third_fill():
    states = [state for state, _ in walk(("cacao", 4, {}), 1295)]  # one of few games with one
    return next(
        state
        for state, then in pairwise(states)
        if then.to_move == jt.CHANCE and then.position()["phase"] == "fill"
    )


@cache
def choices():
    """Positions from random games, each with two random lines."""
    steps = [step for table in SETUPS for seed in range(3) for step in walk(table, seed, 300)]
    steps += [step for table in MODULE_SETUPS for step in walk(table, 0)]
    states = [state for state, move in steps if move and state.to_move != jt.CHANCE]
    states += [papua("A47", 3, {}), papua("A8 B9", 2, {"board": "sssoooooos"})] * 8
    states += [before_a_third_fill()]
    rng = random.Random(1)
    return [(state, random_line(state, rng), random_line(state, rng)) for state in states]


def after(*moves):
    state = jt.new_game("cacao", players=2)
    for move in moves:
        state.play(move)
    return state


DEALT = (*["draw 1111", "draw 2101", "draw 3100"] * 2, "reveal water", "reveal mine2")


def test_reasons_are_facts():
    assert [words(fact) for fact in facts(papua("A8 B9 C11", 3, {}), "move 8-9")] == [
        "goes to 11, to wait for company",
        "hits C on 11",
        "gets B caught on 12",
    ]
    assert words(facts(papua("A13 B14 C17", 3, {}), "move 13")[0]) == "moves solo to 16"


def test_every_reason_is_met_comes_true_and_can_be_said():
    met = set()
    for state, line, _ in choices():
        found = facts(state, *line)
        assert untrue(state, line, found) == [], (line, state.position())
        assert found == sorted(found, key=lambda fact: "drawback" in fact)
        assert all(words(fact, language) for fact in found for language in LANGUAGES)
        met |= {fact["code"] for fact in found}
    assert met == {key for key in catalogue() if ".merit." in key}


def test_every_kind_of_mistake_is_met_and_can_be_said():
    met = set()
    for state, worse, better in choices()[::2]:
        view = state.view(state.to_move)
        kind, *told = difference(view, codes(state, worse), codes(state, better))
        assert all(words(fact, language) for fact in told if fact for language in LANGUAGES)
        assert worse != better or told == [None, None]
        met |= {f"{state.game}.mistake.{kind}", *(fact["code"] for fact in told if fact)}
    assert met >= {key for key in catalogue() if ".mistake." in key or "cacao.more." in key}


@pytest.mark.parametrize(
    ("state", "worse", "better", "told"),
    [
        (
            papua("A47", 3, {}),
            "move pot",
            "move 47",
            ("finish", "reaches the canoe and wins", None),
        ),
        (
            papua("A8 B9 C11", 3, {}),
            "move pot",
            "move 8-9",
            ("cannibals", "gets B caught on 12", None),
        ),
        (
            after(*DEALT, "place 1111 0,-1", "draw 1111"),
            "place 3100 -1,0/fill mine2 -1,-1",
            "place 3100 -1,0/fill water -1,-1",
            ("fills", "ends 3 steps further along the water", None),
        ),
    ],
)
def test_a_mistake_is_named_for_what_it_misses(state, worse, better, told):
    lines = (codes(state, line.split("/")) for line in (worse, better))
    kind, misses, gives = difference(state.view(state.to_move), *lines)
    assert (kind, words(misses), words(gives)) == told
