"""The database's tables as they are after the last migration."""

import sqlalchemy as sa

metadata = sa.MetaData()


class EscapedText(sa.TypeDecorator[str]):
    """Stored as ASCII, like the JSON columns, so that a database in any encoding takes any name."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, _: sa.Dialect) -> str | None:
        return value and value.encode("unicode_escape").decode()

    def process_result_value(self, value: str | None, _: sa.Dialect) -> str | None:
        return value and value.encode().decode("unicode_escape")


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
    sa.Column("card", sa.JSON),  # what the lobby and its players' lists show
    sa.Column("to_move", sa.Integer),  # the seat of the person who is due
    sa.Column("names", EscapedText),  # its own and its people's, a line each, for the host's search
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

# A deleted player leaves an id with no name, so that the rivals' ratings can still be rebuilt.
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", EscapedText),
    sa.Column("recovery_hash", sa.String(64), index=True),
    sa.Column("device_code_hash", sa.String(64), index=True),
    sa.Column("device_code_until", sa.Double),
    sa.Column("sign_outs", sa.Integer, nullable=False, server_default="0"),  # of their devices
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("key_hash", sa.String(64), nullable=False, index=True, unique=True),
    sa.Column("label", EscapedText, nullable=False),
    sa.Column("added_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
)

# For finding a player's tables. The entries are the truth.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("is_creator", sa.Boolean, nullable=False),
    sa.Column("ended_at", sa.Double),
    sa.Index("ix_seats_player", "player_id", "ended_at"),
)

# Of the games in which a player sat. They outlive their tables.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("rated_number", sa.Integer, index=True),  # the order in which games were rated
    sa.Column("body", sa.JSON, nullable=False),
)

player_results = sa.Table(
    "player_results",
    metadata,
    sa.Column("table_id", sa.ForeignKey("results.table_id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("rating", sa.Integer),  # after the game, if it was rated
    sa.Column("accuracy", sa.Double),  # once the game has been reviewed
    sa.Column("rating_change", sa.Integer),
    sa.Index("ix_player_results_player", "player_id", "ended_at"),
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Index("ix_ratings_best", "game", "mu"),
)

# Progress in lessons and puzzles.
learning = sa.Table(
    "learning",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("body", sa.JSON, nullable=False),
)

invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, index=True),
    sa.Column("host_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("is_declined", sa.Boolean, nullable=False),  # kept, so that it cannot be sent again
)

server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

# To Web Push.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("device_id", sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False, index=True),
    sa.Column("browser_keys", sa.JSON, nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
)

# The messages that have yet to be sent.
pushes = sa.Table(
    "pushes",
    metadata,
    sa.Column(
        "device_id", sa.ForeignKey("subscriptions.device_id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    # Of the entry that began the turn, or -1 for an invitation.
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Integer),  # whose turn it is; null for an invitation
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("due_at", sa.Double, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
)

tournament_entries = sa.Table(
    "tournament_entries",
    metadata,
    sa.Column("tournament_id", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.JSON, nullable=False),
)

# For finding the tournaments that a player has entered or organised.
player_tournaments = sa.Table(
    "player_tournaments",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("tournament_id", sa.String(32), primary_key=True),
    sa.Column("added_at", sa.Double, nullable=False),
)

# One row, with the last moment at which any server process was up.
heartbeat = sa.Table(
    "heartbeat",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
)

# The latest gaps in the heartbeat.
outages = sa.Table(
    "outages",
    metadata,
    sa.Column("since", sa.Double, primary_key=True),
    sa.Column("until", sa.Double, nullable=False),
)
