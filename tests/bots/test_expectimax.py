"""The expectimax search of `expert`."""

from dataclasses import replace
from itertools import combinations

import pytest

import jungletable as jt
from jungletable.bots.cacao.model import WIN_REWARD
from jungletable.bots.expectimax import nodes
from jungletable.bots.expectimax.tree import Tree
from jungletable.bots.registry import ai_of
from jungletable.core.internals import code_of, kernel_of
from jungletable.games.cacao.rules.codes import unpack
from jungletable.games.cacao.rules.tiles import SHAPE_OF_WAY
from testkit.games import papua, random_mix, walk

compiled = pytest.mark.skipif(not jt.COMPILED, reason="no C compiler worked")


def searched(kernel, iterations):
    tree = ai_of(kernel).tree(kernel, 1)
    tree.start(kernel)
    tree.run(iterations)
    return tree


def turns_of(table, seed):
    return [s for s, m in walk(table, seed) if m and m.startswith(("place", "overbuild"))]


def exact_reward(kernel):
    """Seat 0's reward with best play, by plain minimax."""
    if (winners := kernel.winners()) is not None:
        return kernel.scores()[0] - kernel.scores()[1] + WIN_REWARD * (0 in winners) / len(winners)
    rewards = {move: exact_reward(kernel.after_move(move)) for move in kernel.moves()}
    if kernel.actor == jt.CHANCE:
        odds = kernel.weights()
        return sum(rewards[move] * n for move, n in odds.items()) / sum(odds.values())
    return (min if kernel.actor else max)(rewards.values())


@compiled
@pytest.mark.parametrize("seed", range(6))
def test_the_last_two_turns_are_solved_exactly(seed):
    state = turns_of(("cacao", 2, {}), seed)[-2]
    tree = searched(kernel_of(state.view(0)), 100_000)
    assert tree.is_solved(0)
    assert tree.reward_of(0, 0) == pytest.approx(exact_reward(kernel_of(state)), abs=1e-3)


@compiled
@pytest.mark.parametrize("seed", range(4))
def test_a_hidden_hand_is_averaged_with_its_true_odds(seed):
    state = turns_of(("cacao", 2, {}), seed)[5]
    seat, kernel = state.to_move, kernel_of(state.view(None))
    ai = ai_of(kernel)
    settings = replace(ai.search_settings, root_width=10_000, damping=0)
    tree = Tree(kernel, ai.model(kernel, ai.network_weights()), settings, 1)
    tree.start(kernel)
    best = {}
    for move, node in tree.children_of(0).items():
        shape = SHAPE_OF_WAY[unpack(move)[1]]
        best[shape] = max(best.get(shape, -1e9), tree.reward_of(node, seat))
    tiles = [shape for shape, n in enumerate(kernel.unplayed_of(seat)) for _ in range(n)]
    assert set(best) == set(tiles)
    hands = list(combinations(tiles, 3))
    mean = sum(max(best[shape] for shape in hand) for hand in hands) / len(hands)
    assert tree.reward_of(0, seat) == pytest.approx(mean, abs=1e-3)


def test_a_roll_is_averaged_over_its_six_faces():
    """The next seat wins with a 1."""
    state = papua("A1 B49", 1, {})
    tree = searched(kernel_of(state).after_move(code_of(state, "move 1")), 1)
    chances = [tree.values_of(node)[1] for node in tree.children_of(0).values()]
    assert len(chances) == 6 and max(chances) == 1
    assert tree.values_of(0)[1] == pytest.approx(sum(chances) / 6, abs=1e-5)


@compiled
@pytest.mark.parametrize("seed", range(12))
def test_a_search_can_start_anywhere_and_its_chances_add_up(seed):
    for state, _ in list(walk(random_mix(seed), seed))[seed % 5 :: 5]:
        for seat in (None, 0):
            tree = searched(kernel_of(state.view(seat)).clone().simplified(), 60)
            assert sum(tree.values_of(0)[: state.players]) == pytest.approx(1, abs=1e-3)


@compiled
def test_a_search_ends_when_its_tree_is_full(monkeypatch):
    monkeypatch.setattr(nodes, "MAX_NODES", 16_384)
    view = papua("A7 B8 C9 A10 B16 A17", 1, {}).view(0)
    assert jt.new_bot("expert", iterations=10**12).choose(view) in view.legal_moves()
