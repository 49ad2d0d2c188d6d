"""The outbox, the ways to reach a player, and members' pauses."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def _required(name: str, kind: Any, *, key: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, primary_key=key, autoincrement=False)


def _user(*, key: bool = True) -> sa.Column[Any]:
    return sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), nullable=False, primary_key=key)


def upgrade() -> None:
    op.add_column("processes", sa.Column("courier", sa.Boolean(), nullable=True))
    op.create_index("processes_one_courier", "processes", ["courier"], unique=True)
    op.create_table(
        "outbox",
        _required("id", sa.Text, key=True),
        sa.Column("user_id", sa.Text),
        _required("kind", sa.Text),
        sa.Column("table_id", sa.Text),
        _required("facts", sa.LargeBinary),
        _required("due_at", sa.Double),
    )
    op.create_index("outbox_due", "outbox", ["due_at"])
    present = sa.text("table_id IS NOT NULL")
    op.create_index(
        "outbox_by_table", "outbox", ["table_id"], sqlite_where=present, postgresql_where=present
    )
    op.create_table(
        "deliveries",
        _required("id", sa.Text, key=True),
        sa.Column("user_id", sa.Text),
        _required("channel", sa.Text),
        _required("target", sa.Text),
        _required("content", sa.LargeBinary),
        _required("due_at", sa.Double),
        _required("expires_at", sa.Double),
        _required("attempts", sa.Integer),
    )
    op.create_index("deliveries_due", "deliveries", ["due_at"])
    op.create_table(
        "notice_choices", _user(), _required("language", sa.Text), _required("declined", sa.Text)
    )
    op.create_table(
        "push_devices",
        _required("id", sa.Text, key=True),
        _user(key=False),
        _required("session", sa.Text),
        _required("endpoint", sa.Text),
        _required("p256dh", sa.Text),
        _required("auth", sa.Text),
        _required("created_at", sa.Double),
    )
    op.create_index("push_devices_by_user", "push_devices", ["user_id"])
    op.create_table(
        "push_keys",
        _required("id", sa.Integer, key=True),
        _required("private_key", sa.Text),
        _required("public_key", sa.Text),
    )
    op.create_table(
        "mail_addresses",
        _user(),
        _required("confirmed", sa.Boolean, key=True),
        _required("address", sa.Text),
        _required("address_key", sa.Text),
        _required("confirm_hash", sa.Text),
        _required("unsubscribe", sa.Text),
        _required("asked_at", sa.Double),
    )
    op.create_index("mail_addresses_by_key", "mail_addresses", ["address_key"])
    op.create_table(
        "pauses",
        _user(),
        _required("number", sa.Integer, key=True),
        _required("year", sa.Integer),
        _required("days", sa.Integer),
        _required("starts_at", sa.Double),
        _required("ends_at", sa.Double),
        _required("booked_until", sa.Double),
    )
