"""Players, their devices and seats, results and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("to_move", sa.Integer))
    _extend_cards()
    _create_players()
    _create_results()


def _extend_cards() -> None:
    tables = sa.table("tables", sa.column("id"), sa.column("listed_at"), sa.column("card", sa.JSON))
    connection = op.get_bind()
    listed = sa.select(tables.c.id, tables.c.card).where(tables.c.listed_at.is_not(None))
    for table_id, card in connection.execute(listed).all():
        card |= {"rated": False, "seats": [seat | {"player": None} for seat in card["seats"]]}
        connection.execute(tables.update().where(tables.c.id == table_id).values(card=card))


def _player(*, primary_key: bool) -> sa.Column[str]:
    return sa.Column(
        "player_id",
        sa.String(32),
        sa.ForeignKey("players.id"),
        primary_key=primary_key,
        nullable=False,
    )


def _table(parent: str) -> sa.Column[str]:
    key = sa.ForeignKey(parent, ondelete="CASCADE")
    return sa.Column("table_id", sa.String(32), key, primary_key=True)


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("recovery_hash", sa.String(64), index=True),
        sa.Column("device_code_hash", sa.String(64), index=True),
        sa.Column("device_code_until", sa.Double),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        _player(primary_key=False),
        sa.Column("key_hash", sa.String(64), nullable=False, index=True, unique=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Index("ix_devices_player_id", "player_id"),
    )
    op.create_table(
        "seats",
        _table("tables.id"),
        _player(primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("is_creator", sa.Boolean, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Index("ix_seats_player", "player_id", "ended_at"),
    )


def _create_results() -> None:
    op.create_table(
        "results",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("rated_number", sa.Integer, index=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "player_results",
        _table("results.table_id"),
        _player(primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("rating_change", sa.Integer),
        sa.Index("ix_player_results_player", "player_id", "ended_at"),
    )
    op.create_table(
        "ratings",
        _player(primary_key=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Index("ix_ratings_best", "game", "mu"),
    )
