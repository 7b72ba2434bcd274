"""A plan is one player's moves in a row, within one turn. This reads, describes and judges it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jungletable.bots.budget import Budget
from jungletable.core.errors import IllegalMove
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.move import Event
from jungletable.core.view import View
from jungletable.study import schemas
from jungletable.study.compare import Estimate, compare, estimate_of
from jungletable.study.mistakes import difference
from jungletable.study.verdicts import Loss, loss_of
from jungletable.support.errors import Refusal

Cancelled = Callable[[], bool]


def never() -> bool:
    return False


def check_is_due(view: View) -> None:
    if not view.legal_moves():
        raise Refusal("bot.not_to_move")


def read_plan(view: View, moves: Sequence[str]) -> list[int]:
    """Raises `IllegalMove`, with the reason, unless the seat may play these moves in a row."""
    check_is_due(view)
    state, line = view.sample(0), []
    for move in moves:
        if state.to_move != view.seat:
            raise IllegalMove("study.long_line")
        line.append(code_of(state, move))
        state.play(move)
    return line


def within_turn(view: View, line: Sequence[int]) -> tuple[int, ...]:
    """Cuts a line where a choice in a rival's turn runs on into the seat's own turn."""
    kernel = kernel_of(view).sample(0)
    for count, code in enumerate(line):
        if kernel.turn != kernel_of(view).turn:
            return tuple(line[:count])
        kernel.play(code)
    return tuple(line)


def describe(view: View, line: Sequence[int]) -> schemas.TurnPlan:
    """Returns the moves of a plan as text and as fields, and the facts about exactly that plan."""
    game, kernel, line = game_of(view), kernel_of(view).sample(0), within_turn(view, line)
    steps = list[Event]()
    for code in line:
        steps.append(game.events(kernel, code)[0])
        kernel.play(code)
    moves: list[str] = [game.move(code) for code in line]
    reasons = game.coach.move_facts(kernel_of(view), line)
    return {"move": moves[0], "line": moves, "steps": steps, "reasons": reasons}


def advice(view: View, estimate: Estimate) -> schemas.Advice:
    chance, lead = estimate.prospect
    return {
        **describe(view, estimate.line),
        "chance": round(chance, 4),
        "lead": None if lead is None else round(lead, 1),
    }


@dataclass(frozen=True)
class Judgement:
    """A plan beside the best one, which is the plan itself if none is better."""

    view: View
    own: Estimate
    best: Estimate

    @property
    def loss(self) -> Loss:
        return loss_of(self.own, self.best)

    def json(self) -> schemas.Judgement:
        """With a verdict come the `kind` of mistake, and what the plan `misses` and `gives`."""
        found = figures(self.loss)
        if not self.loss.verdict:
            return {**found, "kind": None, "misses": None, "gives": None}
        lines = (within_turn(self.view, one.line) for one in (self.own, self.best))
        kind, misses, gives = difference(self.view, *lines)
        return {**found, "kind": kind, "misses": misses, "gives": gives}


def judge(
    view: View,
    played: Sequence[int],
    budget: Budget,
    seed: int = 0,
    cancelled: Cancelled = never,
    among: Sequence[int] | None = None,
) -> Judgement:
    """`played` is a plan, or its first moves, which are then completed as well as can be."""
    estimates = compare(view, budget, played=played, seed=seed, cancelled=cancelled, among=among)
    own, best = estimate_of(estimates, played), estimates[0]
    return Judgement(view, own, best if loss_of(own, best).cost else own)


def figures(loss: Loss) -> schemas.Figures:
    points = None if loss.points is None else round(max(0.0, loss.points), 1)
    size, error = round(max(0.0, loss.size), 4), round(loss.error, 4)
    return {"loss": size, "error": error, "points": points, "verdict": loss.verdict}
