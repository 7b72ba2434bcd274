"""Accuracy, progress in lessons and puzzles, invitations, and Web Push."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _key(name: str, parent: str, ondelete: str | None = "CASCADE") -> sa.Column[str]:
    return sa.Column(
        name, sa.String(32), sa.ForeignKey(parent, ondelete=ondelete), primary_key=True
    )


def upgrade() -> None:
    op.add_column("player_results", sa.Column("accuracy", sa.Double))
    op.create_table(
        "learning",
        _key("player_id", "players.id", None),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "invitations",
        _key("table_id", "tables.id"),
        _key("player_id", "players.id", None),
        sa.Column("host_id", sa.String(32), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("is_declined", sa.Boolean, nullable=False),
    )
    op.create_index("ix_invitations_player_id", "invitations", ["player_id"])
    op.create_index("ix_invitations_host_id", "invitations", ["host_id"])
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        _key("device_id", "devices.id"),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("browser_keys", sa.JSON, nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
    )
    op.create_index("ix_subscriptions_endpoint", "subscriptions", ["endpoint"])
    op.create_table(
        "pushes",
        _key("device_id", "subscriptions.device_id"),
        _key("table_id", "tables.id"),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
    )
