"""Players: making and deleting one, and finding their tables."""

from collections.abc import Collection

import sqlalchemy as sa

from jungletable.club.players import hash_code, new_device_code, new_id
from jungletable.club.schemas import Me, OwnTable, SignedIn
from jungletable.server.storage import devices, invitations, schema
from jungletable.server.storage.devices import Caller
from jungletable.server.storage.ratings import ratings_of
from jungletable.server.storage.schema import player_results, players, results, seats, tables
from jungletable.support.fields import Json

_FINISHED_TABLES = 20


def create(connection: sa.Connection, name: str, label: str, now: float) -> SignedIn:
    player = new_id()
    connection.execute(players.insert().values(id=player, name=name))
    return {"id": player, "name": name, "key": devices.add(connection, player, label, now)}


def change(connection: sa.Connection, /, player: str, **values: object) -> None:
    """A call that was under way when the player was deleted changes nothing."""
    own = (players.c.id == player) & players.c.name.is_not(None)
    connection.execute(players.update().where(own).values(**values))


def new_code(connection: sa.Connection, player: str, until: float) -> str:
    """It signs one device in. The one before it stops."""
    code = new_device_code()
    change(connection, player, device_code_hash=hash_code(code), device_code_until=until)
    return code


def living(connection: sa.Connection, ids: Collection[str]) -> set[str]:
    """Those of these players who have not been deleted."""
    query = sa.select(players.c.id).where(players.c.id.in_(ids), players.c.name.is_not(None))
    return set(connection.scalars(query))


def forget_seats(connection: sa.Connection, player: str, ids: list[str]) -> None:
    """At these tables. Those at which no other person sat go too."""
    cards = connection.execute(sa.select(tables.c.id, tables.c.card).where(tables.c.id.in_(ids)))
    alone = [table_id for table_id, card in cards if _is_alone(card)]
    connection.execute(tables.delete().where(tables.c.id.in_(alone)))
    connection.execute(seats.delete().where(seats.c.table_id.in_(ids), seats.c.player_id == player))


def forget_results(connection: sa.Connection, player: str, ids: list[str]) -> None:
    """Of these tables. The rivals keep theirs, without the player's accuracy."""
    query = sa.select(results.c.table_id, results.c.body).where(results.c.table_id.in_(ids))
    alone = [table_id for table_id, body in connection.execute(query) if _is_alone(body)]
    connection.execute(results.delete().where(results.c.table_id.in_(alone)))
    own = player_results.update().where(player_results.c.table_id.in_(ids))
    connection.execute(own.filter_by(player_id=player).values(accuracy=None))


def _is_alone(game: Json | None) -> bool:
    if game is None or game.get("tournament"):
        return False
    return sum(seat["kind"] == "human" for seat in game["seats"]) == 1


def delete(connection: sa.Connection, player: str) -> None:
    """After `forget_seats` and `forget_results`, so that only a game begun meanwhile is left."""
    latest = table_ids(connection, player)
    forget_seats(connection, player, latest)
    forget_results(connection, player, latest)
    for table in (schema.devices, schema.learning, schema.player_tournaments):
        connection.execute(table.delete().where(table.c.player_id == player))
    devices.note_sign_out(connection)
    invitations.forget(connection, player)
    change(connection, player, **{column.name: None for column in players.c if column.nullable})


def overview(connection: sa.Connection, caller: Caller) -> Me:
    player = caller.player
    recovery = connection.scalar(sa.select(players.c.recovery_hash).where(players.c.id == player))
    return {
        "id": player,
        "name": caller.name,
        "ratings": ratings_of(connection, player),
        "tables": tables_of(connection, player),
        "has_recovery_code": recovery is not None,
    }


def table_ids(connection: sa.Connection, player: str) -> list[str]:
    return list(connection.scalars(sa.select(seats.c.table_id).where(seats.c.player_id == player)))


def result_ids(connection: sa.Connection, player: str) -> list[str]:
    query = sa.select(player_results.c.table_id).filter_by(player_id=player)
    return list(connection.scalars(query))


def listed_table_ids(connection: sa.Connection, player: str) -> list[str]:
    """The unfinished ones, and the last to finish."""
    own = sa.select(seats.c.table_id).filter_by(player_id=player)
    running = own.where(seats.c.ended_at.is_(None))
    finished = own.where(seats.c.ended_at.is_not(None)).order_by(seats.c.ended_at.desc())
    return [*connection.scalars(running), *connection.scalars(finished.limit(_FINISHED_TABLES))]


def tables_of(connection: sa.Connection, player: str) -> list[OwnTable]:
    columns = tables.c.card, tables.c.to_move, tables.c.due_at, tables.c.updated_at
    own = sa.select(*columns, seats.c.seat, seats.c.is_creator, player_results.c.rating_change)
    same = (player_results.c.table_id == seats.c.table_id) & (player_results.c.player_id == player)
    own = own.select_from(seats.join(tables).outerjoin(player_results, same))
    own = own.where(seats.c.player_id == player)
    running = own.where(seats.c.ended_at.is_(None)).order_by(tables.c.updated_at.desc())
    finished = own.where(seats.c.ended_at.is_not(None)).order_by(seats.c.ended_at.desc())
    return [
        row.card
        | {
            "seat": row.seat,
            "my_move": row.to_move == row.seat,
            "deadline": None if row.to_move is None else row.due_at,
            "updated_at": row.updated_at,
            "is_creator": row.is_creator,
            "rating_change": row.rating_change,
        }
        for query in (running, finished.limit(_FINISHED_TABLES))
        for row in connection.execute(query)
    ]
