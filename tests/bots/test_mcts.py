"""The simulations of `expert` in Cacao."""

import pytest

import jungletable as jt
from jungletable.bots.budget import Budget, Clock
from jungletable.bots.cacao.model import WIN_REWARD
from jungletable.bots.expectimax import nodes
from jungletable.bots.expert import Expert
from jungletable.bots.mcts.tree import Tree
from jungletable.bots.registry import ai_of
from jungletable.core.internals import kernel_of
from testkit.games import random_mix, walk
from tests.bots.test_expectimax import exact_reward, searched, turns_of

pytestmark = pytest.mark.skipif(not jt.COMPILED, reason="no C compiler worked")


def simulated(kernel, lines, iterations, seed=1):
    ai, prior = ai_of(kernel), searched(kernel, 1).values_of(0)
    tree = Tree(kernel, ai.model(kernel, ai.network_weights()), ai.simulation_settings, seed)
    tree.start(kernel, dict.fromkeys(lines, prior))
    tree.run(iterations)
    return tree


def clock(iterations):
    return Clock(Budget(iterations=iterations), lambda: False)


def seen_by_mover(table, seed, turn):
    state = turns_of(table, seed)[turn]
    return kernel_of(state.view(state.to_move))


@pytest.mark.parametrize("seed", range(6))
def test_simulations_of_the_last_two_turns_approach_the_exact_reward(seed):
    state = turns_of(("cacao", 2, {}), seed)[-2]
    tree = simulated(kernel_of(state.view(0)), [()], 60_000)
    exact = exact_reward(kernel_of(state))
    assert tree.reward_of(tree.alive[0], 0) == pytest.approx(exact, abs=0.5)


def test_a_plan_meets_the_same_reveals_and_hands_whatever_is_simulated_beside_it():
    kernel = seen_by_mover(("cacao", 3, {}), 1, 7)
    first, second, *_ = searched(kernel, 1).plans()
    one, other = (simulated(kernel, plans, 900) for plans in ([first, second], [second, first]))
    reseeded = simulated(kernel, [first, second], 900, seed=2)
    assert one.values_of(1) == other.values_of(other.alive[1]) != reseeded.values_of(1)


def test_a_plan_runs_to_the_end_of_the_movers_part_of_the_turn():
    lengths = set()
    for state in turns_of(("cacao", 2, {}), 2)[:12]:
        kernel = kernel_of(state.view(state.to_move))
        for plan in searched(kernel, 200).plans():
            after = kernel.clone()
            assert all(after.actor == kernel.actor and after.play(move) for move in plan)
            assert after.actor != kernel.actor
            lengths.add(len(plan))
    assert lengths >= {1, 2}


@pytest.mark.parametrize("seed", range(12))
def test_simulations_can_start_anywhere_and_their_chances_add_up(seed):
    for state, _ in list(walk(random_mix(seed), seed))[seed % 7 :: 7]:
        for seat in (None, 0):
            tree = simulated(kernel_of(state.view(seat)).clone().simplified(), [()], 150)
            assert sum(tree.values_of(1)[: state.players]) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("work", ["auto", "manual"])
def test_a_ranking_holds_each_move_once_and_only_those_asked_for(work):
    for state, _ in list(walk(("cacao", 3, {"work": work}), 4))[20::9]:
        if state.to_move not in (None, jt.CHANCE):
            kernel = kernel_of(state.view(state.to_move))
            moves = ai_of(kernel).sensible_moves(kernel)[::2]
            ranked = [line[0] for line in Expert(kernel, 1).rank(kernel, moves, clock(1000))]
            assert min(len(moves), 8) <= len(ranked) == len({*ranked} & {*moves})


def test_a_solved_ending_is_not_simulated():
    state = turns_of(("cacao", 2, {}), 0)[-2]
    kernel = kernel_of(state.view(0))
    found = Expert(kernel, 1).evaluate(kernel, 0, clock(10**12))
    reward = WIN_REWARD * found.values[0] + found.prospect.lead
    assert (reward, found.error) == (pytest.approx(exact_reward(kernel_of(state))), 0)


@pytest.mark.parametrize(("iterations", "has_luck"), [(500, False), (1000, True)])
def test_only_a_large_budget_is_spent_on_simulations(iterations, has_luck):
    kernel = seen_by_mover(("cacao", 2, {}), 1, 6)
    found = Expert(kernel, 1).evaluate(kernel, 0, clock(iterations))
    assert (found.values != searched(kernel, iterations).values_of(0)) == has_luck


def test_simulations_end_when_their_tree_is_full(monkeypatch):
    monkeypatch.setattr(nodes, "MAX_NODES", 4096)
    kernel = seen_by_mover(("cacao", 2, {}), 1, 4)
    assert 4096 < simulated(kernel, [()], 10**12).iterations < 10**6
