"""The tables of the door and the office. A change here needs a migration."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from warcourt.store.columns import link, metadata, optional_link, required

# A row goes with its last use, and so does its note, which may name the person invited.
invitations = Table(
    "invitations",
    metadata,
    required("id", Text, key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    required("role", Text),
    Column("note", Text),
    required("uses_left", Integer),
    required("created_at", Double),
    required("expires_at", Double),
)

# Links by which to set a new password. An account has one at most.
resets = Table(
    "resets",
    metadata,
    link("user_id", "users.id"),
    Column("token_hash", Text, nullable=False, unique=True),
    required("created_at", Double),
    required("expires_at", Double),
)

# Reported messages that no admin has dealt with yet.
reports = Table(
    "reports",
    metadata,
    link("table_id", "tables.id"),
    required("number", Integer, key=True),
    link("user_id", "users.id"),
    required("at", Double),
)

# What admins and organisers have done. With no `actor`, the host did it from a shell.
acts = Table(
    "acts",
    metadata,
    required("id", Text, key=True),
    required("at", Double),
    optional_link("actor", "users.id"),
    required("kind", Text),
    optional_link("subject", "users.id"),
    Column("table_id", Text),
    Column("detail", Text),
    Index("acts_by_time", "at"),
)

# Where a banned guest came from. For a while, nobody becomes a guest or signs up from there.
barred = Table(
    "barred",
    metadata,
    link("user_id", "users.id"),
    required("client", Text),
    required("until", Double),
)

# Names that an account has given up, until no table shows them. So a kill leaves none half gone.
old_names = Table(
    "old_names",
    metadata,
    link("user_id", "users.id"),
    required("name", Text, key=True),
    required("at", Double),
)
