"""How much of a result came from chance: a control variate, as in backgammon's analysis."""

from jungletable.bots.registry import ai_of
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import CHANCE
from jungletable.records.record import Record


def luck_of(record: Record, seat: int) -> float:
    """The win chance that all the rolls, draws and reveals gave the seat, beyond their average.

    Its mean is 0 however well the network judges, so taking it from a result adds no bias.
    """
    state, luck = record.start(), 0.0
    kernel, game = kernel_of(state), game_of(state)
    tree = ai_of(kernel).tree(kernel, seed=0)
    for move in record.moves:
        if state.to_move == CHANCE:
            after = {
                game.move(code): tree.estimate(kernel.after_move(code))[seat]
                for code in kernel.moves()
            }
            odds = state.chances()
            luck += sum(((other == move) - odds[other]) * after[other] for other in odds)
        state.play(move)
    return luck
