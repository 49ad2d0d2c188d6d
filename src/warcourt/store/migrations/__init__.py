"""Alembic migrations. Every process runs them when it opens the database."""
