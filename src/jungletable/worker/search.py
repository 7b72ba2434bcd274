"""The calls that take long. A second worker runs them, so that the tables always answer at once.

They are given views and records, never a table, so no secret reaches a bot.
"""

from jungletable.bots.levels import new_bot
from jungletable.games import load_view
from jungletable.study import hints
from jungletable.study.analysis_board import read_record
from jungletable.study.review import USUAL_SECONDS, Review
from jungletable.support.fields import Json


def choose(
    level: str, position: Json, seat: int, seed: int | None = None, iterations: int | None = None
) -> str:
    return new_bot(level, seed, iterations=iterations).choose(load_view(position, seat))


def advise(position: Json, seat: int | None, move: str | None) -> Json:
    view = load_view(position, seat)
    return hints.hint(view) if move is None else hints.coach(view, move)


class Reviews:
    """Each call reviews one decision, so that a hint or a bot's move can come in between."""

    def __init__(self) -> None:
        self._running: dict[int, Review] = {}

    def start(self, review: int, record: str) -> Json:
        self._running[review] = Review(read_record(record), USUAL_SECONDS)
        return self._running[review].outline()

    def next(self, review: int) -> Json | None:
        return self._running[review].judge_next()

    def stop(self, review: int) -> None:
        self._running.pop(review, None)
