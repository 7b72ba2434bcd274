"""Players' seats and results. They are committed with the entry that changes them."""

import sqlalchemy as sa

from jungletable.club.history.accuracy import accuracies
from jungletable.club.results import result_of
from jungletable.club.schemas import PlayedGame
from jungletable.server.storage import accuracy, players, ratings, tournaments
from jungletable.server.storage.schema import player_results, results, seats, tables
from jungletable.tables import entries
from jungletable.tables.table import Table

_SEATING = (entries.Opened, entries.SeatChanged, entries.Claimed, entries.Closed)


def concerns_players(after: Table, entry: entries.Entry) -> bool:
    if isinstance(entry, entries.SeatChanged) and not entry.now.taken:
        return True  # a player may have left
    if _ends_tournament_game(after, entry):
        return True
    if not any(seat.player for seat in after.seats) or isinstance(entry, entries.Chatted):
        return False
    return isinstance(entry, _SEATING) or after.status == "over"


def _ends_tournament_game(after: Table, entry: entries.Entry) -> bool:
    is_play = isinstance(entry, entries.Moved | entries.Resigned)
    return bool(after.opening.tournament) and is_play and after.status == "over"


def store_seats_and_result(connection: sa.Connection, table: Table) -> None:
    """For a caller that holds `lock_players`."""
    seated = {seat.player: number for number, seat in enumerate(table.seats) if seat.player}
    connection.execute(seats.delete().where(seats.c.table_id == table.id))
    for player in [] if table.is_closed else players.living(connection, seated):
        row = {"seat": seated[player], "ended_at": table.ended_at}
        row |= {"is_creator": player == table.opening.creator}
        connection.execute(seats.insert().values(table_id=table.id, player_id=player, **row))
    if table.status == "over" and seated:
        _store_result(connection, table, seated)
    if table.status == "over" and table.opening.tournament:
        tournaments.store_result(connection, table)


def _store_result(connection: sa.Connection, table: Table, seated: dict[str, int]) -> None:
    """A game is rated when its result is first stored. Later, a claim may add a player to it."""
    result, of_table = result_of(table), results.c.table_id == table.id
    known = connection.scalar(sa.select(results.c.body).where(of_table))
    if known is None:
        connection.execute(results.insert().values(table_id=table.id, body=result))
    elif known["ended_at"] == result["ended_at"]:
        for player, number in seated.items():
            known["seats"][number]["player"] = player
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
