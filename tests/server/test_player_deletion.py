"""Deleting a player who has more games than one transaction takes."""

import sqlalchemy as sa

from jungletable.server.runtime import player_data
from jungletable.server.storage import players, schema
from testkit.http_table import Player, Table


def test_a_deletion_that_broke_off_can_be_sent_again(client, engine, monkeypatch):
    aki, ben = Player(client), Player(client, "Ben")
    for _ in range(4):
        Table(client, "cacao", aki, "random")
    shared = Table(client, "cacao", aki, ben)
    forget, batches = players.forget_results, []

    def fail_once(connection, player, ids):
        batches.append(len(ids))
        if len(batches) == 2:
            raise sa.exc.OperationalError("", None, OSError("the disk is away"))
        forget(connection, player, ids)

    monkeypatch.setattr(player_data, "_GAMES_AT_ONCE", 2)
    monkeypatch.setattr(players, "forget_results", fail_once)
    assert [aki.post("/delete").status_code for _ in range(3)] == [503, 204, 401]
    assert max(batches) == 2
    with engine.connect() as connection:
        for column in (schema.tables.c.id, schema.results.c.table_id, schema.seats.c.table_id):
            assert list(connection.scalars(sa.select(column))) == [shared.id]
    assert shared.see()["winners"] == [1]
