"""The database's tables as they are after the last migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

# A summary for finding tables. The entries are the truth.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("bot_due", sa.Boolean, nullable=False, index=True),
    sa.Column("updated_at", sa.Double, nullable=False),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("body", sa.JSON, nullable=False),
)
