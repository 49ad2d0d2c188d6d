"""The tables of events and of real-table results. They hold members' ids, never their names."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from warcourt.store.columns import link, metadata, optional_link, required

# `revision` grows with every change to an event, its entrants and its results included.
events = Table(
    "events",
    metadata,
    required("id", Text, key=True),
    required("revision", Integer),
    link("organiser", "users.id", key=False),
    required("status", Text),
    required("round", Integer),
    Column("due_at", Double),
    required("created_at", Double),
    required("plan", LargeBinary),
)

entrants = Table(
    "entrants",
    metadata,
    link("event_id", "events.id"),
    link("user_id", "users.id"),
    required("seed", Integer),
    required("withdrawn", Boolean),
    Index("entrants_by_user", "user_id"),
)

# One row for each player of each round. Those of one table share `number`, `table_id` and
# `outcome`. A bye is a table of one.
pairings = Table(
    "pairings",
    metadata,
    link("event_id", "events.id"),
    required("round", Integer, key=True),
    link("user_id", "users.id"),
    required("number", Integer),
    required("position", Integer),
    Column("table_id", Text),
    Column("outcome", Text),
    Column("place", Integer),
)

# A result counts once it has a `confirmer`. In an event, `round` and `number` name its pairing.
real_results = Table(
    "real_results",
    metadata,
    required("id", Text, key=True),
    required("game", Text),
    required("played_at", Double),
    link("reporter", "users.id", key=False),
    optional_link("confirmer", "users.id"),
    optional_link("event_id", "events.id"),
    Column("round", Integer),
    Column("number", Integer),
    Index("real_results_by_pairing", "event_id", "round", "number", unique=True),
)

# A player with no `user_id` was a guest of the club.
real_players = Table(
    "real_players",
    metadata,
    link("result_id", "real_results.id"),
    required("position", Integer, key=True),
    optional_link("user_id", "users.id"),
    required("place", Integer),
    Column("score", Integer),
    required("picks", LargeBinary),
    Index("real_players_by_user", "user_id"),
)
