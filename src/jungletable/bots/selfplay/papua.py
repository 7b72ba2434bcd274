"""A game of Papua between searches of one roll, which yields examples with TD(λ) targets."""

import random

from jungletable.bots.nn.network_file import Weights
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.examples import Examples
from jungletable.core.move import OVER
from jungletable.games.papua.rules.kernel import PapuaKernel

_EXPLORATION = 0.02  # the share of moves that are random
_MAX_TURNS = 600  # a longer game is stopped where it stands


class PapuaGames:
    def __init__(
        self, start: PapuaKernel, weights: Weights, rng: random.Random, decay: float
    ) -> None:
        self._start, self._rng, self._decay = start, rng, decay
        self._tree = ai_of(start).tree(start, 0, weights)

    def play(self, examples: Examples) -> None:
        game, tree = self._start.clone(), self._tree
        game.set_up([[]] * game.players, 0, 0)
        # Each position's mean over the six rolls, and the estimate of the next position.
        steps: list[tuple[list[float], list[float]]] = []
        while game.actor != OVER and len(steps) < _MAX_TURNS:
            examples.add(tree.model.inputs_of(game), game.turn)
            tree.start(game)
            roll, node = self._rng.choice(list(tree.children_of(0).items()))
            move, after = tree.best_of(node)
            if self._rng.random() < _EXPLORATION:
                move, after = self._rng.choice(list(tree.children_of(node).items()))
            steps.append((tree.values_of(0), tree.values_of(after)))
            game.play(roll)
            game.play(move)
        # Only the later corrections are passed back, so that no roll's luck enters a target.
        later, targets = steps[-1][1], []
        for means, estimates in reversed(steps):
            later = [
                mean + self._decay * (target - estimate)
                for mean, target, estimate in zip(means, later, estimates, strict=True)
            ]
            targets.append(later)
        for target in reversed(targets):
            examples.targets.extend(target)
