"""How a rival chooses: `expert`'s search judges the turns, and a dial says how it misjudges them.

A rival's idea of a turn mixes the search's value with what the turn brings at first sight. It adds
its tastes, and a little noise. The noise is bounded, and the score plays no part, so a rival
neither makes a senseless move nor eases off.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from jungletable.bots.budget import Budget, Clock
from jungletable.bots.expert import Expert
from jungletable.bots.registry import ai_of
from jungletable.core.kernel import Kernel

_EVERY_MOVE = 1 << 20


@dataclass(frozen=True)
class Dial:
    """Figures are in the search's units: points in Cacao, and the chance to win in Papua."""

    foresight: float = 1.0  # the share of the search's value in its idea of a turn
    slip: float = 0.0  # the most that noise adds or takes away
    tastes: Mapping[str, float] = field(default_factory=dict)  # for each unit of `GameAI.gains`
    iterations: int = 0  # with these it thinks as `expert` does; otherwise it tries each move once


def choose(dial: Dial, kernel: Kernel, rng: Random, cancelled: Callable[[], bool]) -> int:
    ai, seat = ai_of(kernel), kernel.actor
    if len(moves := ai.sensible_moves(kernel)) == 1:
        return moves[0]
    if dial.iterations:
        clock = Clock(Budget(iterations=int(dial.iterations * ai.effort)), cancelled)
        return Expert(kernel, rng.getrandbits(32)).rank(kernel, moves, clock)[0][0]
    tree = ai.tree(kernel, rng.getrandbits(32), root_width=_EVERY_MOVE)
    tree.start(kernel, set(moves))
    values = {line: tree.reward_of(node, seat) for line, node in tree.plans().items()}
    noise = {move: rng.uniform(-dial.slip, dial.slip) for move in moves}
    best, ideas = max(values.values()), {}
    for line, gains in zip(values, ai.gains(kernel, list(values)), strict=True):
        if gains["own"] <= 0 and values[line] < best - ai.idle_margin:
            continue
        seen = dial.foresight * values[line] + (1 - dial.foresight) * gains["own"]
        ideas[line] = (
            seen + noise[line[0]] + sum(gains[x] * taste for x, taste in dial.tastes.items())
        )
    return max(ideas, key=ideas.__getitem__)[0]
