"""The calls that search. Each is short, since the tables' calls wait in the same worker.

They are given views and records, never a table, so no secret reaches a bot.
"""

from jungletable.bots.levels import new_bot
from jungletable.games import load_view
from jungletable.study import hints
from jungletable.study.analysis_board import read_record
from jungletable.study.review import Review
from jungletable.study.schemas import Decision
from jungletable.support.fields import Json


def choose(
    level: str, position: Json, seat: int, seed: int | None = None, iterations: int | None = None
) -> str:
    return new_bot(level, seed, iterations=iterations).choose(load_view(position, seat))


def advise(position: Json, seat: int | None, asked: Json) -> object:
    return hints.answer(load_view(position, seat), **asked)


class Reviews:
    """Each call reviews one turn, so that a hint or a bot's move can come in between."""

    def __init__(self) -> None:
        self._running: dict[int, Review] = {}

    def start(self, review: int, record: str, depth: int = 0, stored: Json | None = None) -> Json:
        """`stored` has the `digest` and the `turns` of an earlier review."""
        work = Review(read_record(record), depth=depth, is_brief=True)
        if stored and stored["digest"] == work.digest:
            work.keep(stored["turns"])
        self._running[review] = work
        return {"outline": work.outline(), "digest": work.digest}

    def next(self, review: int) -> list[Decision]:
        return self._running[review].judge_next()

    def stop(self, review: int) -> None:
        self._running.pop(review, None)
