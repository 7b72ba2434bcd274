"""When the server was away, and how often each player has signed a device out."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("players", sa.Column("sign_outs", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("since", sa.Double, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )
    # The last entry is the last sign of life, so the upgrade itself costs nobody any time.
    op.execute(
        "INSERT INTO heartbeat (id, at) SELECT 1, updated_at FROM tables"
        " ORDER BY updated_at DESC LIMIT 1"
    )
