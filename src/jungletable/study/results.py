"""`analyse` and `review`, and what they return."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import SystemRandom

from jungletable.bots.budget import Budget
from jungletable.bots.levels import read_budget
from jungletable.core.drawing import seat_letter, sketch_of
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import Move
from jungletable.core.view import View
from jungletable.records.record import Record
from jungletable.study import review as reviews
from jungletable.study.compare import best_plans
from jungletable.study.plans import check_is_due, within_turn
from jungletable.support.fields import Field, Json
from jungletable.support.messages import say

_ANALYSIS = Budget(1.0)
_CANDIDATES = 5
_COSTLIEST = 8


@dataclass(frozen=True)
class Candidate:
    """A move, with the plan that it starts and the seat's chance to win by that plan."""

    move: Move
    chance: float
    lead: float | None  # the expected final margin, if the game has points
    line: list[Move]
    reasons: list[str]


@dataclass(frozen=True)
class Analysis:
    moves: list[Candidate]
    _view: View = field(repr=False, compare=False)

    def _repr_html_(self) -> str:
        rows = (
            (", ".join(one.line), f"{one.chance:.1%}", one.lead, ", ".join(one.reasons))
            for one in self.moves
        )
        board = sketch_of(game_of(self._view), kernel_of(self._view), [self._view.seat or 0]).svg()
        return board + _table(("line", "chance", "lead", "reasons"), rows)


@dataclass(frozen=True)
class Decision:
    """One real choice. The attributes are the keys in `review --json`."""

    index: int
    seat: int
    played: Move
    best: Move
    loss: float
    points: float | None
    error: float = field(repr=False)
    verdict: str | None
    chances: list[float] = field(repr=False)
    advice: list[Json] = field(repr=False)
    turn: Json | None = field(repr=False)


@dataclass(frozen=True)
class Review:
    """The attributes are the keys in `review --json`."""

    accuracy: list[float | None]
    weakness: list[str | None]
    given_away: list[float]
    luck: list[float]
    count: int
    guessed: bool = field(repr=False)
    rough: bool = field(repr=False)
    decisions: list[Decision] = field(repr=False)
    graph: list[Json] = field(repr=False)
    _names: list[str] = field(repr=False, compare=False)

    def _repr_html_(self) -> str:
        seats = zip(
            self._names, self.accuracy, self.weakness, self.given_away, self.luck, strict=True
        )
        turns = [(one, one.turn) for one in self.decisions if one.turn and one.turn["verdict"]]
        costliest = (
            (
                one.index,
                self._names[one.seat],
                turn["verdict"],
                turn["loss"],
                turn["points"],
                ", ".join(turn["played"]),
                ", ".join(turn["best"]),
                turn["kind"],
            )
            for one, turn in sorted(turns, key=lambda pair: -pair[1]["cost"])[:_COSTLIEST]
        )
        headings = ("index", "player", "verdict", "loss", "points", "played", "best", "kind")
        sums = _table(("player", "accuracy", "weakness", "given away", "luck"), seats)
        return sums + _table(headings, costliest)


def analyse(
    view: View,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int | None = None,
) -> Analysis:
    """Returns the best few moves of the view's seat, which must be the one to move."""
    if not isinstance(view, View):
        raise Field(view, "view").refuse("study.not_view")
    check_is_due(view)
    budget, game = _budget(seconds, iterations) or _ANALYSIS, game_of(view)
    found = []
    for one in best_plans(view, budget, _CANDIDATES, _seed(seed)):
        line, (chance, lead) = [game.move(code) for code in one.line], one.prospect
        facts = game.coach.move_facts(kernel_of(view), within_turn(view, one.line))
        reasons = [say("en", f["code"], **f, name=seat_letter(f.get("seat", 0))) for f in facts]
        found.append(Candidate(line[0], round(chance, 3), lead and round(lead, 1), line, reasons))
    return Analysis(found, view)


def review(
    record: Record,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int | None = None,
) -> Review:
    """Judges every real choice. `seconds` is for the whole record, and `iterations` for a turn."""
    if not isinstance(record, Record):
        raise Field(record, "record").refuse("study.not_record")
    work = reviews.Review(record, _budget(seconds, iterations), seed=_seed(seed))
    outline: Json = {**work.outline()}
    decisions = [decision for turn in iter(work.judge_next, []) for decision in turn]
    given = dict(enumerate(record.names))
    return Review(
        **outline | reviews.sums(decisions, record.players),
        decisions=[Decision(**Json(decision)) for decision in decisions],
        _names=[given.get(seat) or seat_letter(seat) for seat in range(record.players)],
    )


def _budget(seconds: float | None, iterations: int | None) -> Budget | None:
    return None if seconds is None and iterations is None else read_budget(seconds, iterations)


def _seed(seed: int | None) -> int:
    if seed is None:
        return SystemRandom().getrandbits(31)
    return Field(seed, "seed").integer(-(2**128), 2**128) % 2**31


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    import html  # here, because the offline app leaves this module out

    def row(tag: str, cells: Sequence[object]) -> str:
        texts = (html.escape("" if cell is None else str(cell)) for cell in cells)
        return f"<tr>{''.join(f'<{tag}>{text}</{tag}>' for text in texts)}</tr>"

    return f"<table>{row('th', headings)}{''.join(row('td', cells) for cells in rows)}</table>"
