"""One page of the tables, players, tournaments or results that the host looks for."""

import json
import math
import unicodedata
from typing import Any

import sqlalchemy as sa

from jungletable.club.host_schemas import HostPlayer, HostPlayers, HostResults
from jungletable.server.storage.schema import (
    player_results,
    player_tournaments,
    players,
    results,
    seats,
    tables,
    tournament_entries,
)

_PAGE_SIZE = 20


def pages_of(total: int) -> int:
    return max(1, math.ceil(total / _PAGE_SIZE))


def find_tables(
    connection: sa.Connection, sought: str, page: int
) -> tuple[int, list[tuple[str, float]]]:
    """How many there are, and this page's ids with the time of their last entry, latest first."""
    query = sa.select(tables.c.id, tables.c.updated_at)
    if sought:
        of_player = tables.c.id.in_(sa.select(seats.c.table_id).filter_by(player_id=sought))
        query = query.where(_holds(tables.c.names, sought) | (tables.c.id == sought) | of_player)
    latest = query.order_by(tables.c.updated_at.desc(), tables.c.id)
    rows = connection.execute(_page(latest, page))
    return _count(connection, query), [(row.id, row.updated_at) for row in rows]


def find_players(connection: sa.Connection, sought: str, page: int) -> HostPlayers:
    query = sa.select(players.c.id, players.c.name).where(players.c.name.is_not(None))
    if sought:
        query = query.where(_holds(players.c.name, sought) | (players.c.id == sought))
    found: list[HostPlayer] = []
    for player, name in connection.execute(_page(query.order_by("name", "id"), page)).all():
        games = _count(connection, sa.select(player_results).filter_by(player_id=player))
        found.append({"id": player, "name": name, "games": games})
    total = _count(connection, query)
    return {"total": total, "pages": pages_of(total), "players": found}


def find_tournaments(connection: sa.Connection, sought: str, page: int) -> tuple[int, list[str]]:
    """How many there are, and this page's ids. The one that a player entered last comes first."""
    own_id = tournament_entries.c.tournament_id
    query = sa.select(own_id).group_by(own_id)
    if sought:
        query = query.where(_holds_in_json(tournament_entries.c.body, sought) | (own_id == sought))
    entered = sa.select(sa.func.max(player_tournaments.c.added_at))
    entered = entered.where(player_tournaments.c.tournament_id == own_id)
    latest = query.order_by(entered.scalar_subquery().desc().nulls_last(), own_id)
    return _count(connection, query), list(connection.scalars(_page(latest, page)))


def find_results(connection: sa.Connection, sought: str, page: int) -> HostResults:
    """Those whose tables have been deleted, by a part of a name."""
    query = sa.select(results.c.table_id, results.c.body)
    query = query.where(~sa.exists().where(tables.c.id == results.c.table_id))
    if sought:
        query = query.where(_holds_in_json(results.c.body, sought))
    rows = connection.execute(_page(query.order_by(results.c.table_id), page))
    found, total = [row.body for row in rows], _count(connection, query)
    return {"total": total, "pages": pages_of(total), "results": found}


def _holds_in_json(column: sa.Column[Any], sought: str) -> sa.ColumnElement[bool]:
    """Whether the stored JSON has the text, escaped or not."""
    forms = {json.dumps(sought, ensure_ascii=is_escaped)[1:-1] for is_escaped in (True, False)}
    return sa.or_(*(sa.cast(column, sa.Text).icontains(form, autoescape=True) for form in forms))


def _holds(column: sa.Column[Any], sought: str) -> sa.ColumnElement[bool]:
    """In any case, and also if a Japanese keyboard typed it in full width."""
    forms = {sought, unicodedata.normalize("NFKC", sought)}
    return sa.or_(*(column.icontains(form, autoescape=True) for form in forms))


def _page(query: sa.Select[str, Any], page: int) -> sa.Select[str, Any]:
    return query.offset(page * _PAGE_SIZE).limit(_PAGE_SIZE)


def _count(connection: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(query.subquery())).scalar_one()
