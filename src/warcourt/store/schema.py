"""The tables of the database. A change here needs a migration."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _required(name: str, kind: Any, *, key: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, primary_key=key, autoincrement=False)


def _link(name: str, target: str, *, key: bool = True) -> Column[Any]:
    return Column(name, Text, ForeignKey(target), nullable=False, primary_key=key)


def _sparse_index(name: str, column: str, *others: str) -> Index:
    """Indexes only the rows that have `column`, so finished games cost it nothing."""
    present = text(f"{column} IS NOT NULL")
    return Index(name, column, *others, sqlite_where=present, postgresql_where=present)


# One row. `downtime` is the total time for which no server was up.
service = Table(
    "service",
    metadata,
    _required("id", Integer, key=True),
    _required("instance", Text),
    _required("beat_at", Double),
    _required("downtime", Double),
)

# While any process is `stalled`, which is unable to store moves, all time is downtime.
processes = Table(
    "processes",
    metadata,
    _required("id", Text, key=True),
    _required("beat_at", Double),
    Column("stalled", Boolean),
)

# A guest has no name. `name_key` is the name without case and accents, by which one signs in.
users = Table(
    "users",
    metadata,
    _required("id", Text, key=True),
    Column("name", Text),
    Column("name_key", Text, unique=True),
    Column("password_hash", Text),
    _required("banned", Boolean),
    _required("created_at", Double),
)

# What each account's name looks like, so that no other can pass for it. Made from `users`.
looks = Table(
    "looks", metadata, _required("look", Text, key=True), _link("user_id", "users.id", key=False)
)

sessions = Table(
    "sessions",
    metadata,
    _required("token_hash", Text, key=True),
    _required("id", Text),
    _link("user_id", "users.id", key=False),
    _required("agent", Text),
    _required("created_at", Double),
    Index("sessions_by_user", "user_id"),
)

# `document` holds the table as versioned JSON; the other columns are what it is searched by.
tables = Table(
    "tables",
    metadata,
    _required("id", Text, key=True),
    _required("revision", Integer),
    _required("seq", Integer),
    Column("listing", Text),
    Column("due_at", Double),
    Column("worker", Text),
    _required("created_at", Double),
    _required("document", LargeBinary),
    _sparse_index("tables_listed", "listing", "created_at"),
    _sparse_index("tables_due", "due_at"),
    _sparse_index("tables_with_bot_to_move", "worker"),
)

steps = Table(
    "steps",
    metadata,
    _link("table_id", "tables.id"),
    _required("seq", Integer, key=True),
    Column("seat", Integer),
    Column("action", Text),
    Column("back_to", Integer),
    _required("round", Integer),
    Column("player", Integer),
    _required("starts_turn", Boolean),
    _required("events", LargeBinary),
    _required("position", LargeBinary),
)

# All the steps of a game that has ended, compressed together. Only the last stays in `steps` too.
packs = Table("packs", metadata, _link("table_id", "tables.id"), _required("steps", LargeBinary))

members = Table(
    "members",
    metadata,
    _link("table_id", "tables.id"),
    _link("user_id", "users.id"),
    _required("finished", Boolean),
    _required("at", Double),
    Index("members_by_user", "user_id", "finished", "at"),
)

messages = Table(
    "messages",
    metadata,
    _link("table_id", "tables.id"),
    _required("number", Integer, key=True),
    _required("seat", Integer),
    Column("name", Text),
    _required("text", Text),
    _required("at", Double),
)

reviews = Table(
    "reviews", metadata, _link("table_id", "tables.id"), _required("document", LargeBinary)
)

seasons = Table(
    "seasons",
    metadata,
    _required("number", Integer, key=True),
    _required("name", Text),
    _required("started_at", Double),
)

ratings = Table(
    "ratings",
    metadata,
    _link("user_id", "users.id"),
    _required("game", Text, key=True),
    _required("season", Integer, key=True),
    _required("mu", Double),
    _required("sigma", Double),
    _required("games", Integer),
    _required("wins", Integer),
    Index("ratings_by_season", "game", "season", "mu"),
)

# Its key is what makes a game count exactly once.
rated_games = Table(
    "rated_games",
    metadata,
    _link("table_id", "tables.id"),
    _link("user_id", "users.id"),
    _required("game", Text),
    _required("season", Integer),
    _required("rank", Integer),
    _required("players", LargeBinary),
    _required("rating", Integer),
    _required("change", Integer),
    _required("at", Double),
    Index("rated_games_by_user", "user_id", "at"),
)

queue = Table(
    "queue",
    metadata,
    _link("user_id", "users.id"),
    _required("game", Text),
    _required("players", Integer),
    _required("pace", Text),
    _required("rating", Integer),
    _required("joined_at", Double),
    _required("expires_at", Double),
    Column("table_id", Text),
)
