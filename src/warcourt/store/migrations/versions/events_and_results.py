"""Leagues and tournaments, and the results of games played on a real table."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("organiser", sa.Text(), sa.ForeignKey("users.id"), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("plan", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column("event_id", sa.Text(), sa.ForeignKey("events.id"), primary_key=True),
        sa.Column("user_id", sa.Text(), sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("seed", sa.Integer(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
    )
    op.create_index("entrants_by_user", "entrants", ["user_id"])
    op.create_table(
        "pairings",
        sa.Column("event_id", sa.Text(), sa.ForeignKey("events.id"), primary_key=True),
        sa.Column("round", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.Text(), sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Text()),
        sa.Column("outcome", sa.Text()),
        sa.Column("place", sa.Integer()),
    )
    op.create_table(
        "real_results",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("played_at", sa.Double(), nullable=False),
        sa.Column("reporter", sa.Text(), sa.ForeignKey("users.id"), nullable=False),
        sa.Column("confirmer", sa.Text(), sa.ForeignKey("users.id")),
        sa.Column("event_id", sa.Text(), sa.ForeignKey("events.id")),
        sa.Column("round", sa.Integer()),
        sa.Column("number", sa.Integer()),
    )
    op.create_index(
        "real_results_by_pairing", "real_results", ["event_id", "round", "number"], unique=True
    )
    op.create_table(
        "real_players",
        sa.Column("result_id", sa.Text(), sa.ForeignKey("real_results.id"), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.Text(), sa.ForeignKey("users.id")),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("score", sa.Integer()),
        sa.Column("picks", sa.LargeBinary(), nullable=False),
    )
    op.create_index("real_players_by_user", "real_players", ["user_id"])
