"""Finds a position's answers and its tempting wrong turn, and rates how hard it is."""

import hashlib
import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import log2

import jungletable as jt
from jungletable.bots.budget import Budget
from jungletable.bots.registry import ai_of
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.study.compare import Estimate, compare, estimate_of
from jungletable.study.puzzle_turn import PuzzleTurn
from jungletable.study.puzzles import difference_between
from jungletable.study.verdicts import Loss, loss_of
from jungletable.support.fields import Json

DEEP = Budget(iterations=24_000)  # enough to simulate each finalist
_FOLLOW_UP = Budget(iterations=1200)
_FOLLOW_UP_TOLERANCE = 0.03  # as a `Loss.cost`; a later move that costs less is right too
_FOLLOW_UPS = 8
# Each game has a scale of its own. Cacao's many moves add more to it, so it starts lower.
_LEAST_DIFFICULTY = {"cacao": 100, "papua": 400}
_MIN_POINTS = 1.5
_MAX_ANSWERS = 24
QUICK_SOLVERS = tuple((level, seed, None) for level in ("easy", "normal") for seed in range(3))
_SOLVERS = (
    *QUICK_SOLVERS,
    *(("hard", seed, None) for seed in range(2)),
    ("expert", 0, 1),
    ("expert", 0, 50),
)


def ranked(state: jt.State, budget: Budget, count: int) -> list[tuple[Estimate, float]]:
    """Returns the best few moves, each with its cost against the best."""
    estimates = compare(_view(state), budget, finalists=count, thorough=budget == DEEP)
    return [(one, loss_of(one, estimates[0]).cost) for one in estimates]


def solvers_moves(
    state: jt.State, solvers: Sequence[tuple[str, int, int | None]] = _SOLVERS
) -> list[int]:
    """Returns the move of each weak bot."""
    bots = (jt.new_bot(level, seed, iterations=limit) for level, seed, limit in solvers)
    return [code_of(state, bot.choose(_view(state))) for bot in bots]


def commonest(moves: Sequence[int], right: Collection[int]) -> int | None:
    wrong = Counter(move for move in moves if move not in right)
    return wrong.most_common(1)[0][0] if wrong else None


def puzzle(state: jt.State, right: Sequence[int], tempting: int, tried: Sequence[int]) -> Json:
    """`right` are the first moves that count, best first, and `tried` those of the weak bots.

    The result has the tempting turn's `cost` and whether it `is_explained`, for the caller to pop.
    """
    game, position = game_of(state), state.position()
    answers = [line for move in right for line in _answers(state, [game.move(move)])]
    wrong = PuzzleTurn(state, next(_answers(state, [game.move(tempting)])))
    kind, misses, gives = difference_between(wrong, PuzzleTurn(state, answers[0]))
    best, own = (_estimate(state, moves) for moves in (answers[0], wrong.moves))
    loss = loss_of(own, best)
    outlook = _outlook(PuzzleTurn(state, answers[0]), best, own, loss)
    # In a close game a point or two move the win chance far, and an estimate can be off by that.
    is_sure = (
        loss.points is None
        or loss.points >= _MIN_POINTS
        or ("ending" in outlook and loss.size > 0.25)
    )
    missed = sum(move not in right for move in tried) / len(tried)
    choice = log2(len(state.legal_moves()) / len(right)) + 2 * (len(answers[0]) - 1)
    return {
        "id": hashlib.sha256(json.dumps(position).encode()).hexdigest()[:8],
        "theme": kind,
        "difficulty": _LEAST_DIFFICULTY[state.game] + 10 * round(140 * missed**0.5 + 2.5 * choice),
        "answers": answers,
        "tempting": wrong.moves,
        **outlook,
        "position": position,
        "cost": loss.cost if is_sure and len(answers) <= _MAX_ANSWERS else 0.0,
        "is_explained": bool(misses or gives),
    }


def _view(state: jt.State) -> jt.View:
    return state.view(state.to_move)


def _answers(start: jt.State, moves: list[str]) -> Iterator[list[str]]:
    """Yields every good way to finish the turn, the best one first."""
    turn = PuzzleTurn(start, moves)
    if turn.is_over:
        yield turn.moves
        return
    for one, cost in ranked(turn.state, _FOLLOW_UP, _FOLLOW_UPS):
        if cost < _FOLLOW_UP_TOLERANCE:
            yield from _answers(start, [*turn.moves, game_of(start).move(one.move)])


def _estimate(start: jt.State, moves: list[str]) -> Estimate:
    """Measures a turn afresh, since the search that picked it is biased in its favour."""
    view, line = PuzzleTurn(start, moves).plan_from(0)
    return estimate_of(compare(view, DEEP.times(0.3), finalists=0, played=line, seed=1), line)


def _outlook(answer: PuzzleTurn, best: Estimate, own: Estimate, loss: Loss) -> Json:
    """Near the end of Cacao a chance of 50% may be a certain shared win, so none is given."""
    found: Json = {} if loss.points is None else {"points": round(loss.points, 1)}
    position = answer.history.start.position()
    if "seats" not in position or position["seats"][answer.seat]["deck"]:
        return found | {"chances": [round(one.chance(one.seat), 3) for one in (best, own)]}
    return found | _ending(answer)


def _ending(answer: PuzzleTurn) -> Json:
    """Returns how the game ends, if no luck is left and the search can see all of the way."""
    state = answer.state.copy()
    position, seen = state.position(), kernel_of(state.view(answer.seat))
    if position["pile"] or any(seat["deck"] for seat in position["seats"]):
        return {}
    tree = ai_of(seen).tree(seen, 0)
    tree.start(seen.simplified())
    tree.run(DEEP.iterations or 0)
    if not tree.is_solved(0):
        return {}
    share = tree.values_of(0)[answer.seat]
    return {"ending": "win" if share > 0.99 else "shared" if share > 0.01 else "loss"}
