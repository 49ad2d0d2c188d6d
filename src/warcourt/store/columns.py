"""What the tables of the database are declared with, in `schema.py` and in each wing's own."""

from typing import Any

from sqlalchemy import Column, ForeignKey, Index, MetaData, Text, text

metadata = MetaData()


def required(name: str, kind: Any, *, key: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, primary_key=key, autoincrement=False)


def link(name: str, target: str, *, key: bool = True) -> Column[Any]:
    return Column(name, Text, ForeignKey(target), nullable=False, primary_key=key)


def optional_link(name: str, target: str) -> Column[Any]:
    return Column(name, Text, ForeignKey(target))


def sparse_index(name: str, column: str, *others: str) -> Index:
    """Indexes only the rows that have `column`, so the others cost it nothing."""
    present = text(f"{column} IS NOT NULL")
    return Index(name, column, *others, sqlite_where=present, postgresql_where=present)
