"""Each user's progress with the puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "puzzle_progress",
        sa.Column("user_id", sa.Text(), sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("puzzle", sa.Text(), primary_key=True),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("helped", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
    )
