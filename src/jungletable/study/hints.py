"""Hints (the best few moves, with reasons) and the coach (a warning before a bad move)."""

from collections.abc import Callable, Sequence

from jungletable.bots.registry import ai_of
from jungletable.core.game import AnyGame
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.view import View
from jungletable.study.compare import Budget, Estimate, compare
from jungletable.study.verdicts import estimate_of, loss_of
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json

HINT = Budget(0.7)
_CHECK = Budget(0.35)
_MOVES_SHOWN = 3
_BIG_MISTAKE = 0.08  # of win chance


def hint(view: View, budget: Budget = HINT, cancelled: Callable[[], bool] = lambda: False) -> Json:
    _check_is_due(view)
    estimates = compare(view, budget, finalists=_MOVES_SHOWN, cancelled=cancelled)
    return {"moves": [advice(view, one) for one in estimates], "rough": is_rough(view)}


def coach(
    view: View, move: str, budget: Budget = _CHECK, cancelled: Callable[[], bool] = lambda: False
) -> Json:
    _check_is_due(view)
    state = view.sample(0)
    state.events(move)  # raises IllegalMove, with the reason, if the move is illegal
    code = code_of(state, move)
    best, *_ = estimates = compare(view, budget, played=[code], cancelled=cancelled)
    loss = loss_of(estimate_of(estimates, [code]), best)
    return {"warn": loss.verdict is not None and loss.size >= _BIG_MISTAKE, "loss": loss.size}


def advice(view: View, estimate: Estimate) -> Json:
    game, kernel, seat = game_of(view), kernel_of(view), estimate.seat
    scores = [estimate.score(other) for other in range(view.players)]
    lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    return {
        "move": game.move(estimate.move),
        "chance": round(estimate.chance(seat), 4),
        "lead": round(lead, 1) if any(scores) else None,  # not every game has points
        "reasons": reasons_for(game, kernel, estimate.line),
    }


def is_rough(view: View) -> bool:
    """Returns whether win chances are only rough, because this board has no network."""
    return not ai_of(kernel_of(view)).network_path(kernel_of(view)).exists()


def _check_is_due(view: View) -> None:
    if not view.legal_moves():
        raise Refusal("bot.not_to_move")


def reasons_for(game: AnyGame, kernel: Kernel, line: Sequence[int] | int) -> list[Json]:
    """Returns what exactly this line, or this one move, does for its player."""
    return game.move_facts(kernel, [line] if isinstance(line, int) else line)
