"""The log of what admins and organisers do. It holds ids, so it follows renames and deletions."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, insert, select

from warcourt.store.door.schema import acts
from warcourt.store.schema import users


class Act(NamedTuple):
    """`actor` and `subject` are ids of users. `detail` must not name a member."""

    at: float
    actor: str | None
    kind: str
    subject: str | None = None
    table: str | None = None
    detail: str | None = None


def record(connection: Connection, act: Act) -> None:
    """Call it in the act's own transaction, so that both land or neither does."""
    row = act._asdict()
    row["table_id"] = row.pop("table")
    connection.execute(insert(acts).values(id=secrets.token_hex(8), **row))


def latest(connection: Connection, offset: int, most: int) -> Sequence[Row[Any]]:
    actor, subject = users.alias(), users.alias()
    query = (
        select(
            acts,
            actor.c.name.label("actor_name"),
            subject.c.name.label("subject_name"),
            subject.c.deleted_at.label("subject_deleted_at"),
        )
        .outerjoin(actor, actor.c.id == acts.c.actor)
        .outerjoin(subject, subject.c.id == acts.c.subject)
        .order_by(acts.c.at.desc(), acts.c.id)
    )
    return connection.execute(query.offset(offset).limit(most)).all()
