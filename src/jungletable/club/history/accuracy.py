"""A finished game's accuracy, from the review that is stored with it."""

from collections.abc import Sequence

from jungletable.club.history.schemas import FinishedGame
from jungletable.club.results import result_of
from jungletable.study.analysis_board import read_record
from jungletable.study.review import Review, sums
from jungletable.support.fields import Json
from jungletable.tables.errors import Conflict
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text


def accuracies(table: Table, stored: Json | None) -> Sequence[float | None]:
    """By seat. `stored` has a review's `digest` and `turns`, and counts only if that is whole."""
    if stored:
        review = Review(read_record(record_text(table, None, "en")))
        if (stored["digest"], len(stored["turns"])) == (review.digest, review.turn_count):
            decisions = [decision for turn in stored["turns"] for decision in turn]
            return list(sums(decisions, len(table.seats))["accuracy"])
    return [None] * len(table.seats)


def finished_game(table: Table, seat: int | None, stored: Json | None) -> FinishedGame:
    """For a browser to keep, when no player on a server keeps the game."""
    if table.status != "over":
        raise Conflict("club.not_over")
    accuracy = None if seat is None else accuracies(table, stored)[seat]
    return {**result_of(table), "seat": seat, "rating": None, "is_kept": True, "accuracy": accuracy}
