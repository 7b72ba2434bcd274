"""The bots by name. Lower levels search less and add noise to their ratings of moves."""

import math
import os
import random
from dataclasses import dataclass

from jungletable.bots.budget import Budget, Clock
from jungletable.bots.expert import Expert
from jungletable.bots.ismcts.sequential_halving import Candidate, Search, shortlist
from jungletable.bots.nn.network_file import unpack
from jungletable.bots.registry import ALL_AIS, ai_of
from jungletable.bots.simple import Bot, GreedyBot, RandomBot
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Move
from jungletable.core.view import View
from jungletable.support.errors import Refusal, located
from jungletable.support.fields import Field
from jungletable.support.files import read_bytes


@dataclass(frozen=True)
class Level:
    iterations: int | None  # the most simulations per move; None leaves it to the budget
    learned: bool = False  # whether the bot uses a network
    slip: float = 0.0  # the standard deviation of the noise, in units of `GameAI.*_noise`
    shortsighted: bool = False  # whether the bot rates moves as `greedy` does
    frozen: bool = False  # whether it keeps its first weights, so that gains can be measured


_LEVELS = {
    "easy": Level(0, slip=1, shortsighted=True),
    "normal": Level(0, slip=1),
    "hard": Level(40, slip=0.5),
    "expert": Level(None, learned=True),
    "baseline": Level(None, frozen=True),
}
LADDER = ("easy", "normal", "hard", "expert")
LEVELS = ("random", "greedy", *_LEVELS)
OPEN_ENDED = tuple(name for name, level in _LEVELS.items() if level.iterations is None)
USUAL_SECONDS = 1.0
_MAX_SECONDS = 86_400


class SearchBot(Bot):
    def __init__(
        self, level: Level, seed: int | None, budget: Budget, weights: bytes | None = None
    ) -> None:
        super().__init__(seed)
        self._level, self._weights = level, weights
        limits = [limit for limit in (level.iterations, budget.iterations) if limit is not None]
        self._budget = Budget(budget.seconds, min(limits)) if limits else budget

    def _pick(self, view: View) -> Move:
        move = self._think(view) if self._level.learned else self._rank(view)[0].move
        return game_of(view).move(move)

    def _think(self, view: View) -> int:
        clock = Clock(self._budget, lambda: self._cancelled)
        kernel, ai = kernel_of(view), ai_of(kernel_of(view))
        moves = ai.sensible_moves(kernel)
        if len(moves) == 1:
            return moves[0]
        weights = unpack(self._weights, ai.inputs) if self._weights else None
        return Expert(kernel, self._seed, weights).rank(kernel, moves, clock)[0][0]

    def _rank(self, view: View) -> list[Candidate]:
        """Returns the candidates, best first. A single candidate is not searched."""
        search = Search(self._budget, lambda: self._cancelled)
        kernel, ai, level = kernel_of(view), ai_of(kernel_of(view)), self._level
        # Seeded by the position too, so that the move does not depend on earlier calls.
        rng = random.Random(f"{self._seed} {view.position()}")
        moves = ai.sensible_moves(kernel)
        weights = ai.baseline_weights() if level.frozen else ai.heuristic_weights()
        agent = ai.heuristic_agent(kernel, weights)
        if level.shortsighted:
            values, noise = ai.greedy_values(kernel), ai.greedy_noise
        else:
            values, noise = agent.policy.move_ratings(kernel), ai.heuristic_noise
        # Uniform noise is bounded, so a clearly worse move is never rated best.
        noise *= level.slip * math.sqrt(3)
        ratings = {move: values[move] + rng.uniform(-noise, noise) for move in moves}
        ranked = shortlist(agent.settings, ratings)
        if len(ranked) > 1 and self._budget.iterations != 0:
            search.run(kernel, agent, ranked, rng.getrandbits(64))
        return ranked


def new_bot(
    level: str,
    seed: int | None = None,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    weights: str | os.PathLike[str] | None = None,
) -> Bot:
    """Returns a bot that thinks for `seconds` a move, or for `iterations`, which is repeatable.

    `weights` is a file with another network for `expert`.
    """
    Field(level, "level").choice(LEVELS)
    if seed is not None:
        seed = Field(seed, "seed").integer(-(2**128), 2**128)
    budget = read_budget(seconds, iterations)
    if weights is not None and level != "expert":
        raise Refusal("bot.weights_need_expert")
    if level in _LEVELS:
        if budget == Budget() and level in OPEN_ENDED:
            budget = Budget(USUAL_SECONDS)
        return SearchBot(_LEVELS[level], seed, budget, _read_network(weights))
    return RandomBot(seed) if level == "random" else GreedyBot(seed)


def _read_network(path: str | os.PathLike[str] | None) -> bytes | None:
    if path is None:
        return None
    content = read_bytes(path)
    with located(file=os.fspath(path)):
        layouts = (ai.inputs for ai in ALL_AIS if content.startswith(ai.inputs.header))
        unpack(content, next(layouts, ALL_AIS[0].inputs))
    return content


def read_budget(seconds: float | None, iterations: int | None) -> Budget:
    if seconds is not None and iterations is not None:
        raise Refusal("bot.two_budgets")
    if iterations is not None:
        return Budget(iterations=Field(iterations, "iterations").integer(1, 10**12))
    if seconds is not None and not (
        isinstance(seconds, int | float) and 0 < seconds <= _MAX_SECONDS
    ):
        raise Field(seconds, "seconds").refuse("bot.bad_seconds", most=_MAX_SECONDS)
    return Budget(seconds)
