"""A table's game as a record file, with only the secrets that its reader may know."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from jungletable.core.internals import game_of, kernel_of
from jungletable.records.record import result_text
from jungletable.support.messages import say
from jungletable.tables.table import Table


def record_text(
    table: Table,
    seat: int | None,
    language: str,
    others: Iterable[int] = (),
    moves: int | None = None,
) -> str:
    """With the secrets of this seat and of the `others` that share its device."""
    history, outcome = table.history, table.outcome
    known = [one for one in (seat, *others) if table.viewer(one) is not None and one is not None]
    record = replace(table.setup, moves=history.moves_seen_by(*known)[:moves])
    record.names = [
        say(language, f"bot.level.{one.level}") if one.kind == "bot" else one.name or ""
        for one in table.seats
    ]
    record.seats = [str(one.level) if one.kind == "bot" else one.kind for one in table.seats]
    record.stand_ins = table.turnout.stand_ins
    record.title = table.opening.name or ""
    record.date = date.fromtimestamp(outcome.ended_at if outcome else table.opening.at).isoformat()
    if len(record.moves) == len(history.moves):
        record.result = _result_words(table, record.names, language)
        if outcome and (outcome.resigned or outcome.absent or outcome.is_ruled):
            record.places = tuple(outcome.places)
    if record.position is not None and table.status != "over":
        record.position = game_of(history.start).position(kernel_of(history.start), known)
    return record.text()


def _result_words(table: Table, names: list[str], language: str) -> str:
    resigned = zip(table.turnout.resigned, table.turnout.reasons, strict=True)
    parts = [result_text(table.history.state)]
    parts += [say(language, f"server.resigned_by.{why}", name=names[n]) for n, why in resigned]
    if table.ruling and table.opening.tournament:
        parts.append(say(language, "server.ruled"))
    return "; ".join(filter(None, parts))
