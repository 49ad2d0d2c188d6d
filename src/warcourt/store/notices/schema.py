"""The tables of notices. Times are service time, unless they are called wall time."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from warcourt.store.columns import link, metadata, required, sparse_index

# What has happened, written with the change itself. With no user, it is for the club's webhook.
# It has no foreign keys, so that it can never be the reason why a move fails.
outbox = Table(
    "outbox",
    metadata,
    required("id", Text, key=True),
    Column("user_id", Text),
    required("kind", Text),
    Column("table_id", Text),
    required("facts", LargeBinary),
    required("due_at", Double),
    Index("outbox_due", "due_at"),
    sparse_index("outbox_by_table", "table_id"),
)

# A notice in its final words, on its way to one device, address or webhook.
deliveries = Table(
    "deliveries",
    metadata,
    required("id", Text, key=True),
    Column("user_id", Text),
    required("channel", Text),
    required("target", Text),
    required("content", LargeBinary),
    required("due_at", Double),
    required("expires_at", Double),
    required("attempts", Integer),
    Index("deliveries_due", "due_at"),
)

# `declined` lists what is not wanted, as in "mail:turn push:result".
notice_choices = Table(
    "notice_choices",
    metadata,
    link("user_id", "users.id"),
    required("language", Text),
    required("declined", Text),
)

# A device is told only while the session in which it subscribed lasts. `created_at` is wall time.
push_devices = Table(
    "push_devices",
    metadata,
    required("id", Text, key=True),
    link("user_id", "users.id", key=False),
    required("session", Text),
    required("endpoint", Text),
    required("p256dh", Text),
    required("auth", Text),
    required("created_at", Double),
    Index("push_devices_by_user", "user_id"),
)

# One row: the VAPID key pair, to which every subscription is bound.
push_keys = Table(
    "push_keys",
    metadata,
    required("id", Integer, key=True),
    required("private_key", Text),
    required("public_key", Text),
)

# A member may have one confirmed address, and one that waits to replace it.
# `asked_at` is wall time.
mail_addresses = Table(
    "mail_addresses",
    metadata,
    link("user_id", "users.id"),
    required("confirmed", Boolean, key=True),
    required("address", Text),
    required("address_key", Text),
    required("confirm_hash", Text),
    required("unsubscribe", Text),
    required("asked_at", Double),
    Index("mail_addresses_by_key", "address_key"),
)

# A member's pauses, numbered so that two cannot begin at once. Coming back early lowers `ends_at`
# and `days`, and leaves `booked_until`.
pauses = Table(
    "pauses",
    metadata,
    link("user_id", "users.id"),
    required("number", Integer, key=True),
    required("year", Integer),
    required("days", Integer),
    required("starts_at", Double),
    required("ends_at", Double),
    required("booked_until", Double),
)
