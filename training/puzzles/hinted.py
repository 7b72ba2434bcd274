"""Holds a puzzle to the hints: it accepts the turn that they put first, or it is no puzzle."""

from collections.abc import Collection

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.core.internals import code_of, game_of
from jungletable.study.compare import Estimate, best_plans, compare
from jungletable.study.hints import HINT, PLANS_SHOWN
from jungletable.study.plans import within_turn
from jungletable.study.puzzle_turn import PuzzleTurn
from jungletable.study.verdicts import loss_of
from jungletable.support.fields import Json

# With their seeds. A slow device stops the first one early, so a shorter search has to agree.
_WHOLE, _SHORT = (Budget(iterations=HINT.iterations), 0), (Budget(iterations=8000), 1)
_NEAR = 0.04  # as a `Loss.cost`


def hinted_turn(start: jt.State) -> PuzzleTurn:
    """The turn of someone who follows each plan that the hint puts first."""
    return _finished(PuzzleTurn(start), _WHOLE)


def with_hints(puzzle: Json, allowed: Collection[int] = ()) -> Json | None:
    """Adds the hints' ways to finish a right first move to the answers.

    Returns None if a hint starts otherwise, finds a much better end than the answer's, or lists a
    wrong turn that a review would let pass. A plan that is nearly as good as the hint's best is
    added too, if its first move is among those `allowed`.
    """
    start, answers = jt.load_position(puzzle["position"]), [*puzzle["answers"]]
    right = {code_of(start, answer[0]) for answer in answers}
    ends = {PuzzleTurn(start, answer).end for answer in answers}
    for search in (_WHOLE, _SHORT):
        best, *others = plans = _plans(start, search)
        near = [one for one in plans if one.move in allowed and loss_of(one, best).cost < _NEAR]
        right |= {one.move for one in near}
        turns = [_finished(_followed(PuzzleTurn(start), one), search) for one in (best, *near)]
        if best.move not in right and turns[0].end not in ends:
            return None
        if search == _WHOLE:
            wrong = [one for one in others if one.move not in right]
            if any(_passes(start, one, best, ends) for one in wrong):
                return None
            if turns[0].end not in ends and _is_beaten(start, answers[0], best):
                return None
            # Someone may also ask again after the first move.
            turns.append(_finished(PuzzleTurn(start, turns[0].moves[:1]), search))
        for turn in turns:
            if turn.end not in ends:
                answers.append(turn.moves)
                ends.add(turn.end)
    is_tempting_right = PuzzleTurn(start, puzzle["tempting"]).end in ends
    return None if is_tempting_right else puzzle | {"answers": answers}


def _passes(start: jt.State, plan: Estimate, best: Estimate, ends: set[str]) -> bool:
    """Whether the puzzle would refuse this plan, although it is hardly worse."""
    return not loss_of(plan, best).verdict and _followed(PuzzleTurn(start), plan).end not in ends


def _is_beaten(start: jt.State, answer: list[str], best: Estimate) -> bool:
    view, line = PuzzleTurn(start, answer).plan_from(0)
    (own,) = compare(view, _SHORT[0], finalists=0, played=line)
    return loss_of(own, best).cost >= _NEAR


def _plans(state: jt.State, search: tuple[Budget, int]) -> list[Estimate]:
    budget, seed = search
    return best_plans(state.view(state.to_move), budget, PLANS_SHOWN, seed)


def _finished(turn: PuzzleTurn, search: tuple[Budget, int]) -> PuzzleTurn:
    while not turn.is_over:
        turn = _followed(turn, _plans(turn.state, search)[0])
    return turn


def _followed(turn: PuzzleTurn, plan: Estimate) -> PuzzleTurn:
    line = within_turn(turn.state.view(turn.seat), plan.line)
    return PuzzleTurn(turn.history.start, [*turn.moves, *map(game_of(turn.state).move, line)])
