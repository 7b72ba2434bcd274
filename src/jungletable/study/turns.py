"""Splits a record into the turns that a review judges, and judges one of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from jungletable.bots.budget import Budget
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.move import CHANCE
from jungletable.core.view import View
from jungletable.records.record import Record
from jungletable.study.plans import Cancelled, Judgement, advice, figures, judge, never, within_turn
from jungletable.study.schemas import Decision, ReviewedTurn
from jungletable.study.verdicts import VERDICTS, Loss

_FIRST_LOOK = 0.3  # of a turn's budget
_DOUBTFUL = VERDICTS["inaccuracy"] / 2  # from this cost on, a turn gets its whole budget


@dataclass(frozen=True)
class Turn:
    """One player's moves in a row, from the first that was a real choice."""

    index: int  # of the first, among the record's moves
    line: tuple[int, ...]
    choices: dict[int, View]  # what the player knew at each real choice, by its place in the line
    is_guessed: bool  # whether that player's secrets are

    def decisions(
        self, budget: Budget, seed: int, depth: int, cancelled: Cancelled = never
    ) -> list[Decision]:
        """Returns one decision for each real choice. The first also holds the whole `turn`.

        A choice is charged with what the rest of the turn lost from there on, less what it lost
        from the next choice on.
        """
        seed = (seed * 1_000_003 + self.index * 16) % 2**32
        first, among = self.choices[0], None
        if self.is_guessed:
            among = game_of(first).surely_possible(kernel_of(first), self.line[0])
        whole = judge(first, self.line, budget.times(_FIRST_LOOK), seed, cancelled, among)
        if whole.loss.cost >= _DOUBTFUL:  # the verdict must not rest on the look that raised it
            whole = judge(first, self.line, budget, seed + 1, cancelled, among)
        parts = [whole]
        for place, view in list(self.choices.items())[1:]:
            if parts[-1].loss.verdict:
                rest = self.line[place:]
                parts.append(judge(view, rest, budget.times(_FIRST_LOOK), seed + 2, cancelled))
        found = [self._decision(number, parts) for number in range(len(self.choices))]
        found[0]["turn"] = _summary(whole, self.line, depth)
        return found

    def _decision(self, number: int, parts: list[Judgement]) -> Decision:
        place, view = list(self.choices.items())[number]
        game, whole, played = game_of(view), parts[0], self.line[place]
        best, loss = played, Loss(0.0, 0.0, None if whole.loss.points is None else 0.0)
        if number < len(parts) and parts[number].best.move != played:
            best, loss = parts[number].best.move, parts[number].loss
            loss = loss.without(parts[number + 1].loss) if number + 1 < len(parts) else loss
        shown = (parts[number].best, parts[number].own) if loss.verdict else ()
        return {
            **figures(loss),
            "index": self.index + place,
            "seat": kernel_of(view).actor,
            "played": game.move(played),
            "best": game.move(best),
            "chances": [round(whole.own.chance(seat), 4) for seat in range(view.players)],
            "advice": [advice(view, one) for one in shown],
            "turn": None,
        }


def _summary(judged: Judgement, line: tuple[int, ...], depth: int) -> ReviewedTurn:
    view, loss = judged.view, judged.loss
    played, best = (
        [str(game_of(view).move(code)) for code in within_turn(view, one)]
        for one in (line, judged.best.line)
    )
    return {
        **judged.json(),
        "played": played,
        "best": best,
        "cost": round(loss.cost, 4),
        "accuracy": round(loss.accuracy(view.players), 1),
        "advice": [advice(view, one) for one in (judged.best, judged.own)] if loss.verdict else [],
        "depth": depth,
    }


def turns_of(record: Record) -> Iterator[Turn]:
    """What a bot played for a person is nobody's turn."""
    stand_ins, guessed = set(record.stand_ins), _guessed_seats(record)
    for _, run in groupby(_moves(record), key=lambda move: (move[0], move[1] in stand_ins)):
        moves = [move[1:] for move in run if move[1] not in stand_ins]
        while moves and moves[0][2] is None:
            del moves[0]
        if moves:
            choices = {place: view for place, (_, _, view) in enumerate(moves) if view}
            is_guessed = kernel_of(choices[0]).actor in guessed
            yield Turn(moves[0][0], tuple(code for _, code, _ in moves), choices, is_guessed)


def _guessed_seats(record: Record) -> set[int | None]:
    """All of them, if the record says only that hands are guessed, and not whose."""
    state, seats = record.start(), set[int | None]()
    for index, move in enumerate(record.moves if record.guessed else []):
        if index in record._guesses:  # noqa: SLF001 - kept out of the public names
            seats.add(game_of(state).secret_seat(kernel_of(state)))
        state.play(move)
    return seats or set(range(record.players) if record.guessed else ())


def _moves(record: Record) -> Iterator[tuple[object, int, int, View | None]]:
    """Yields each move's actor and turn, index and code, and the view if it was a real choice."""
    state = record.start()
    for index, move in enumerate(record.moves):
        seat, code = state.to_move, code_of(state, move)
        is_choice = seat != CHANCE and len(state.legal_moves()) > 1
        yield (seat, kernel_of(state).turn), index, code, state.view(seat) if is_choice else None
        state.play(move)
