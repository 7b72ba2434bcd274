"""Copies each player's accuracy from a game's review to their result, which outlives the table."""

from collections.abc import Sequence

import sqlalchemy as sa

from jungletable.server.storage import players
from jungletable.server.storage.schema import player_results, reviews
from jungletable.support.fields import Json
from jungletable.tables.table import Table


def stored_review(connection: sa.Connection, table_id: str) -> Json | None:
    """The `digest` and `turns` of the review that anyone may see."""
    query = sa.select(reviews.c.digest, reviews.c.decisions).filter_by(table_id=table_id, seat=-1)
    rows = connection.execute(query).all()
    return {"digest": rows[0].digest, "turns": [row.decisions for row in rows]} if rows else None


def note(connection: sa.Connection, table: Table, accuracies: Sequence[float | None]) -> None:
    living = players.living(connection, [seat.player for seat in table.seats if seat.player])
    for seat, accuracy in zip(table.seats, accuracies, strict=True):
        if seat.player in living and accuracy is not None:
            own = player_results.update().filter_by(table_id=table.id, player_id=seat.player)
            connection.execute(own.values(accuracy=accuracy))
