"""The database's tables as they are after the last migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

# A summary for finding tables, written with each entry. The entries are the truth.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),  # of the last entry
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("due_at", sa.Double, index=True),  # when any server should move there
    sa.Column("listed_at", sa.Double, index=True),  # null unless it is in the lobby
    sa.Column("card", sa.JSON),  # what the lobby shows
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.JSON, nullable=False),
)

# One row for each turn that a review has judged.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    # Whose record it is about, or -1 for the record that anyone may see.
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("move", sa.Integer, primary_key=True, autoincrement=False),  # the turn's first
    sa.Column("digest", sa.String(64), nullable=False),  # of that record
    sa.Column("decisions", sa.JSON, nullable=False),
)
