"""Roles, invitations, reports, the log of acts, and accounts that are renamed or deleted."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _required(name: str, kind: Any, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, autoincrement=False, **options)


def _user_as_key() -> sa.Column[Any]:
    return _required("user_id", sa.Text(), sa.ForeignKey("users.id"), primary_key=True)


def upgrade() -> None:
    op.add_column("users", sa.Column("role", sa.Text()))
    op.add_column("users", sa.Column("client", sa.Text()))
    op.add_column("users", sa.Column("seen_at", sa.Double()))
    op.add_column("users", sa.Column("deleted_at", sa.Double()))
    op.add_column("messages", sa.Column("user_id", sa.Text()))
    op.create_table(
        "invitations",
        _required("id", sa.Text(), primary_key=True),
        _required("token_hash", sa.Text(), unique=True),
        _required("role", sa.Text()),
        sa.Column("note", sa.Text()),
        _required("uses_left", sa.Integer()),
        _required("created_at", sa.Double()),
        _required("expires_at", sa.Double()),
    )
    op.create_table(
        "resets",
        _user_as_key(),
        _required("token_hash", sa.Text(), unique=True),
        _required("created_at", sa.Double()),
        _required("expires_at", sa.Double()),
    )
    op.create_table(
        "reports",
        _required("table_id", sa.Text(), sa.ForeignKey("tables.id"), primary_key=True),
        _required("number", sa.Integer(), primary_key=True),
        _user_as_key(),
        _required("at", sa.Double()),
    )
    op.create_table(
        "acts",
        _required("id", sa.Text(), primary_key=True),
        _required("at", sa.Double()),
        sa.Column("actor", sa.Text(), sa.ForeignKey("users.id")),
        _required("kind", sa.Text()),
        sa.Column("subject", sa.Text(), sa.ForeignKey("users.id")),
        sa.Column("table_id", sa.Text()),
        sa.Column("detail", sa.Text()),
    )
    op.create_index("acts_by_time", "acts", ["at"])
    op.create_table(
        "barred", _user_as_key(), _required("client", sa.Text()), _required("until", sa.Double())
    )
    op.create_table(
        "old_names",
        _user_as_key(),
        _required("name", sa.Text(), primary_key=True),
        _required("at", sa.Double()),
    )
