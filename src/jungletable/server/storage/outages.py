"""The heartbeat that all server processes share. A gap in it is an outage."""

import sqlalchemy as sa

from jungletable.server.storage.schema import heartbeat, outages
from jungletable.tables.clock import Outage

_KEPT = 100  # the running clocks are given an outage back as soon as it has ended


def beat(connection: sa.Connection, now: float, max_gap: float) -> list[Outage]:
    """Notes an outage if the last beat is more than `max_gap` ago. Returns the latest outages."""
    last = connection.scalar(sa.select(heartbeat.c.at).with_for_update())
    if last is None:
        connection.execute(heartbeat.insert().values(id=1, at=now))
    elif now - last > max_gap:
        connection.execute(outages.delete().where(outages.c.until > last))  # a clock was set back
        connection.execute(outages.insert().values(since=last, until=now))
    connection.execute(heartbeat.update().values(at=now))
    known = connection.execute(outages.select().order_by(outages.c.since.desc())).all()
    if len(known) > _KEPT:
        connection.execute(outages.delete().where(outages.c.since <= known[_KEPT].since))
    return [Outage(since, until) for since, until in known]


def forget(connection: sa.Connection) -> None:
    for table in (heartbeat, outages):
        connection.execute(table.delete())
