"""A game of Cacao between small searches, which yields examples with TD(λ) targets."""

import random
from typing import cast

from jungletable.bots.cacao.model import CacaoModel
from jungletable.bots.nn.network_file import Weights
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.examples import CHOICES, Choice, Examples
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.move import CHANCE, OVER
from jungletable.games.cacao.rules.codes import PLACING, REFILLING
from jungletable.games.cacao.rules.kernel import CacaoKernel

_NOISE = 2.0  # points, added to the priors so that the policy hears of moves that it underrates
_EXPLORATION = 0.04  # the share of placements that are any of those tried
_BLUNDERS = 0.01  # and that are any at all, since a review must judge a beginner's game too


class CacaoGames:
    def __init__(
        self,
        start: CacaoKernel,
        weights: Weights,
        rng: random.Random,
        iterations: int,
        decay: float,
    ) -> None:
        self._start, self._rng, self._iterations, self._decay = start, rng, iterations, decay
        self._tree = ai_of(start).tree(start, rng.getrandbits(64), weights, CHOICES - 2)
        self._model = cast(CacaoModel, self._tree.model)

    def play(self, examples: Examples) -> None:
        game, streams = self._start.clone(), ChanceStreams(self._rng.getrandbits(64))
        steps: list[tuple[list[float], float]] = []  # each example's value, and the rest's weight
        while game.actor != OVER:
            if game.actor == CHANCE:
                if game.phase == REFILLING and self._rng.random() < 0.7:
                    self._add(examples, game, [])
                    steps.append(([0.0] * 8, 1.0))
                game.play(streams.chance_move(game))
                continue
            self._tree.start(game.seen_by([game.actor]), None, _NOISE * (game.phase == PLACING))
            self._tree.run(self._iterations)
            move, node = self._tree.best_of(0)
            if game.phase == PLACING:
                tried, luck = self._tree.children_of(0), self._rng.random()
                self._add(examples, game, self._choices(game, tried))
                explores = luck < _EXPLORATION + _BLUNDERS
                steps.append((self._tree.values_of(node), 0.0 if explores else self._decay))
                if luck < _BLUNDERS:
                    game.play(self._rng.choice(game.moves()))
                    continue
                if explores:
                    move, node = self._rng.choice(list(tried.items()))
            game.play(move)
            while game.actor >= 0 and not self._tree.ends_turn(node):
                move, node = self._tree.best_of(node)
                game.play(move)
        self._tree.start(game)
        later, targets = self._tree.values_of(0), []
        for values, weight in reversed(steps):
            later = [own + weight * (rest - own) for own, rest in zip(values, later, strict=True)]
            targets.append(later)
        for target in reversed(targets):
            examples.targets.extend(target)

    def _choices(self, game: CacaoKernel, tried: dict[int, int]) -> list[Choice]:
        moves = list(tried)[:CHOICES]
        return [
            (*described, self._tree.reward_of(tried[move], game.actor))
            for move, described in zip(moves, self._model.describe(game, moves), strict=True)
        ]

    def _add(self, examples: Examples, game: CacaoKernel, choices: list[Choice]) -> None:
        """Adds the position as a search meets it: with one seat's hand known, or part of it."""
        seen = game.seen_by([self._rng.randrange(game.players)])
        hand = seen.hand
        held = [slot for slot, count in enumerate(hand) if count for _ in range(count)]
        for slot in self._rng.sample(held, min(len(held), self._rng.choice((0, 0, 1, 1, 1, 2, 3)))):
            hand[slot] -= 1
        seen.hand = hand
        examples.add(self._model.inputs_of(seen), game.turn, game.scores(), choices)
