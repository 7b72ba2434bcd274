"""How `expert` thinks: expectimax finds the best few plans, and simulations decide among them.

Expectimax alone soon stops gaining from time, because it picks out the network's errors.
Simulations average them. Inside both trees a seat follows a smooth reward, which steers the search.
The plans that come out are put in order by `ranking.py`.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from jungletable.bots.budget import Clock
from jungletable.bots.ranking import Prospect, prospect_of
from jungletable.bots.registry import ai_of
from jungletable.core.kernel import Kernel

if TYPE_CHECKING:  # the trees come with a game's AI; see `registry.py`
    from jungletable.bots.expectimax.tree import Tree
    from jungletable.bots.mcts import tree as mcts
    from jungletable.bots.nn.network_file import Weights

# Expectimax's share of the budget, in ranking moves and in evaluating a position.
_RANKING_SHARE, _EVALUATING_SHARE = 0.12, 0.3
_MIN_ITERATIONS = 1000  # with a smaller budget, the simulations' luck outweighs what they find
Line = tuple[int, ...]


@dataclass(frozen=True)
class Evaluation:
    values: list[float]  # see `Model.values`
    prospect: Prospect
    error: float  # how far the seat's win chance moved in the second half of the search


class Expert:
    def __init__(
        self, setup: Kernel, seed: int, weights: Weights | None = None, root_width: int = 0
    ) -> None:
        self._ai, self._seed = ai_of(setup), seed
        self._tree = self._ai.tree(setup, seed, weights, root_width)
        self.model = self._tree.model
        self._players = setup.players

    def rank(self, kernel: Kernel, moves: Collection[int], clock: Clock) -> list[Line]:
        """Returns the best plan for each of the moves that it tried, best first.

        After its first move a plan is as the search plays it, with no work by hand and fixed gems.
        """
        tree, seat = self._tree, kernel.actor
        tree.start(kernel, set(moves))
        simulations = self._after_expectimax(kernel, clock, _RANKING_SHARE)
        if not simulations:
            clock.run(tree)
        plans = sorted(
            tree.plans().items(), key=lambda plan: self._prospect(tree, plan[1], seat), reverse=True
        )
        ranked = [line for line, _ in plans]
        if simulations:
            shortlist = self._shortlist(plans, seat)
            ranked = [*self._sequential_halving(kernel, shortlist, simulations, clock), *ranked]
        best: dict[int, Line] = {}
        for line in ranked:
            best.setdefault(line[0], line)
        return list(best.values())

    def evaluate(self, kernel: Kernel, seat: int, clock: Clock) -> Evaluation:
        """Each call meets the same reveals and hands, so that their luck cancels out."""
        tree: Tree | mcts.Tree = self._tree
        self._tree.start(kernel)
        node, spent, halfway = 0, 0, 0.5
        if simulations := self._after_expectimax(kernel, clock, _EVALUATING_SHARE):
            simulations.start(kernel, {(): tree.values_of(0)})
            tree, node, spent = simulations, simulations.alive[0], tree.iterations
            halfway = (1 + _EVALUATING_SHARE) / 2
        clock.run(tree, halfway, spent)
        early = tree.values_of(node)[seat]
        clock.run(tree, 1, spent)
        values = tree.values_of(node)
        error = 0.0 if self._tree.is_solved(0) else abs(values[seat] - early)
        return Evaluation(values, self._prospect(tree, node, seat), error)

    def _prospect(self, tree: Tree | mcts.Tree, node: int, seat: int) -> Prospect:
        return prospect_of(tree.values_of(node), seat, self._players, self.model.point_reward > 0)

    def _after_expectimax(self, kernel: Kernel, clock: Clock, share: float) -> mcts.Tree | None:
        """Spends a share on expectimax, and returns a tree for the rest if simulating would pay."""
        tree = self._tree
        clock.run(tree, share)
        is_small = tree.iterations < _MIN_ITERATIONS * share
        if is_small or tree.is_solved(0):
            return None
        return self._ai.simulations(kernel, self.model, self._seed)

    def _sequential_halving(
        self, kernel: Kernel, plans: dict[Line, list[float]], simulations: mcts.Tree, clock: Clock
    ) -> list[Line]:
        """Returns the plans, best first. Each round drops the worse half."""
        simulations.start(kernel, plans)
        lines = dict(zip(simulations.alive, plans, strict=True))
        rounds, dropped = (len(plans) - 1).bit_length(), list[int]()
        for number in range(1, rounds + 1):
            alive = simulations.alive
            if len({lines[plan][0] for plan in alive}) == 1:
                break
            share = _RANKING_SHARE + (1 - _RANKING_SHARE) * number / rounds
            clock.run(simulations, share, self._tree.iterations)
            alive.sort(key=lambda one: self._prospect(simulations, one, kernel.actor), reverse=True)
            kept = 1 << (rounds - number)
            simulations.alive, dropped = alive[:kept], [*alive[kept:], *dropped]
        return [lines[plan] for plan in (*simulations.alive, *dropped)]

    def _shortlist(self, plans: list[tuple[Line, int]], seat: int) -> dict[Line, list[float]]:
        """Returns the values of expectimax's best plans, best first."""
        tree, settings = self._tree, self._ai.simulation_settings
        assert settings
        floor = tree.reward_of(plans[0][1], seat) - settings.plan_window
        return {
            line: tree.values_of(node)
            for line, node in plans[: settings.max_plans]
            if tree.reward_of(node, seat) >= floor
        }
