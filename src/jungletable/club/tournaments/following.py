"""How a table on screen and its tournament keep in step."""

from collections.abc import Iterator

from jungletable.club.tournaments import entries
from jungletable.club.tournaments.actions import result_of
from jungletable.club.tournaments.entrant import Link
from jungletable.club.tournaments.tournament import Tournament
from jungletable.tables import actions, seating
from jungletable.tables.entries import Closed, Entry, SeatChanged
from jungletable.tables.table import Table


def news(before: Table, after: Table) -> Iterator[entries.Entry]:
    """What a change at a table means to its tournament. Both are stored in one transaction."""
    if (outcome := after.outcome) and outcome != before.outcome and not outcome.is_ruled:
        yield result_of(after.id, outcome)
    if after.is_closed and not before.is_closed:
        yield entries.TablesClosed(tables=[after.id])
    for old, new in zip(before.seats, after.seats, strict=True):
        if old.player and old.token_hash and old.lent and not new.lent:
            yield entries.LinkStopped(hash=old.token_hash)


def next_step(tournament: Tournament, table: Table) -> Entry | None:
    """The next entry that the table lacks, or None once it agrees with the tournament.

    It can be asked for at any time, so it also mends a crash between the two.
    """
    return None if table.is_closed else next(filter(None, _steps(tournament, table)), None)


def _steps(tournament: Tournament, table: Table) -> Iterator[Entry | None]:
    for result in tournament.results.get(table.id, ())[-1:]:
        if result.by == "organiser" and result.resigned is not None:
            yield actions.rule(table, result.places)
    if table.id in tournament.unfinished and not table.outcome:
        yield Closed()
    for seat, is_removed in tournament.leavers.get(table.id, ()):
        yield actions.leave_tournament(table, seat, is_removed=is_removed)
    for seat, player in enumerate(tournament.find_table(table.id)[1]):
        if link := tournament.entrants[player].link:
            yield _follow_link(table, seat, link)


def _follow_link(table: Table, number: int, link: Link) -> Entry | None:
    seat = table.seats[number]
    if link.is_stopped:
        is_lent = seat.is_reissued and seat.token_hash == link.hash
        return SeatChanged(seat=number, now=seat.reclaimed()) if is_lent else None
    if link.hash in table.seats.retired or link.hash in seat.hashes:  # it was lent already
        return None
    return seating.lend(table, number, link.hash, link.lent)
