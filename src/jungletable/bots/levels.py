"""The bots by name."""

import os

from jungletable.bots.budget import Budget, Clock
from jungletable.bots.dial import choose
from jungletable.bots.expert import Expert
from jungletable.bots.nn.network_file import unpack
from jungletable.bots.registry import ai_of, all_ais
from jungletable.bots.rivals import RIVALS, dial_of
from jungletable.bots.simple import Bot, GreedyBot, RandomBot
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Move
from jungletable.core.view import View
from jungletable.support.errors import Refusal, located
from jungletable.support.fields import Field
from jungletable.support.files import read_bytes

LADDER = ("easy", "normal", "hard", "expert")
LEVELS = ("random", "greedy", *LADDER, "baseline", *(n for one in RIVALS.values() for n in one))
OPEN_ENDED = ("expert", "baseline")  # they think for as long as they are allowed to
SLOW = (*OPEN_ENDED, *(names[-1] for names in RIVALS.values()))
USUAL_SECONDS = 1.0
_MAX_SECONDS = 86_400


class Rival(Bot):
    def __init__(self, level: str, seed: int | None) -> None:
        super().__init__(seed)
        self._level = level

    def _pick(self, view: View) -> Move:
        game, kernel = game_of(view), kernel_of(view)
        dial, rng = dial_of(game.name, self._level), self._rng_at(view)
        return game.move(choose(dial, kernel, rng, lambda: self._cancelled))


class ExpertBot(Bot):
    def __init__(self, seed: int | None, budget: Budget, weights: bytes | None) -> None:
        super().__init__(seed)
        self._budget, self._weights = budget, weights

    def _pick(self, view: View) -> Move:
        clock = Clock(self._budget, lambda: self._cancelled)
        kernel, ai = kernel_of(view), ai_of(kernel_of(view))
        move, *others = moves = ai.sensible_moves(kernel)
        if others:
            weights = unpack(self._weights, ai.inputs) if self._weights else None
            move = Expert(kernel, self._seed, weights).rank(kernel, moves, clock)[0][0]
        return game_of(view).move(move)


def new_bot(
    level: str,
    seed: int | None = None,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    weights: str | os.PathLike[str] | None = None,
) -> Bot:
    """Returns a bot that thinks for `seconds` a move, or for `iterations`, which is repeatable.

    A rival has a budget of its own, and ignores both.
    `weights` is a file with another network for `expert`.
    """
    Field(level, "level").choice(LEVELS)
    if seed is not None:
        seed = Field(seed, "seed").integer(-(2**128), 2**128)
    budget = read_budget(seconds, iterations)
    if weights is not None and level != "expert":
        raise Refusal("bot.weights_need_expert")
    if budget == Budget():
        budget = Budget(USUAL_SECONDS)
    match level:
        case "random":
            return RandomBot(seed)
        case "greedy":
            return GreedyBot(seed)
        case "baseline":
            from jungletable.bots.baseline import Baseline  # here, to keep the app's start quick

            return Baseline(seed, budget)
        case "expert":
            return ExpertBot(seed, budget, _read_network(weights))
    return Rival(level, seed)


def _read_network(path: str | os.PathLike[str] | None) -> bytes | None:
    if path is None:
        return None
    content = read_bytes(path)
    with located(file=os.fspath(path)):
        layouts = (ai.inputs for ai in all_ais() if content.startswith(ai.inputs.header))
        unpack(content, next(layouts, all_ais()[0].inputs))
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
