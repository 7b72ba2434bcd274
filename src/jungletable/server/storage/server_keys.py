"""The server's own secret keys. Every process uses the same, and backups keep them."""

from collections.abc import Callable

import sqlalchemy as sa

from jungletable.server.storage.schema import server_keys


def server_key(connection: sa.Connection, name: str, make: Callable[[], str]) -> str:
    """Made when it is first needed, by a caller that holds `lock_players`."""
    value = connection.scalar(sa.select(server_keys.c.value).where(server_keys.c.name == name))
    if value is None:
        connection.execute(server_keys.insert().values(name=name, value=(value := make())))
    return str(value)
