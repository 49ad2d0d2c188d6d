"""Reads and writes reports of chat messages, and removes a message."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select

from warcourt.store.door.schema import reports
from warcourt.store.schema import messages, users


def add(connection: Connection, table: str, number: int, user: str, now: float) -> bool:
    """Whether there is such a message. A second report from one user changes nothing."""
    said = (messages.c.table_id == table) & (messages.c.number == number)
    if connection.scalar(select(messages.c.number).where(said)) is None:
        return False
    row = {"table_id": table, "number": number, "user_id": user}
    if connection.scalar(select(reports.c.at).filter_by(**row)) is None:
        connection.execute(insert(reports).values(at=now, **row))
    return True


def waiting(connection: Connection, most: int) -> Sequence[Row[Any]]:
    """Each report with its message and its reporter's name, the oldest first."""
    same = (messages.c.table_id == reports.c.table_id) & (messages.c.number == reports.c.number)
    query = (
        select(messages, users.c.name.label("reporter"))
        .join_from(reports, messages, same)
        .join(users, users.c.id == reports.c.user_id)
    )
    return connection.execute(query.order_by(reports.c.at).limit(most)).all()


def close(connection: Connection, table: str, number: int) -> bool:
    """Whether that message had any."""
    return bool(
        connection.execute(delete(reports).filter_by(table_id=table, number=number)).rowcount
    )


def remove_message(connection: Connection, table: str, number: int) -> None:
    close(connection, table, number)
    connection.execute(delete(messages).filter_by(table_id=table, number=number))
