"""The bots play any mix of Cacao's modules, and use what each offers."""

import random
from collections import Counter

import pytest

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.bots.levels import LADDER, LEVELS
from jungletable.bots.registry import ai_of
from jungletable.core.internals import code_of, kernel_of
from jungletable.study import hints
from jungletable.study.win_chances import WinChances
from jungletable.support.messages import LANGUAGES, say
from testkit.games import case, random_mix, walk


def played(table, level, seed):
    """Each state of a game in which the bot plays every seat, with its move."""
    game, players, options = table
    state, rng = jt.new_game(game, players, **options), random.Random(seed)
    bot = jt.new_bot(level, seed, iterations=12)
    while state.to_move is not None:
        if state.to_move == jt.CHANCE:
            state.play_chance(rng)
            continue
        move = bot.choose(state.view(state.to_move))
        yield state, move
        state.play(move)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_random_mixes_to_the_end(level):
    for seed in range(LEVELS.index(level) * 3, LEVELS.index(level) * 3 + 3):
        assert all(move in at.legal_moves() for at, move in played(random_mix(seed), level, seed))


@pytest.mark.parametrize("work", ["auto", "manual"])
@pytest.mark.parametrize("level", LADDER)
def test_every_level_uses_what_the_modules_offer(level, work):
    done = Counter(
        event["type"]
        for seed in range(2)
        for state, move in played(("cacao", 3, {"modules": "big", "work": work}), level, seed)
        for event in state.events(move)
        if event.get("hut", True)
    )
    assert {"map", "irrigate", "cook", "sell_bars", "mask", "build", "tree", "emperor"} <= set(done)


@pytest.mark.parametrize("level", LADDER)
def test_no_level_leaves_a_gem_or_a_trees_gold_by_hand(level):
    table, seen = ("cacao", 3, {"modules": "gems tree", "work": "manual"}), 0
    for state, move in played(table, level, 1):
        event = state.events(move)[0]
        if move.startswith("use") and event["tile"] in ("gemmine", "tree"):
            edge = " ".join(move.split()[:3])
            same_edge = (other for other in state.legal_moves() if other.startswith(edge))
            assert event["amount"] == max(state.events(other)[0]["amount"] for other in same_edge)
            seen += 1
    assert seen > 5


def test_greedy_counts_a_bar_at_three_and_a_half():
    position = case("cacao-modules", "chocolate: other markets").position()
    for seat in position["seats"]:
        seat |= {"hand": ["1111", "1111"], "deck": [], "cacao": 0, "bars": 0}

    def value(bars):
        position["seats"][0]["bars"] = bars
        state = jt.load_position(position)
        values = ai_of(kernel_of(state)).greedy_values(kernel_of(state))
        return values[code_of(state, state.legal_moves()[0])]

    assert value(1) - value(0) == pytest.approx(3.5)


def test_hints_give_reasons_for_every_kind_of_move():
    verbs = set()
    for state, move in walk(("cacao", 3, {"modules": "big"}), 3):
        if move and state.to_move != jt.CHANCE and (verb := move.split()[0]) not in verbs:
            verbs.add(verb)
            hint = hints.hint(state.view(state.to_move), Budget(iterations=16))
            assert {advice["move"] for advice in hint["moves"]} <= set(state.legal_moves())
            for reason in (reason for advice in hint["moves"] for reason in advice["reasons"]):
                assert all(say(one, reason["code"], **reason, name="Aki") for one in LANGUAGES)
    assert verbs >= {"place", "fill", "map", "keep", "take", "build"}


def test_win_chances_start_even_and_end_with_the_winner():
    steps = list(walk(("cacao", 2, {"modules": "chocolatl diamante"}), 1))
    end = steps[-1][0]
    record = jt.Record("cacao", 2, options=end.options, moves=[move for _, move in steps[:-1]])
    graph, _ = WinChances(record).graph_and_luck()
    assert 0.2 < graph[0]["chances"][0] < 0.8
    assert graph[-1]["chances"][end.winners[0]] == 1 / len(end.winners)
