"""The next player's likeliest reply to a plan, from what the asking seat may know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from jungletable.bots.budget import Budget
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import CHANCE, Event
from jungletable.core.state import State
from jungletable.core.view import View
from jungletable.study.compare import compare
from jungletable.study.plans import Cancelled, describe, never
from jungletable.study.schemas import Reply

_TRIALS = 12  # each with other hands and draws; a multiple of the die's sides
_PASSING = Budget(iterations=8)  # for the choices that are left in the asker's turn


def likeliest_reply(
    view: View, line: Sequence[int], budget: Budget, cancelled: Cancelled = never
) -> Reply | None:
    """Returns the reply, its `seat`, and the `share` of trials in which it was made at that place.

    There is none if the game ends first.
    """
    by_place = defaultdict[object, list[Reply]](list)
    for trial, state in enumerate(_next_turns(view, line)):
        if cancelled() or state.to_move is None:
            continue
        seen = state.view(state.to_move)
        best, *_ = compare(seen, budget.times(1 / _TRIALS), seed=trial, cancelled=cancelled)
        reply: Reply = {**describe(seen, best.line), "seat": state.to_move, "share": 0}
        by_place[_place(reply["steps"][0])].append(reply)
    if not by_place:
        return None
    replies = max(by_place.values(), key=len)
    lines = [reply["line"] for reply in replies]
    reply = max(replies, key=lambda one: lines.count(one["line"]))
    # Drawbacks are worded for the player who makes the move.
    merits = [fact for fact in reply["reasons"] if "drawback" not in fact]
    return reply | {"reasons": merits, "share": round(len(replies) / _TRIALS, 2)}


def _next_turns(view: View, line: Sequence[int]) -> Iterator[State]:
    """Yields states in which the player after the one whose turn it is has to choose."""
    game, turn = game_of(view), kernel_of(view).turn
    for trial in range(_TRIALS):
        state, rng = view.sample(trial), Random(trial)
        for code in line:
            state.play(game.move(code))
        while state.to_move == CHANCE or (
            state.to_move is not None and kernel_of(state).turn == turn
        ):
            if state.to_move != CHANCE:
                state.play(game.move(compare(state.view(state.to_move), _PASSING)[0].move))
            elif len(set((odds := state.chances()).values())) == 1 and not game.has_secrets:
                state.play(list(odds)[trial % len(odds)])  # each side of a die as often
            else:
                state.play_chance(rng)
        yield state


def _place(move: Event) -> object:
    return move.get("square", (move.get("first"), move.get("last")))
