"""Finds where a name stands, and removes it from players and results."""

import json
from typing import Any

import sqlalchemy as sa

from jungletable.server.storage.schema import players, results, tables, tournament_entries
from jungletable.tables.entries import REMOVED
from jungletable.tables.moderation import is_name


def players_named(connection: sa.Connection, name: str) -> list[str]:
    return list(connection.scalars(sa.select(players.c.id).where(players.c.name == name)))


def remove_from_player(connection: sa.Connection, player: str, name: str) -> None:
    connection.execute(players.update().filter_by(id=player, name=name).values(name=REMOVED))


def tables_with(connection: sa.Connection, name: str) -> list[str]:
    query = sa.select(tables.c.id, tables.c.names)
    rows = connection.execute(query.where(tables.c.names.contains(name, autoescape=True)))
    return [table for table, names in rows if any(is_name(one, name) for one in names.split("\n"))]


def tournaments_with(connection: sa.Connection, name: str) -> list[str]:
    """Also some where it only begins another name."""
    query = sa.select(tournament_entries.c.tournament_id).distinct()
    return list(connection.scalars(query.where(_mentions(tournament_entries.c.body, name))))


def results_with(connection: sa.Connection, name: str) -> list[str]:
    """Also some where it only begins another name."""
    query = sa.select(results.c.table_id).where(_mentions(results.c.body, name))
    return list(connection.scalars(query))


def remove_from_results(connection: sa.Connection, table_ids: list[str], name: str) -> int:
    """Returns how many held it."""
    query = sa.select(results.c.table_id, results.c.body).where(results.c.table_id.in_(table_ids))
    count = 0
    for table_id, body in connection.execute(query).all():
        if named := [seat for seat in body["seats"] if is_name(seat["name"], name)]:
            for seat in named:
                seat["name"] = REMOVED
            connection.execute(results.update().filter_by(table_id=table_id).values(body=body))
            count += 1
    return count


def _mentions(column: sa.Column[Any], name: str) -> sa.ColumnElement[bool]:
    """Whether a string in the stored JSON begins with the name, escaped or not."""
    forms = {json.dumps(name, ensure_ascii=is_escaped)[:-1] for is_escaped in (True, False)}
    return sa.or_(*(sa.cast(column, sa.Text).contains(form, autoescape=True) for form in forms))
