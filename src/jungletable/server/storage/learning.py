"""Stores a player's progress in lessons and puzzles."""

import sqlalchemy as sa

from jungletable.club.learning import Learning, joined
from jungletable.server.storage.schema import learning, players


def learning_of(connection: sa.Connection, player: str) -> dict[str, Learning]:
    """By game."""
    query = sa.select(learning.c.game, learning.c.body).where(learning.c.player_id == player)
    return {row.game: row.body for row in connection.execute(query)}


def add(connection: sa.Connection, player: str, added: dict[str, Learning]) -> dict[str, Learning]:
    """Returns all that is stored then. A call that the player's deletion overtook adds nothing."""
    known = learning_of(connection, player)
    if connection.scalar(sa.select(players.c.name).where(players.c.id == player)):
        for game, more in added.items():
            known[game] = joined(known.get(game), more)
            connection.execute(learning.delete().filter_by(player_id=player, game=game))
            connection.execute(
                learning.insert(), {"player_id": player, "game": game, "body": known[game]}
            )
    return known
