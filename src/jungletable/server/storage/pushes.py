"""Devices' subscriptions to Web Push, and the outbox of messages for them.

A message enters the outbox in the transaction of the entry that causes it, so a restart loses none.
A process deletes it before it sends it, so no other process sends it again.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from jungletable.server.storage.schema import (
    devices,
    invitations,
    players,
    pushes,
    subscriptions,
    tables,
)
from jungletable.support.fields import Json
from jungletable.tables.schemas import Card

_SUBSCRIBED = sa.select(devices.c.player_id).join(subscriptions)
_SUBSCRIBED = _SUBSCRIBED.where(devices.c.player_id.in_(sa.bindparam("players")))


class Push(NamedTuple):
    device_id: str
    table_id: str
    seat: int | None  # whose turn it is, or None for an invitation
    number: int
    made_at: float
    tries: int
    endpoint: str
    keys: Json
    language: str
    card: Card | None  # none once the table is closed
    to_move: int | None
    host: str | None  # who invites

    @property
    def is_current(self) -> bool:
        if self.card is None:
            return False
        if self.seat is None:
            return self.host is not None and self.card["status"] == "waiting"
        return self.seat == self.to_move


def subscribe(
    connection: sa.Connection, device: str, endpoint: str, keys: Json, language: str
) -> None:
    """A browser has one subscription, which goes with the device that it signed in as last."""
    own = subscriptions.c.device_id == device
    connection.execute(subscriptions.delete().where(subscriptions.c.endpoint == endpoint, ~own))
    row = {"endpoint": endpoint, "browser_keys": keys, "language": language}
    is_known = connection.execute(subscriptions.update().where(own).values(row)).rowcount
    if not is_known and connection.scalar(sa.select(devices.c.id).where(devices.c.id == device)):
        connection.execute(subscriptions.insert().values(device_id=device, **row))


def unsubscribe(connection: sa.Connection, device: str, endpoint: str | None = None) -> None:
    """With an endpoint, a newer subscription of the device stays."""
    gone = subscriptions.delete().where(subscriptions.c.device_id == device)
    connection.execute(gone.where(subscriptions.c.endpoint == endpoint) if endpoint else gone)


def subscriptions_of(connection: sa.Connection, player: str) -> list[Json]:
    """Without their keys, which are the devices' secrets."""
    columns = devices.c.id.label("device"), subscriptions.c.endpoint, subscriptions.c.language
    query = (
        sa.select(*columns)
        .select_from(subscriptions.join(devices))
        .where(devices.c.player_id == player)
    )
    return [dict(row) for row in connection.execute(query).mappings()]


def subscribed(connection: sa.Connection, players: Collection[str]) -> set[str]:
    """Those of them who have a subscription."""
    return set(connection.scalars(_SUBSCRIBED, {"players": list(players)})) if players else set()


def add(
    connection: sa.Connection, player: str, table_id: str, seat: int | None, number: int, at: float
) -> None:
    """One for each subscribed device. It replaces an unsent one about the same table."""
    query = sa.select(subscriptions.c.device_id).join(devices).where(devices.c.player_id == player)
    # The lock keeps a subscription from being deleted before its row is written.
    query = query.with_for_update(read=True, key_share=True, of=subscriptions)
    for device in connection.scalars(query).all():
        row = {"device_id": device, "table_id": table_id}
        connection.execute(pushes.delete().filter_by(**row))
        connection.execute(
            pushes.insert().values(**row, seat=seat, number=number, made_at=at, due_at=at, tries=0)
        )


def due(connection: sa.Connection, now: float) -> list[Push]:
    invitation = sa.and_(
        invitations.c.table_id == pushes.c.table_id,
        invitations.c.player_id == devices.c.player_id,
        ~invitations.c.is_declined,
    )
    query = (
        sa.select(*(pushes.c[name] for name in Push._fields[:6]))
        .add_columns(
            subscriptions.c.endpoint, subscriptions.c.browser_keys, subscriptions.c.language
        )
        .add_columns(tables.c.card, tables.c.to_move, players.c.name)
        .select_from(pushes.join(subscriptions).join(devices).join(tables))
        .outerjoin(invitations, invitation)
        .outerjoin(players, players.c.id == invitations.c.host_id)
        .where((pushes.c.due_at <= now) | (pushes.c.tries == 0))  # a clock may have been set back
        .order_by(pushes.c.due_at)
    )
    return [Push(*row) for row in connection.execute(query)]


def claim(connection: sa.Connection, wanted: Sequence[Push]) -> list[Push]:
    """Takes them out of the outbox, and returns those that no other process has taken."""
    return [
        push
        for push in wanted
        if connection.execute(
            pushes.delete().filter_by(**_key(push), number=push.number, tries=push.tries)
        ).rowcount
    ]


def put_back(connection: sa.Connection, push: Push, due_at: float) -> None:
    """For another try, unless the table has changed since or the device has unsubscribed."""
    is_same = sa.exists().where(tables.c.id == push.table_id, tables.c.to_move == push.seat)
    is_subscribed = sa.exists().where(subscriptions.c.device_id == push.device_id)
    is_replaced = sa.select(pushes).filter_by(**_key(push)).exists()
    if connection.scalar(sa.select(is_same & is_subscribed & ~is_replaced)):
        row = {"seat": push.seat, "number": push.number, "made_at": push.made_at}
        connection.execute(
            pushes.insert().values(**_key(push), **row, due_at=due_at, tries=push.tries + 1)
        )


def _key(push: Push) -> Json:
    return {"device_id": push.device_id, "table_id": push.table_id}


def add_first_turns(connection: sa.Connection, turns: Mapping[str, Json]) -> None:
    """For many new tables at once. `turns` has each player's `table_id`, `seat` and `made_at`."""
    query = sa.select(subscriptions.c.device_id, devices.c.player_id).join(devices)
    query = query.where(devices.c.player_id.in_(turns))
    query = query.with_for_update(read=True, key_share=True, of=subscriptions)
    rows = [
        turns[player] | {"device_id": device, "due_at": turns[player]["made_at"]}
        for device, player in connection.execute(query)
    ]
    if rows:
        connection.execute(pushes.insert().values(number=0, tries=0), rows)
