"""The names at each table, so that the host can search them."""

import json
from collections import defaultdict
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tables", sa.Column("names", sa.Text))
    entries = sa.table("entries", sa.column("table_id"), sa.column("number"), sa.column("body"))
    text = sa.cast(entries.c.body, sa.Text)
    query = sa.select(entries.c.table_id, text).where(text.contains('"name"'))
    names: dict[str, dict[object, str | None]] = defaultdict(dict)  # by seat; None for the table's
    for table, body in op.get_bind().execute(query.order_by(entries.c.table_id, entries.c.number)):
        with suppress(ValueError, LookupError, TypeError):  # a damaged table must not stop this
            entry = json.loads(body)
            if entry["type"] == "open":
                names[table] = {n: seat["name"] for n, seat in enumerate(entry["seats"])}
                names[table][None] = entry.get("name")
            elif entry["type"] == "seat":
                names[table][entry["seat"]] = entry["now"]["name"]
    rows = []
    for table, found in names.items():
        lines = "\n".join(str(name) for name in found.values() if name)
        rows.append({"id": table, "names": lines.encode("unicode_escape").decode()})
    if rows:
        op.get_bind().execute(sa.text("UPDATE tables SET names = :names WHERE id = :id"), rows)
