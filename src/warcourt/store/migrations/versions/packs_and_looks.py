"""Packed games, the looks of names, and processes that cannot store moves."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("processes", sa.Column("stalled", sa.Boolean(), nullable=True))
    op.create_table(
        "looks",
        sa.Column("look", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.Text(), sa.ForeignKey("users.id"), nullable=False),
    )
    op.create_table(
        "packs",
        sa.Column("table_id", sa.Text(), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("steps", sa.LargeBinary(), nullable=False),
    )
