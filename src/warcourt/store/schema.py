"""The tables of the database. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

# Each wing declares its own tables, which importing it adds to `metadata`.
import warcourt.store.door.schema
import warcourt.store.events.schema
import warcourt.store.notices.schema  # noqa: F401
from warcourt.store.columns import link, optional_link, required, sparse_index
from warcourt.store.columns import metadata as metadata

# One row. `downtime` is the total time for which no server was up.
service = Table(
    "service",
    metadata,
    required("id", Integer, key=True),
    required("instance", Text),
    required("beat_at", Double),
    required("downtime", Double),
)

# While any process is `stalled`, which is unable to store moves, all time is downtime.
processes = Table(
    "processes",
    metadata,
    required("id", Text, key=True),
    required("beat_at", Double),
    Column("stalled", Boolean),
    # True of the one process that sends notices, and null of the others.
    Column("courier", Boolean),
    Index("processes_one_courier", "courier", unique=True),
)

# A guest has no name. `name_key` is the name without case and accents, by which one signs in.
# A deleted account keeps only its id, for other people's games and events to point at.
users = Table(
    "users",
    metadata,
    required("id", Text, key=True),
    Column("name", Text),
    Column("name_key", Text, unique=True),
    Column("password_hash", Text),
    required("banned", Boolean),
    required("created_at", Double),
    # Null for a plain member.
    Column("role", Text),
    # Of a guest alone: what stands for their address.
    Column("client", Text),
    Column("seen_at", Double),
    Column("deleted_at", Double),
)

# What each account's name looks like, so that no other can pass for it. Made from `users`.
looks = Table(
    "looks", metadata, required("look", Text, key=True), link("user_id", "users.id", key=False)
)

sessions = Table(
    "sessions",
    metadata,
    required("token_hash", Text, key=True),
    required("id", Text),
    link("user_id", "users.id", key=False),
    required("agent", Text),
    required("created_at", Double),
    Index("sessions_by_user", "user_id"),
)

# `document` holds the table as versioned JSON; the other columns are what it is searched by.
tables = Table(
    "tables",
    metadata,
    required("id", Text, key=True),
    required("revision", Integer),
    required("seq", Integer),
    Column("listing", Text),
    Column("due_at", Double),
    Column("worker", Text),
    required("created_at", Double),
    required("document", LargeBinary),
    sparse_index("tables_listed", "listing", "created_at"),
    sparse_index("tables_due", "due_at"),
    sparse_index("tables_with_bot_to_move", "worker"),
)

steps = Table(
    "steps",
    metadata,
    link("table_id", "tables.id"),
    required("seq", Integer, key=True),
    Column("seat", Integer),
    Column("action", Text),
    Column("back_to", Integer),
    required("round", Integer),
    Column("player", Integer),
    required("starts_turn", Boolean),
    required("events", LargeBinary),
    required("position", LargeBinary),
)

# All the steps of a game that has ended, compressed together. Only the last stays in `steps` too.
packs = Table("packs", metadata, link("table_id", "tables.id"), required("steps", LargeBinary))

members = Table(
    "members",
    metadata,
    link("table_id", "tables.id"),
    link("user_id", "users.id"),
    required("finished", Boolean),
    required("at", Double),
    Index("members_by_user", "user_id", "finished", "at"),
)

messages = Table(
    "messages",
    metadata,
    link("table_id", "tables.id"),
    required("number", Integer, key=True),
    required("seat", Integer),
    Column("name", Text),
    required("text", Text),
    required("at", Double),
    Column("user_id", Text),
)

reviews = Table(
    "reviews", metadata, link("table_id", "tables.id"), required("document", LargeBinary)
)

seasons = Table(
    "seasons",
    metadata,
    required("number", Integer, key=True),
    required("name", Text),
    required("started_at", Double),
)

ratings = Table(
    "ratings",
    metadata,
    link("user_id", "users.id"),
    required("game", Text, key=True),
    required("season", Integer, key=True),
    required("mu", Double),
    required("sigma", Double),
    required("games", Integer),
    required("wins", Integer),
    Index("ratings_by_season", "game", "season", "mu"),
)

# Its key is what makes a game count exactly once.
rated_games = Table(
    "rated_games",
    metadata,
    link("table_id", "tables.id"),
    link("user_id", "users.id"),
    required("game", Text),
    required("season", Integer),
    required("rank", Integer),
    required("players", LargeBinary),
    required("rating", Integer),
    required("change", Integer),
    required("at", Double),
    Index("rated_games_by_user", "user_id", "at"),
)

# How each seat did in a game that counts. One played on a real table has no row in `tables`.
placings = Table(
    "placings",
    metadata,
    required("game_id", Text, key=True),
    required("seat", Integer, key=True),
    optional_link("user_id", "users.id"),
    required("game", Text),
    required("source", Text),
    required("rank", Integer),
    required("won", Boolean),
    Column("score", Integer),
    required("picks", Text),
    required("at", Double),
    Index("placings_by_user", "user_id", "at"),
)

queue = Table(
    "queue",
    metadata,
    link("user_id", "users.id"),
    required("game", Text),
    required("players", Integer),
    required("pace", Text),
    required("rating", Integer),
    required("joined_at", Double),
    required("expires_at", Double),
    Column("table_id", Text),
    Column("format", Text, nullable=False, server_default="standard"),
)

# `document` holds the study as versioned JSON, but for its title.
studies = Table(
    "studies",
    metadata,
    required("id", Text, key=True),
    link("user_id", "users.id", key=False),
    required("game", Text),
    required("title", Text),
    required("revision", Integer),
    required("updated_at", Double),
    required("document", LargeBinary),
    Index("studies_by_user", "user_id"),
)

# A row says that the user has tried the puzzle. `helped`: they saw a hint before solving it.
puzzle_progress = Table(
    "puzzle_progress",
    metadata,
    link("user_id", "users.id"),
    required("game", Text, key=True),
    required("puzzle", Text, key=True),
    required("solved", Boolean),
    required("helped", Boolean),
    required("at", Double),
)
