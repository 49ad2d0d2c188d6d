"""Reads and writes saved studies."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from warcourt.store.schema import studies


class StoredStudy(NamedTuple):
    id: str
    user_id: str
    game: str
    title: str
    revision: int
    updated_at: float
    document: bytes


def find(connection: Connection, study: str) -> StoredStudy | None:
    row = connection.execute(select(studies).where(studies.c.id == study)).first()
    return None if row is None else StoredStudy(*row)


def summaries(connection: Connection, user: str) -> list[dict[str, Any]]:
    """The latest first."""
    shown = [studies.c[name] for name in ("id", "game", "title", "revision", "updated_at")]
    query = select(*shown).where(studies.c.user_id == user).order_by(studies.c.updated_at.desc())
    return [{str(key): row[key] for key in row} for row in connection.execute(query).mappings()]


def count(connection: Connection, user: str) -> int:
    return connection.scalar(select(func.count()).where(studies.c.user_id == user)) or 0


def put(connection: Connection, study: StoredStudy) -> None:
    remove(connection, study.id)
    connection.execute(insert(studies), study._asdict())


def remove(connection: Connection, study: str) -> None:
    connection.execute(delete(studies).where(studies.c.id == study))


def pass_on(connection: Connection, guest: str, account: str) -> None:
    connection.execute(update(studies).where(studies.c.user_id == guest).values(user_id=account))
