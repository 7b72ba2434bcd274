"""Players' seats and results. They are committed with the entry that changes them."""

from collections.abc import Sequence

import sqlalchemy as sa

from jungletable.club.history.accuracy import accuracies
from jungletable.club.results import result_of
from jungletable.club.schemas import PlayedGame
from jungletable.club.tournaments import following
from jungletable.server.storage import accuracy, players, ratings, tournaments
from jungletable.server.storage.schema import player_results, results, seats, tables
from jungletable.support.fields import Json
from jungletable.tables import entries
from jungletable.tables.table import Table

_SEATING = (entries.Opened, entries.SeatChanged, entries.Claimed, entries.Closed)


def concerns_players(before: Table | None, after: Table, entry: entries.Entry) -> bool:
    if isinstance(entry, entries.SeatChanged) and not entry.now.taken:
        return True  # a player may have left
    has_players = any(seat.player for seat in after.seats)
    if not (has_players or after.opening.tournament):
        return False
    return isinstance(entry, _SEATING) or _has_new_outcome(before, after)


def _has_new_outcome(before: Table | None, after: Table) -> bool:
    return after.outcome != (before.outcome if before else None)


def store_seats_and_result(connection: sa.Connection, before: Table | None, table: Table) -> None:
    """For a caller that holds `lock_players`."""
    seated = {seat.player: number for number, seat in enumerate(table.seats) if seat.player}
    outcome, is_new = table.outcome, _has_new_outcome(before, table)
    connection.execute(seats.delete().where(seats.c.table_id == table.id))
    for player in [] if table.is_closed else players.living(connection, seated):
        row = {"seat": seated[player], "ended_at": outcome and outcome.ended_at}
        row |= {"is_creator": player == table.opening.creator}
        connection.execute(seats.insert().values(table_id=table.id, player_id=player, **row))
    if outcome and seated:
        _store_result(connection, table, seated, is_new)
    if before and (tournament := table.opening.tournament):
        for entry in following.news(before, table):
            tournaments.append(connection, tournament, entry)


def seat_rows(opened: Sequence[Table]) -> list[Json]:
    """For new tables of a tournament, whose players are seated from the start."""
    return [
        {"table_id": table.id, "player_id": seat.player, "seat": number, "is_creator": False}
        for table in opened
        for number, seat in enumerate(table.seats)
        if seat.player
    ]


def _store_result(
    connection: sa.Connection, table: Table, seated: dict[str, int], has_new_places: bool
) -> None:
    """A game is rated when its result is first stored.

    Later a claim may add a player to it, and a tournament's organiser may change its places.
    """
    result, of_table = result_of(table), results.c.table_id == table.id
    known = connection.scalar(sa.select(results.c.body).where(of_table))
    if known is None:
        connection.execute(results.insert().values(table_id=table.id, body=result))
    elif known["ended_at"] == result["ended_at"]:
        for stored, now in zip(known["seats"], result["seats"], strict=True):
            stored["player"] = now["player"]
            stored["place"] = now["place"] if has_new_places else stored["place"]
        connection.execute(results.update().where(of_table).values(body=known))
    else:
        return  # a rematch that was deleted has been opened again, and its first result stands
    listed = sa.select(player_results.c.player_id).where(player_results.c.table_id == table.id)
    for player in seated.keys() - set(connection.scalars(listed)):
        row = {"table_id": table.id, "player_id": player, "ended_at": result["ended_at"]}
        connection.execute(player_results.insert(), row)
    if review := accuracy.stored_review(connection, table.id):  # a guest has reviewed the game
        accuracy.note(connection, table, accuracies(table, review))
    if known is None and result["rated"]:
        ratings.rate_game(connection, result)


def games_of(
    connection: sa.Connection, player: str, skip: int = 0, most: int | None = None
) -> list[PlayedGame]:
    """The latest first."""
    query = (
        sa.select(results.c.body, player_results.c.rating, player_results.c.accuracy, tables.c.id)
        .select_from(player_results.join(results))
        .outerjoin(tables, tables.c.id == results.c.table_id)
        .where(player_results.c.player_id == player)
        .order_by(player_results.c.ended_at.desc(), player_results.c.table_id)
    )
    return [
        body
        | {
            "seat": [seat["player"] for seat in body["seats"]].index(player),
            "rating": rating,
            "accuracy": own_accuracy,
            "is_kept": table_id is not None,
        }
        for body, rating, own_accuracy, table_id in connection.execute(
            query.offset(skip).limit(most)
        )
    ]
