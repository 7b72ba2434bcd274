"""Hints (the best few plans, with reasons) and the coach (a warning before a bad move)."""

from collections.abc import Mapping, Sequence

from jungletable.bots.budget import Budget
from jungletable.core.view import View
from jungletable.study.compare import best_plans
from jungletable.study.plans import Cancelled, advice, check_is_due, judge, never, read_plan
from jungletable.study.replies import likeliest_reply
from jungletable.study.schemas import CoachVerdict, Hint
from jungletable.support.errors import Refusal

# In iterations, so that every device that is quick enough gives the same hint. Fewer would play as
# well (`benchmarks/enough.py`), but would miss the answers of a few puzzles.
HINT = Budget(seconds=2.0, iterations=24_000)
_CHECK = Budget(0.35, 8000)
PLANS_SHOWN = 3
_BIG_MISTAKE = 0.08  # as a `Loss.cost`


def answer(
    view: View,
    move: str | None = None,
    line: Sequence[str] | None = None,
    reply_to: Sequence[str] | None = None,
    cancelled: Cancelled = never,
) -> Mapping[str, object]:
    """Answers the call `/hint`, whose body has at most one of the three keys."""
    if sum(asked is not None for asked in (move, line, reply_to)) > 1:
        raise Refusal("study.one_question")
    if move is not None:
        return coach(view, [move], _CHECK, cancelled)
    if line:
        return coach(view, line, HINT, cancelled)
    if reply_to:
        return {"reply": likeliest_reply(view, read_plan(view, reply_to), HINT, cancelled)}
    return hint(view, HINT, cancelled)


def hint(view: View, budget: Budget = HINT, cancelled: Cancelled = never, seed: int = 0) -> Hint:
    check_is_due(view)
    estimates = best_plans(view, budget, PLANS_SHOWN, seed, cancelled)
    return {"moves": [advice(view, one) for one in estimates], "rough": False}


def coach(
    view: View, moves: Sequence[str], budget: Budget, cancelled: Cancelled = never
) -> CoachVerdict:
    judged = judge(view, read_plan(view, moves), budget, cancelled=cancelled)
    is_big = judged.loss.verdict is not None and judged.loss.cost >= _BIG_MISTAKE
    return {**judged.json(), "warn": is_big}
