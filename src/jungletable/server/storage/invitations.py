"""A player's recent rivals, and the invitations between them."""

from typing import Any

import sqlalchemy as sa

from jungletable.club.schemas import Invitation, Invitations, RecentRival, StoredInvitation
from jungletable.server.storage import pushes
from jungletable.server.storage.schema import (
    invitations,
    player_results,
    players,
    results,
    seats,
    tables,
)
from jungletable.tables.errors import NotAllowed

_GAMES_FOR_RIVALS = 100
_SHOWN = 20  # invitations


def rivals(connection: sa.Connection, player: str) -> list[RecentRival]:
    """The latest first, each with the game that the two played last."""
    latest = (
        sa.select(results.c.body)
        .join(player_results)
        .where(player_results.c.player_id == player)
        .order_by(player_results.c.ended_at.desc())
        .limit(_GAMES_FOR_RIVALS)
    )
    games: dict[str, str] = {}
    for result in connection.scalars(latest):
        for seat in result["seats"]:
            if seat["player"] not in (None, player):
                games.setdefault(seat["player"], result["game"])
    named = sa.select(players.c.id, players.c.name).where(players.c.id.in_(games))
    names = {rival: name for rival, name in connection.execute(named) if name}
    return [{"id": id_, "name": names[id_], "game": games[id_]} for id_ in games if id_ in names]


def invite(connection: sa.Connection, table_id: str, host: str, player: str, now: float) -> None:
    """Only rivals can be invited, so strangers send nothing. Asking again changes nothing."""
    if all(rival["id"] != player for rival in rivals(connection, host)):
        raise NotAllowed("club.not_a_rival")
    key = {"table_id": table_id, "player_id": player}
    if connection.execute(invitations.select().filter_by(**key)).first():
        return
    connection.execute(invitations.insert().values(**key, host_id=host, is_declined=False))
    pushes.add(connection, player, table_id, None, -1, now)


def decline(connection: sa.Connection, table_id: str, player: str) -> None:
    own = invitations.update().filter_by(table_id=table_id, player_id=player)
    connection.execute(own.values(is_declined=True))


def overview(connection: sa.Connection, player: str) -> Invitations:
    sent = invitations.select().join(tables).where(invitations.c.host_id == player)
    sent = sent.where(tables.c.status == "waiting")
    return {
        "rivals": rivals(connection, player),
        "received": _received(connection, player),
        "sent": [_stored(row) for row in connection.execute(sent)],
    }


def all_of(connection: sa.Connection, player: str) -> list[StoredInvitation]:
    return [
        _stored(row) for row in connection.execute(invitations.select().where(_concerns(player)))
    ]


def forget(connection: sa.Connection, player: str) -> None:
    connection.execute(invitations.delete().where(_concerns(player)))


def _concerns(player: str) -> sa.ColumnElement[bool]:
    return (invitations.c.player_id == player) | (invitations.c.host_id == player)


def _stored(row: sa.Row[*tuple[Any, ...]]) -> StoredInvitation:
    table, player, host, is_declined = row
    return {"table": table, "player": player, "host": host, "is_declined": is_declined}


def _received(connection: sa.Connection, player: str) -> list[Invitation]:
    """To the tables that still have a free seat and their host, but not yet the player."""

    def is_seated(who: sa.ColumnElement[str]) -> sa.Exists:
        return sa.exists().where(seats.c.table_id == tables.c.id, seats.c.player_id == who)

    query = (
        sa.select(tables.c.card, players.c.name)
        .select_from(invitations.join(tables).join(players, players.c.id == invitations.c.host_id))
        .where(invitations.c.player_id == player, ~invitations.c.is_declined)
        .where(tables.c.status == "waiting", is_seated(invitations.c.host_id))
        .where(~is_seated(invitations.c.player_id))
        .order_by(tables.c.updated_at.desc())
    )
    rows = connection.execute(query.limit(_SHOWN))
    return [card | {"host": name} for card, name in rows if card]
