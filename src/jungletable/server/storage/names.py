"""Finds the copies of a person's name, and removes it from players and results."""

import sqlalchemy as sa

from jungletable.server.storage.schema import (
    entries,
    player_results,
    players,
    results,
    seats,
    tables,
)
from jungletable.tables.entries import REMOVED

_DAY = 86_400  # a rematch is opened as soon as it is named, or after a crash when next asked for


def remove_from_player(connection: sa.Connection, player: str) -> None:
    """A deleted player stays deleted."""
    living = (players.c.id == player) & players.c.name.is_not(None)
    connection.execute(players.update().where(living).values(name=REMOVED))


def tables_naming(connection: sa.Connection, player: str) -> list[str]:
    """The latest first. Of a deleted player, only the results still say where they sat."""
    sat = sa.union(
        *(sa.select(one.c.table_id).filter_by(player_id=player) for one in (seats, player_results))
    )
    query = sa.select(tables.c.id, tables.c.card).where(tables.c.id.in_(sat))
    return [
        table_id
        for table_id, card in connection.execute(query.order_by(tables.c.updated_at.desc()))
        if card and any(s["player"] == player and s["name"] != REMOVED for s in card["seats"])
    ]


def tables_before(
    connection: sa.Connection, rematch: str, opened_at: float, name: str
) -> list[str]:
    """The table whose rematch this is, and any where someone wrote its id in the chat.

    The name that was copied from there, and the time, keep the search short.
    """
    names = (tables.c.names.contains(one, autoescape=True) for one in (name, REMOVED))
    near = sa.select(tables.c.id).where(sa.or_(*names), tables.c.updated_at > opened_at - _DAY)
    mentions = sa.cast(entries.c.body, sa.Text).contains(rematch, autoescape=True)
    query = sa.select(entries.c.table_id).where(entries.c.table_id.in_(near), mentions)
    return list(connection.scalars(query.distinct()))


def players_in_result(connection: sa.Connection, table_id: str) -> list[str | None]:
    """By seat. Empty if there is no result."""
    body = connection.scalar(sa.select(results.c.body).filter_by(table_id=table_id))
    return [seat["player"] for seat in body["seats"]] if body else []


def remove_from_results(connection: sa.Connection, table_ids: list[str], who: str | int) -> None:
    """`who` is a player's id, or the number of a seat."""
    query = sa.select(results.c.table_id, results.c.body).where(results.c.table_id.in_(table_ids))
    for table_id, body in connection.execute(query).all():
        for number, seat in enumerate(body["seats"]):
            if who in (number, seat["player"]) and seat["name"] not in (None, REMOVED):
                seat["name"] = REMOVED
                connection.execute(results.update().filter_by(table_id=table_id).values(body=body))
