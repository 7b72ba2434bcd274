"""How much better a seat did in a game than its draws and rolls alone would have made it."""

from collections.abc import Sequence

from jungletable.bots.registry import ai_of
from jungletable.core.internals import code_of, kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE
from jungletable.core.state import State


def skill_of(start: State, moves: Sequence[str], seat: int) -> float:
    """In the search's reward, which counts the win and in Cacao the margin.

    It is the result, less what was to be expected from that seat, and less what each outcome of
    chance was worth beyond the average one. That luck has a mean of 0, however well it is judged.
    """
    state = start.copy()
    kernel = kernel_of(state)
    tree = ai_of(kernel).tree(kernel, seed=0)

    def value(position: Kernel) -> float:
        tree.estimate(position.clone().simplified())
        return tree.reward_of(0, seat)

    expected = value(kernel)
    for move in moves:
        if state.to_move == CHANCE:
            odds = kernel.weights()
            values = {code: value(kernel.after_move(code)) for code in odds}
            mean = sum(odds[code] * values[code] for code in odds) / sum(odds.values())
            expected += values[code_of(state, move)] - mean
        state.play(move)
    return value(kernel) - expected
